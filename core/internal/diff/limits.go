package diff

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Each old requirement is held against each new one, and a card's lists against each skill's. These
// bounds keep the cost of that linear in the size of the cards.
const (
	mostAlternatives = 16
	mostNeeds        = 8
	mostDefaultModes = 1000
)

var tooMany = say.T(
	"The card has more than 16 alternative security requirements in one list, more than 8 schemes in one of them, or more than 1,000 default modes, so it cannot be compared.",
	"名片的某个列表中有超过 16 项可选的安全要求，某项要求中有超过 8 个方案，或默认模式超过 1,000 个，因此无法比较。")

// Refusal says why a card cannot be compared, or is empty.
func Refusal(card tree.Value) say.Text {
	for _, d := range directions {
		if card.Get(d.inCard).Len() > mostDefaultModes {
			return tooMany
		}
	}
	for _, holder := range append(slices.Collect(card.Get("skills").Items()), card) {
		requirements := slices.Collect(requirementsIn(holder).Items())
		isLong := func(requirement tree.Value) bool { return schemesIn(requirement).Len() > mostNeeds }
		if len(requirements) > mostAlternatives || slices.ContainsFunc(requirements, isLong) {
			return tooMany
		}
	}
	return say.Text{}
}
