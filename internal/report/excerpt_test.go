package report

import (
	"strings"
	"testing"
)

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("退", 100_000)
	// The range is written between ‹ and ›.
	for name, c := range map[string]struct{ text, line, marks string }{
		"one line of several":  {"a\r\nb ‹cd› e\r\nf", "b cd e", "  ^^"},
		"bare carriage return": {"a\r‹b›\rc", "b", "^"},
		"wide characters":      {"退款 ‹规则›!", "退款 规则!", "     ^^^^"},
		"tab":                  {"\t‹a›", "    a", "    ^"},
		"control characters":   {"\x1b[2J‹\u009b›", `\u001b[2J\u009b`, "         ^^^^^^"},
		"several lines":        {"a ‹{\n}›", "a {", "  ^"},
		"end of the text":      {"ab‹›", "ab", "  ^"},
		"no text":              {"‹›", "", "^"},
		"huge line": {
			long + "‹x›" + long, "…" + long[:60] + "x" + long[:39] + "…", strings.Repeat(" ", 41) + "^",
		},
		"huge range": {"‹" + long + "›", long[:117] + "…", strings.Repeat("^", 52)},
	} {
		from, to := strings.Index(c.text, "‹"), strings.Index(c.text, "›")-len("‹")
		text := strings.NewReplacer("‹", "", "›", "").Replace(c.text)
		if line, marks := excerpt([]byte(text), from, to); line != c.line || marks != c.marks {
			t.Errorf("%s: got\n%s\n%s\nwant\n%s\n%s", name, line, marks, c.line, c.marks)
		}
	}
}

func TestLongPathsShowTheirEnds(t *testing.T) {
	got := statePath(append(strings.Fields(strings.Repeat("TASK_STATE_WORKING ", 1000)), "TASK_STATE_FAILED"))
	if !strings.Contains(got, "WORKING → (985) → WORKING") || !strings.HasSuffix(got, "→ FAILED") {
		t.Error(got)
	}
}
