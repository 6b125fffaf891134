package diff

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Each old requirement is held against each new one, and a card's lists against each skill's. These
// bounds keep the cost of that linear in the size of the cards.
const (
	mostAlternatives = 32
	mostNeeds        = 8
	mostDefaultModes = 1000
)

var tooMany = say.T(
	"The card has more than 32 alternative security requirements in one list, more than 8 schemes in one of them, or more than 1,000 default modes, so it cannot be compared.",
	"名片的某个列表中有超过 32 项可选的安全要求，某项要求中有超过 8 个方案，或默认模式超过 1,000 个，因此无法比较。")

// Refusal says why a card cannot be compared, or is empty.
func Refusal(card tree.Value) say.Text {
	for _, d := range directions {
		if card.Get(d.inCard).Len() > mostDefaultModes {
			return tooMany
		}
	}
	schemes := schemesOf(card)
	for _, holder := range append(slices.Collect(card.Get("skills").Items()), card) {
		if demandsTooMuch(holder, schemes) {
			return tooMany
		}
	}
	return say.Text{}
}

func demandsTooMuch(holder tree.Value, schemes map[string]*scheme) bool {
	alternatives := 0
	for requirement := range requirementsIn(holder).Items() {
		if schemesIn(requirement).Len() > mostNeeds {
			return true
		}
		choices := 1
		for name := range schemesIn(requirement).Members() {
			choices *= len(waysTo(name, schemes))
		}
		alternatives += choices
	}
	return alternatives > mostAlternatives
}
