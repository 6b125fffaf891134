package core_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/wire"
)

// holdsInvariants asserts what is true of any text at all.
func holdsInvariants(t *testing.T, text string, options core.Options) {
	t.Helper()
	report := core.Check([]byte(text), options)
	var line []byte
	wire.WriteLine(nil, report, func(piece []byte) { line = append(line, piece...) })
	if !jsontext.Value(line).IsValid(jsontext.AllowDuplicateNames(true)) || bytes.IndexAny(line, "\r\n") != len(line)-1 {
		t.Fatalf("the report on %q is not one line of JSON: %s", text, line)
	}
	if !utf8.ValidString(text) {
		// A bad byte may lie on a line of a log that holds no document.
		if report.Valid && report.Form == "json" {
			t.Fatalf("%q passed", text)
		}
		return
	}
	rangesLieInside(t, text, report)
	fixesConverge(t, text, options, report)
	if core.Check([]byte(aMessage), core.Options{Profile: options.Profile}).Valid {
		exportsPass(t, text, options)
	}
}

func rangesLieInside(t *testing.T, text string, report *core.Report) {
	t.Helper()
	length := len(utf16.Encode([]rune(text)))
	for _, f := range report.Findings {
		if f.Message == "" || strings.Contains(f.Message, "%!") && !strings.Contains(text, "%") {
			t.Fatalf("%s has the message %q in %q", f.Rule, f.Message, text)
		}
		if f.Input != "text" {
			continue
		}
		ranges := []core.Range{f.Range}
		for _, related := range f.Related {
			ranges = append(ranges, related.Range)
		}
		for _, r := range ranges {
			if r.From < 0 || r.From > r.To || r.To > length || !utf8.ValidString(marked(text, r)) {
				t.Fatalf("%s has the range %+v in %q", f.Rule, r, text)
			}
		}
		for _, fix := range f.Fixes {
			at := 0
			for _, edit := range fix.Edits {
				if edit.From < at || edit.To < edit.From || edit.To > length {
					t.Fatalf("%s has the edits %+v in %q", f.Rule, fix.Edits, text)
				}
				at = edit.To
			}
		}
	}
}

func fixesConverge(t *testing.T, text string, options core.Options, before *core.Report) {
	t.Helper()
	fixed := core.Fix([]byte(text), options)
	if before.Valid && !fixed.Valid {
		t.Fatalf("fixing broke %q into %q", text, fixed.Text)
	}
	if again := core.Fix(fixed.Text, options); !bytes.Equal(again.Text, fixed.Text) {
		t.Fatalf("fixing %q gave %q and then %q", text, fixed.Text, again.Text)
	}
	if upgraded := core.Upgrade([]byte(text), options); utf8.ValidString(text) && !utf8.Valid(upgraded.Text) {
		t.Fatalf("upgrading %q gave %q", text, upgraded.Text)
	}
}

func exportsPass(t *testing.T, text string, options core.Options) {
	t.Helper()
	base := core.Replay([]byte(text), options)
	timeline, _ := base.Branch(base.Len()/2, []core.Action{{Type: "chunk", Text: "x"}, {Type: "send", Message: aMessage}, {Type: "cancel"}})
	for _, line := range []*core.Timeline{base, timeline} {
		last := line.Len() - 1
		if frame := []byte(frameAt(line, last)); !jsontext.Value(frame).IsValid() {
			t.Fatalf("the last frame of %q is %s", text, frame)
		}
		for _, format := range []string{"sse", "jsonl"} {
			exported, _ := line.Export(last, format)
			if report := core.Check([]byte(exported), core.Options{Profile: options.Profile}); exported != "" && !report.Valid {
				t.Fatalf("%q was exported as %q, which has %s", text, exported, loud(report))
			}
		}
	}
}

// corpus is every rule's examples and every form of paste.
func corpus() []string {
	var texts []string
	for _, r := range core.Rules(core.English) {
		if r.Bad != nil {
			texts = append(texts, r.Bad.Text, r.Good.Text)
		}
	}
	for _, form := range pasteForms {
		texts = append(texts, form.wrap(aMessage), form.wrap(vary(aMessage, "ROLE_USER", "user")))
	}
	return texts
}

var splices = []string{
	"{", "}", "[", "]", ",", ":", `"`, "'", "\n", "\r", "\n\n", "data: ", "null", "1", `""`, "[]", "{}", "\\", "退", "😀", "“", "//", "_", " ",
}

func TestMutatedPastesHoldTheInvariants(t *testing.T) {
	random, texts := rand.New(rand.NewPCG(7, 11)), corpus()
	for range 4000 {
		text := texts[random.IntN(len(texts))]
		for range 1 + random.IntN(3) {
			from := random.IntN(len(text) + 1)
			to := min(len(text), from+random.IntN(3)*random.IntN(12))
			splice := splices[random.IntN(len(splices))]
			if random.IntN(8) == 0 {
				splice = texts[random.IntN(len(texts))]
			}
			text = text[:from] + splice + text[to:]
		}
		holdsInvariants(t, text, core.Options{Lang: []core.Lang{core.English, core.Chinese}[random.IntN(2)]})
	}
}

// FuzzPaste drives the splitter, the repairer, the checker, fixes and the replay together.
func FuzzPaste(f *testing.F) {
	for _, text := range corpus() {
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, demanding bool) {
		options := core.Options{}
		if demanding {
			options = core.Options{Profile: "refund", Card: []byte(aCard), Task: []byte(aTask), Lang: core.Chinese}
		}
		holdsInvariants(t, text, options)
	})
}
