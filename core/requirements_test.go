package core_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/probe"
)

const requirementsIntro = `# What the specification requires, and what checks it

Each row is a MUST or a SHOULD of A2A 1.0.1 that traffic can show. The [rules](rules.md) judge any paste or capture. The
[probe](probe.md) also makes the calls that a capture may lack. A rule is only a warning or an info where a capture cannot
prove the breach, or where [the official SDKs go on regardless](verdicts.md).

Nothing here checks what happens inside an agent or a client: who may see which task, the checking of certificates and
webhook addresses, logging, rate limits and the keeping of data (sections 7.2, 7.6.2 to 7.6.4 and 13). Nor does it check
the rules for authors of custom bindings and SDKs (sections 3.6.3 and 12).

Generated from ` + "`core/testdata/requirements.txt` by `go test ./core -run Reference -update`.\n"

// cell lists ids, each of which must be a known one.
func cell(t *testing.T, ids, format string, known []string) string {
	var shown []string
	for id := range strings.FieldsSeq(ids) {
		if !slices.Contains(known, id) {
			t.Errorf("a requirement names %s, which does not exist", id)
		}
		shown = append(shown, fmt.Sprintf(format, id))
	}
	return strings.Join(shown, ", ")
}

func TestReferenceOfRequirementsIsCurrent(t *testing.T) {
	table, err := os.ReadFile("testdata/requirements.txt")
	if err != nil {
		t.Fatal(err)
	}
	var rules, checks []string
	for _, r := range core.Rules(core.English) {
		rules = append(rules, r.ID)
	}
	for _, check := range probe.Checks(core.English) {
		checks = append(checks, check.ID)
	}
	var page strings.Builder
	page.WriteString(requirementsIntro)
	for line := range strings.Lines(string(table)) {
		if heading, isHeading := strings.CutPrefix(line, "= "); isHeading {
			fmt.Fprintf(&page, "\n## %s\n| Requirement | Section | Rules | Checks of the probe |\n| --- | --- | --- | --- |\n", heading)
		}
		columns := strings.Split(line, "|")
		if len(columns) == 1 || strings.HasPrefix(line, "#") {
			continue
		}
		for i := range columns {
			columns[i] = strings.TrimSpace(columns[i])
		}
		byRules, byProbe := cell(t, columns[3], "[`%s`](rules.md#%[1]s)", rules), cell(t, columns[4], "`%s`", checks)
		if byRules == "" && byProbe == "" {
			t.Errorf("nothing checks %q", columns[2])
		}
		if byRules == "" {
			byRules = "Only a live probe can tell"
		}
		fmt.Fprintf(&page, "| %s | %s, %s | %s | %s |\n", columns[2], columns[0], columns[1], byRules, byProbe)
	}
	for _, check := range checks {
		if !slices.Contains(strings.Fields(string(table)), check) {
			t.Errorf("no requirement names the probe's check %s", check)
		}
	}
	expectGenerated(t, "requirements.md", page.String())
}
