package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core"
)

// testdata/corpus/README.md describes the files that these tests read.

type corpusCase struct {
	name    string
	input   string
	options core.Options
	// source is the case as it is written, up to its report.
	source string
	report string
	// showsFaults is set in the files on traffic, where it matters who is at fault.
	showsFaults bool
}

const reportMarker = "-- report --\n"

var sectionMarker = regexp.MustCompile(`(?m)^-- (\w+)( quoted)? --\n`)

func corpusFiles(t testing.TB) []string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/corpus/*.txt")
	if len(paths) == 0 {
		t.Fatal("the corpus has no files")
	}
	return paths
}

// readCorpus returns the text before a file's first case, and its cases.
func readCorpus(t testing.TB, path string) (string, []corpusCase) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	blocks := strings.Split(string(content), "\n=== ")
	var cases []corpusCase
	for _, block := range blocks[1:] {
		c := readCase(t, block)
		c.showsFaults = strings.HasPrefix(filepath.Base(path), "traffic-")
		cases = append(cases, c)
	}
	return blocks[0], cases
}

func readCase(t testing.TB, block string) corpusCase {
	t.Helper()
	var c corpusCase
	c.source, c.report, _ = strings.Cut(block, reportMarker)
	bodies := sectionMarker.Split(c.source, -1)
	name, settings, _ := strings.Cut(bodies[0], "\n")
	c.name = name
	values := map[string]string{}
	for line := range strings.Lines(settings) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		values[key] = value
	}
	for i, marker := range sectionMarker.FindAllStringSubmatch(c.source, -1) {
		body := bodies[i+1]
		if marker[2] != "" {
			unquoted, err := strconv.Unquote(strings.TrimSpace(body))
			if err != nil {
				t.Fatalf("%s: the %s is no Go string: %v", name, marker[1], err)
			}
			body = unquoted
		}
		values[marker[1]] = body
	}
	for key, value := range values {
		switch key {
		case "input":
			c.input = value
		case "as":
			c.options.As = value
		case "protocol":
			c.options.Protocol = value
		case "profile":
			c.options.Profile = value
		case "card":
			c.options.Card = []byte(value)
		case "task":
			c.options.Task = []byte(value)
		case "expect":
			c.options.Expect = value
		case "ignore":
			c.options.Ignore = strings.Fields(value)
		case "note":
		default:
			t.Fatalf("%s: a case has no %q", name, key)
		}
	}
	return c
}

func TestCorpus(t *testing.T) {
	for _, path := range corpusFiles(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			introduction, cases := readCorpus(t, path)
			blocks := []string{introduction}
			for _, c := range cases {
				t.Run(c.name, func(t *testing.T) {
					got := describeReport(c, core.Check([]byte(c.input), c.options))
					if *update {
						c.report = got
					}
					if strings.TrimSpace(got) != strings.TrimSpace(c.report) {
						t.Errorf("%s\ngot:\n%swant:\n%s", path, got, c.report)
					}
				})
				blocks = append(blocks, c.source+reportMarker+c.report)
			}
			if !*update {
				return
			}
			if err := os.WriteFile(path, []byte(strings.Join(blocks, "\n=== ")), 0o600); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestCorpusInChinese(t *testing.T) {
	chinese := regexp.MustCompile(`\p{Han}`)
	for _, path := range corpusFiles(t) {
		_, cases := readCorpus(t, path)
		for _, c := range cases {
			english := core.Check([]byte(c.input), c.options)
			c.options.Lang = core.Chinese
			report := core.Check([]byte(c.input), c.options)
			if got, want := loud(report), loud(english); got != want {
				t.Errorf("%s: found %q in Chinese, but %q in English", c.name, got, want)
			}
			for _, f := range report.Findings {
				if !chinese.MatchString(f.Message) || strings.Contains(f.Message, "%!") {
					t.Errorf("%s: %s says %q", c.name, f.Rule, f.Message)
				}
			}
		}
	}
}

func describeReport(c corpusCase, report *core.Report) string {
	var out strings.Builder
	var documents []string
	for _, d := range report.Documents {
		documents = append(documents, d.Type+" "+d.Protocol)
	}
	fmt.Fprintln(&out, strings.TrimSpace(report.Form+": "+strings.Join(documents, ", ")))
	fmt.Fprintln(&out, report.Verdict)
	texts := map[string]string{"text": c.input, "card": string(c.options.Card), "task": string(c.options.Task), "profile": c.options.Profile}
	for _, f := range report.Findings {
		heading := fmt.Sprintf("%s %s %s #%d%s", f.Severity, f.Rule, describeRange(f.Input, f.Range), f.Document, f.Pointer)
		if f.Spec != "" {
			heading += " §" + f.Spec
		}
		if f.Fault != "" && c.showsFaults {
			heading += " (" + f.Fault + ")"
		}
		fmt.Fprintf(&out, "%s\n  %s\n", heading, f.Message)
		for _, related := range f.Related {
			fmt.Fprintf(&out, "  see %s %s\n", describeRange(related.Input, related.Range), related.Message)
		}
		for _, fix := range f.Fixes {
			safety := "unsafe"
			if fix.Safe {
				safety = "safe"
			}
			fmt.Fprintf(&out, "  %s fix: %s\n", safety, fix.Title)
			units := utf16.Encode([]rune(texts[f.Input]))
			for _, edit := range fix.Edits {
				fmt.Fprintf(&out, "    @%d %#q → %#q\n", edit.From, string(utf16.Decode(units[edit.From:edit.To])), edit.Text)
			}
		}
	}
	for _, task := range report.Tasks {
		states := strings.ReplaceAll(strings.Join(task.States, " "), "TASK_STATE_", "")
		fmt.Fprintln(&out, strings.TrimSpace(fmt.Sprintf("task %q in %q: %s", task.ID, task.ContextID, states)))
	}
	return out.String()
}

func describeRange(input string, r core.Range) string {
	place := fmt.Sprintf("%d:%d-%d:%d", r.Line, r.Column, r.EndLine, r.EndColumn)
	if input != "text" {
		return input + ":" + place
	}
	return place
}
