package core

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// RuleInfo describes a rule.
type RuleInfo struct {
	ID       string   `json:"id"`
	Severity string   `json:"severity" ts:"Severity"`
	Versions []string `json:"versions" ts:"Protocol[]"`
	// Spec is a section of the specification, or "".
	Spec        string `json:"spec"`
	Title       string `json:"title"`
	Explanation string `json:"explanation"`
	// Bad breaks the rule and Good does not. Both are nil where no short text can show it.
	Bad  *RuleExample `json:"bad"`
	Good *RuleExample `json:"good"`
}

// RuleExample is a text with the options to check it under.
type RuleExample struct {
	Text    string  `json:"text"`
	Options Options `json:"options"`
}

// Rules describes every rule, in the order of their ids.
func Rules(lang Lang) []RuleInfo {
	var infos []RuleInfo
	for _, r := range rule.All() {
		var versions []string
		for _, version := range slices.Backward(model.Versions) {
			if r.HoldsFor(version) {
				versions = append(versions, version.Number())
			}
		}
		infos = append(infos, RuleInfo{
			r.ID, rule.SeverityNames[r.Severity], versions, r.Spec, r.Title.In(lang), r.Why.In(lang), exampleOf(r.Bad), exampleOf(r.Good),
		})
	}
	return infos
}

func exampleOf(e *rule.Example) *RuleExample {
	if e == nil || e.Text == "" {
		return nil
	}
	example := &RuleExample{e.Text, Options{As: e.As, Protocol: e.Protocol, Profile: e.Profile, Expect: e.Expect}}
	if e.Card != "" {
		example.Options.Card = []byte(e.Card)
	}
	if e.Task != "" {
		example.Options.Task = []byte(e.Task)
	}
	return example
}
