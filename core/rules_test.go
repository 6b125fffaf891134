package core_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core"
)

func isChinese(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func findingsOf(report *core.Report, id string) []core.Finding {
	return slices.DeleteFunc(slices.Clone(report.Findings), func(f core.Finding) bool { return f.Rule != id })
}

func TestEveryRuleIsDeclaredWhole(t *testing.T) {
	kebab, chinese := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)+$`), core.Rules(core.Chinese)
	for i, r := range core.Rules(core.English) {
		if !kebab.MatchString(r.ID) || i > 0 && chinese[i-1].ID == r.ID {
			t.Errorf("%s is no id of its own in kebab-case", r.ID)
		}
		if r.Title == "" || r.Explanation == "" || !isChinese(chinese[i].Title) || !isChinese(chinese[i].Explanation) {
			t.Errorf("%s lacks a text", r.ID)
		}
		if (r.Bad == nil || r.Good == nil) && !slices.Contains([]string{"too-large", "not-utf8", "invalid-option", "failed-signature", "weak-signature"}, r.ID) {
			t.Errorf("%s lacks an example", r.ID)
		}
	}
}

func TestEveryBadExampleBreaksItsRuleAlone(t *testing.T) {
	for _, r := range core.Rules(core.English) {
		for _, lang := range []core.Lang{core.English, core.Chinese} {
			if r.Bad == nil {
				continue
			}
			r.Bad.Options.Lang = lang
			bad := core.Check([]byte(r.Bad.Text), r.Bad.Options)
			own := findingsOf(bad, r.ID)
			if len(own) != 1 || own[0].Severity != r.Severity || isChinese(own[0].Message) != (lang == core.Chinese) {
				t.Errorf("%s: its bad example gives %+v", r.ID, bad.Findings)
			}
			// These two are about how an agent meets a request that breaks another rule.
			most := 1
			if r.ID == "faulty-request-served" || r.ID == "wrong-refusal" {
				most = 2
			}
			if r.Severity != "info" && bad.Errors+bad.Warnings-len(findingsOf(bad, "old-protocol")) > most {
				t.Errorf("%s: its bad example gives %s", r.ID, loud(bad))
			}
			holdsInvariants(t, r.Bad.Text, r.Bad.Options)
		}
	}
}

func TestEveryGoodExamplePasses(t *testing.T) {
	for _, r := range core.Rules(core.English) {
		if r.Good == nil {
			continue
		}
		good := core.Check([]byte(r.Good.Text), r.Good.Options)
		if len(findingsOf(good, r.ID)) > 0 || good.Errors+good.Warnings > len(findingsOf(good, "old-protocol")) {
			t.Errorf("%s: its good example gives %+v", r.ID, good.Findings)
		}
	}
}

// Convergence is among the invariants that each bad example is held to.
func TestEveryFixRemovesItsFindingAndAddsNoError(t *testing.T) {
	fixes := 0
	for _, r := range core.Rules(core.English) {
		if r.Bad == nil {
			continue
		}
		before := core.Check([]byte(r.Bad.Text), r.Bad.Options)
		for _, f := range findingsOf(before, r.ID) {
			for _, fix := range f.Fixes {
				if f.Input != "text" {
					continue
				}
				fixes++
				fixed := applyEdits(r.Bad.Text, fix.Edits)
				if after := core.Check([]byte(fixed), r.Bad.Options); len(findingsOf(after, r.ID)) > 0 || !after.Valid {
					t.Errorf("%s: %q gives %s, with %s", r.ID, fix.Title, fixed, loud(after))
				}
				if bulk := string(core.Fix([]byte(r.Bad.Text), r.Bad.Options).Text); fix.Safe != (bulk == fixed) {
					t.Errorf("%s: safe is %v, yet fix gives %s", r.ID, fix.Safe, bulk)
				}
			}
		}
	}
	if fixes < 30 {
		t.Errorf("only %d fixes were tried", fixes)
	}
}
