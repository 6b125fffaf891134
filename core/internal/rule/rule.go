// Package rule is how a rule declares itself and reports what it finds.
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

// Party is a side of a conversation. The zero value stands for one that is not known.
type Party string

// The parties.
const (
	Client Party = "client"
	Agent  Party = "agent"
)

// Example is a text, with whatever it has to be checked against.
type Example struct{ Text, As, Protocol, Profile, Card, Task, Expect string }

// Rule is one kind of problem. The reference, explain and the tests all derive from it.
type Rule struct {
	ID       string
	Severity Severity
	// Versions are those that the rule runs for; none stands for all.
	Versions model.VersionSet
	// Spec is the default section; a finding may name a more exact one.
	Spec       string
	Title, Why say.Text
	// Fault is who can break the rule, if only one side can. Otherwise it is the document's sender.
	Fault Party
	// Refusal is the error with which an agent must refuse a request that breaks the rule, or nil.
	Refusal *model.Failure
	// Bad breaks the rule, and Good is the same text fixed.
	Bad, Good *Example
	// Firm rules keep their severity under every profile.
	Firm bool
	// Run says what the rule looks at, and holds the functions that judge it. It is empty for a
	// fault that keeps a text from being read, which only the reader can report.
	Run On
}

// On lists a rule's subjects.
type On []Subject

// Subject is a kind of thing, with the function that judges one. The packages that walk values,
// exchanges and runs each define theirs, and find the rules by them.
type Subject interface {
	// SubjectName is value, exchange or run.
	SubjectName() string
}

// HoldsFor reports whether the rule runs for a version. One that is not known meets only the
// rules of all versions.
func (r *Rule) HoldsFor(version model.Version) bool {
	return r.Versions == 0 || r.Versions.Has(version)
}

// Also adds subjects from a package that the rule's own cannot import.
func (r *Rule) Also(subjects ...Subject) *Rule {
	r.Run = append(r.Run, subjects...)
	return r
}

var registry []*Rule

// Declare registers a rule.
//
//go:noinline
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

// Bound is a subject with its rule.
type Bound[S Subject] struct {
	Rule    *Rule
	Subject S
}

// Having returns every subject of a kind, in the order in which the rules were declared. Call it
// only after all packages have been initialised.
func Having[S Subject]() []Bound[S] {
	var found []Bound[S]
	for _, r := range registry {
		for _, subject := range r.Run {
			if s, ok := subject.(S); ok {
				found = append(found, Bound[S]{r, s})
			}
		}
	}
	return found
}
