package upgrade

import (
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func TestBesideOnlyAdds(t *testing.T) {
	card := fixture(t, "card")
	result := Beside(tree.Read(card), model.ObjectOf(model.OldCard))
	if got := text.Apply(card, text.All(card), result.Edits); got != fixture(t, "card.both") {
		t.Errorf("got\n%s", got)
	}
	for _, edit := range result.Edits {
		if edit.From != edit.To {
			t.Errorf("%q was replaced", card[edit.From:edit.To])
		}
	}
}
