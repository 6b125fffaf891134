// Package rule is how a check declares itself and reports what it finds.
package rule

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Severity is how bad a finding is, the worst first.
type Severity byte

// The severities. Off is for a profile to silence a rule.
const (
	Error Severity = iota
	Warning
	Info
	Off
)

// SeverityNames are indexed by Severity.
var SeverityNames = []string{"error", "warning", "info", "off"}

// Example is a text, with whatever it has to be checked against.
type Example struct{ Text, As, Protocol, Profile, Card, Task string }

// Rule is one kind of problem. The reference, explain and the tests all derive from it.
type Rule struct {
	ID       string
	Severity Severity
	// Only is the one version that the rule holds for, if not both.
	Only model.Version
	// Spec is the default section; a finding may name a more exact one.
	Spec       string
	Title, Why say.Text
	// Bad breaks the rule, and Good is the same text mended.
	Bad, Good Example
	// Firm rules keep their severity under every profile.
	Firm bool
}

var registry []*Rule

// Declare registers a rule. Declare it beside the code that reports it.
func Declare(r Rule) *Rule {
	registry = append(registry, &r)
	return &r
}

// All returns the rules in the order of their ids.
func All() []*Rule {
	all := slices.Clone(registry)
	text.SortFunc(all, func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// Named returns the rule with this id, or nil.
func Named(id string) *Rule {
	if i := slices.IndexFunc(registry, func(r *Rule) bool { return r.ID == id }); i >= 0 {
		return registry[i]
	}
	return nil
}
