// Package check judges a value: a walker goes through it beside the model, and runs the rules that
// have declared a subject there. The walker knows no rule by name.
package check

import (
	"net/url"
	"slices"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Pass is what a rule on a value works with: its own reporter, and the walk that it is called from.
type Pass struct {
	rule.Reporter
	*Walker
}

// Cite makes a finding cite the section of the object in hand.
//
//go:noinline
func (p Pass) Cite(f *rule.Finding) *rule.Finding {
	if p.Owner == nil {
		return f
	}
	return f.Section(p.Owner.Spec)
}

type valueSubject struct{}

func (valueSubject) SubjectName() string { return "value" }

type objectSubject struct {
	valueSubject
	t   *model.Message
	run func(Pass, tree.Value)
}

// Object is the subject of every object of a type, in each version that the rule holds for. The
// rule runs before the object's members are walked, so these may be of any shape.
func Object(t *model.Message, run func(p Pass, object tree.Value)) rule.Subject {
	return objectSubject{t: t, run: run}
}

type formatSubject struct {
	valueSubject
	format model.Format
	run    func(Pass, tree.Value, string)
}

// Text is the subject of every string that is set and that the model gives this format.
func Text(format model.Format, run func(p Pass, v tree.Value, text string)) rule.Subject {
	return formatSubject{format: format, run: run}
}

type mismatchSubject struct {
	valueSubject
	kind mismatchKind
	run  func(Pass, mismatch)
}

// onMismatch is the subject of every value that differs from the model in one way.
func onMismatch(kind mismatchKind, run func(Pass, mismatch)) rule.Subject {
	return mismatchSubject{kind: kind, run: run}
}

// mismatchKind is a way to differ from the model. The walker finds one for each mistake, so that a
// mistake gets one finding and not one for each of its effects.
type mismatchKind byte

const (
	// Of a value.
	wrongKind mismatchKind = iota
	enumAsNumber
	notInEnum
	blankText
	emptyList
	oddInteger
	oddBase64
	oddTimestamp
	hugeNumber
	// Of a member.
	absentMember
	nullMember
	repeatedName
	notOneAlternative
	// Of a name that the type lacks.
	draftName
	secretUnderName
	topLevelURL
	snakeCaseName
	misnamed
	leftoverName
	misspelt
	requiredTooDeep
	optionalTooDeep
	tooShallow
	unknownName
	// Of an object that is whole, but in another shape.
	caseWrapper
	oldFilePart
	flatScheme
	bareRequirement
	bareScopes
	extraWrapper
	missingWrapper
	oldEvent
	newShapeInOld
	unknownTag
	missingTag
	// Of an interface's URL.
	uncallableEndpoint
	forbiddenEndpoint
	plainEndpoint
	localEndpoint
	misplacedEndpoint
	placeholderEndpoint
	secretInEndpoint

	mismatchKinds
)

// mismatch says where a value differs from the model. Each kind sets what it knows.
type mismatch struct {
	// Value is the one at fault, and Object is the one that holds or lacks it.
	Value, Object tree.Value
	// Type and Field are what the value should be, or what its name stands for.
	Type  *model.Type
	Field *model.Field
	// Likeness is how near a wrong name is to Field's, and Taken is set if the object has that too.
	Likeness model.Likeness
	Taken    bool
	// Present holds the alternatives that the object has.
	Present uint32
	URL     *url.URL
}

// ruleTable holds the rules by their subjects.
type ruleTable struct {
	// objects is indexed by a type's ID.
	objects    [][]rule.Bound[objectSubject]
	formats    [model.FormatCount][]rule.Bound[formatSubject]
	mismatches [mismatchKinds][]rule.Bound[mismatchSubject]
}

var rules = sync.OnceValue(func() *ruleTable {
	table := &ruleTable{objects: make([][]rule.Bound[objectSubject], len(model.Messages))}
	for _, bound := range rule.Having[objectSubject]() {
		for _, protocol := range model.Protocols {
			if t := bound.Subject.t.In(protocol.Version); t != nil && bound.Rule.HoldsFor(protocol.Version) {
				table.objects[t.ID] = append(table.objects[t.ID], bound)
			}
		}
	}
	for _, bound := range rule.Having[formatSubject]() {
		table.formats[bound.Subject.format] = append(table.formats[bound.Subject.format], bound)
	}
	for _, bound := range rule.Having[mismatchSubject]() {
		table.mismatches[bound.Subject.kind] = append(table.mismatches[bound.Subject.kind], bound)
	}
	return table
})

func (w *Walker) passOf(r *rule.Rule) Pass { return Pass{w.pass.For(r), w} }

func (w *Walker) report(kind mismatchKind, m mismatch) {
	for _, bound := range w.rules.mismatches[kind] {
		if bound.Rule.HoldsFor(w.Protocol.Version) {
			bound.Subject.run(w.passOf(bound.Rule), m)
		}
	}
}

// wantsAdvice reports whether any finding on a kind of mismatch would be more than counted.
func (w *Walker) wantsAdvice(kind mismatchKind) bool {
	return slices.ContainsFunc(w.rules.mismatches[kind], func(bound rule.Bound[mismatchSubject]) bool {
		return w.pass.For(bound.Rule).Wanted() > rule.CountOnly
	})
}
