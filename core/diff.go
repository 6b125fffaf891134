package core

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/diff"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Comparison says what a new card changes for the clients of an old one.
type Comparison struct {
	// Compatible means that both cards were read, and that no change is breaking.
	Compatible bool `json:"compatible"`
	// Verdict is the comparison in a sentence, or says why there is none.
	Verdict string `json:"verdict"`
	// Unread names the text that holds no card to compare, or is "".
	Unread string `json:"unread" ts:"'old' | 'new' | ''"`
	// Changes has the breaking ones first, and at most 1,000 of each kind.
	Changes []Change `json:"changes"`
	Omitted int      `json:"omitted"`
}

// Change is one difference between two cards.
type Change struct {
	Breaking bool `json:"breaking"`
	// Pointer and the range are in the new card. For what is gone, they are where it would be.
	Pointer string `json:"pointer"`
	Message string `json:"message"`
	Range
	// Old is where it was in the old card, and is null for what is new.
	Old *OldPlace `json:"old"`
}

// OldPlace is a place in the old card.
type OldPlace struct {
	Pointer string `json:"pointer"`
	Range
}

var (
	noCardToCompare = say.T("No Agent Card was found in the text. Check it to see why.", "文本中没有找到名片。请先检查文本以了解原因。")
	cardsToCompare  = say.T("The text holds several cards. Compare one at a time.", "文本中有多份名片，请逐一比较。")
	noLongerJSON    = say.T("The card is no longer valid JSON, so no client can read it. Check it to see why.", "名片不再是合法的 JSON，任何客户端都无法读取。请先检查文本以了解原因。")
	noChange        = say.T("Nothing has changed for clients.", "对客户端而言没有任何变化。")
	noBreak         = say.T("No change breaks clients. Compatible changes: %d.", "没有破坏客户端的改动。兼容的改动：%d 处。")
	someBreak       = say.T("The new card breaks clients. Breaking changes: %d; compatible: %d.", "新名片会破坏现有客户端。破坏性改动：%d 处；兼容的改动：%d 处。")
)

// Diff compares the cards in two pastes, which may be of different versions.
func Diff(before, after []byte, lang Lang) *Comparison {
	wasSound, problem := examineCard(before, lang)
	if problem != "" {
		return &Comparison{Unread: "old", Verdict: problem}
	}
	isSound, problem := examineCard(after, lang)
	if problem != "" {
		return &Comparison{Unread: "new", Verdict: problem}
	}
	var result diff.Result
	eachCard(before, func(oldCard tree.Value, _ model.Version) {
		eachCard(after, func(newCard tree.Value, _ model.Version) {
			result = diff.Cards(oldCard, newCard, lang)
			if wasSound && !isSound {
				unreadable := diff.Change{Breaking: true, Message: noLongerJSON.In(lang), Span: rule.Opening(newCard)}
				result.Breaking = slices.Insert(result.Breaking, 0, unreadable)
				result.BreakingCount++
			}
		})
	})
	return newComparison(result, text.View(before), text.View(after), lang)
}

// examineCard says why a paste has no card to compare, or "", and whether its JSON is sound.
func examineCard(paste []byte, lang Lang) (sound bool, problem string) {
	problem = Unreadable(paste, lang)
	if problem != "" {
		return false, problem
	}
	cards, reason := 0, noCardToCompare
	sound = eachCard(paste, func(card tree.Value, _ model.Version) {
		cards++
		reason = diff.Refusal(card)
	})
	if cards > 1 {
		reason = cardsToCompare
	}
	return sound, reason.In(lang)
}

func newComparison(result diff.Result, before, after string, lang Lang) *Comparison {
	listed := slices.Concat(result.Breaking, result.Compatible)
	c := &Comparison{
		Compatible: result.BreakingCount == 0,
		Changes:    make([]Change, len(listed)),
		Omitted:    result.BreakingCount + result.CompatibleCount - len(listed),
	}
	inOld, inNew := locator{text: before}, locator{text: after}
	for i, found := range listed {
		change := &c.Changes[i]
		*change = Change{Breaking: found.Breaking, Pointer: found.Pointer, Message: found.Message}
		inNew.wantRange(found.Span, &change.Range)
		if found.OldPointer != "" {
			change.Old = &OldPlace{Pointer: found.OldPointer}
			inOld.wantRange(found.OldSpan, &change.Old.Range)
		}
	}
	inOld.resolve()
	inNew.resolve()
	switch {
	case !c.Compatible:
		c.Verdict = someBreak.In(lang, result.BreakingCount, result.CompatibleCount)
	case len(listed) > 0:
		c.Verdict = noBreak.In(lang, result.CompatibleCount)
	default:
		c.Verdict = noChange.In(lang)
	}
	return c
}
