package core_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

var update = flag.Bool("update", false, "write the rule reference instead of comparing it")

type referenceWords struct{ file, title, intro, columns, section, bad, good, open string }

var references = map[core.Lang]referenceWords{
	core.English: {
		"rules.md", "Rules", "Generated from the rules' declarations by `go test ./core -run Reference -update`. " +
			"The links open in the playground that `make run` serves. [中文](rules.zh.md)",
		"Rule | Severity | Problem", "section", "Bad", "Good", "open",
	},
	core.Chinese: {
		"rules.zh.md", "规则", "由 `go test ./core -run Reference -update` 根据规则的声明生成。链接会在 `make run` 启动的演练场中打开。[English](rules.md)",
		"规则 | 级别 | 问题", "规范章节", "错误示例", "正确示例", "打开",
	},
}

func reference(lang core.Lang) string {
	words, rules := references[lang], core.Rules(lang)
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n%s\n\n| %s |\n| --- | --- | --- |\n", words.title, words.intro, words.columns)
	for _, r := range rules {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s | %s |\n", r.ID, r.Severity, r.Title)
	}
	for _, r := range rules {
		facts := r.Severity + " · A2A " + strings.Join(r.Versions, ", ")
		if r.Spec != "" {
			facts += " · " + words.section + " " + r.Spec
		}
		fmt.Fprintf(&page, "\n## %s\n\n**%s** · %s\n\n%s\n", r.ID, r.Title, facts, r.Explanation)
		if r.Bad == nil {
			continue
		}
		link := "http://127.0.0.1:10794/#rule=" + r.ID
		fmt.Fprintf(&page, "\n```diff\n%s```\n\n%s: [%s](%s/bad) · %s: [%[3]s](%[4]s/good)\n",
			difference(shown(r.Bad), shown(r.Good)), words.bad, words.open, link, words.good)
	}
	return page.String()
}

// shown returns an example's lines, after those of whatever it is checked against.
func shown(example *core.RuleExample) []string {
	var lines []string
	o := example.Options
	for _, option := range [][2]string{{"profile", o.Profile}, {"protocol", o.Protocol}, {"expect", o.Expect}, {"card", string(o.Card)}, {"task", string(o.Task)}} {
		if option[1] != "" {
			lines = append(lines, "--"+option[0]+" "+strings.Join(strings.Fields(option[1]), " "))
		}
	}
	return append(lines, strings.Split(strings.TrimRight(example.Text, "\n"), "\n")...)
}

// difference shows the lines that differ, with a little of what is around them.
func difference(bad, good []string) string {
	const context = 2
	start, end := 0, 0
	for start < min(len(bad), len(good)) && bad[start] == good[start] {
		start++
	}
	for start+end < min(len(bad), len(good)) && bad[len(bad)-1-end] == good[len(good)-1-end] {
		end++
	}
	var diff strings.Builder
	write := func(sign string, lines []string) {
		for _, line := range lines {
			diff.WriteString(strings.TrimRight(sign+" "+line, " ") + "\n")
		}
	}
	write(" ", bad[max(0, start-context):start])
	write("-", bad[start:len(bad)-end])
	write("+", good[start:len(good)-end])
	write(" ", bad[len(bad)-end:][:min(end, context)])
	return diff.String()
}

func expectGenerated(t *testing.T, file, want string) {
	path := "../docs/" + file
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/%s is stale; run: go test ./core -run Reference -update", file)
	}
}

func TestReferenceIsCurrent(t *testing.T) {
	for lang, words := range references {
		expectGenerated(t, words.file, reference(lang))
	}
}
