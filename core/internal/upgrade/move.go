package upgrade

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// MoveOut returns the edits that take a member out of its holder, and put it after that in the
// object around both.
func MoveOut(member, holder, around tree.Value) []text.Edit {
	l := layoutOf(around)
	_, from := lastLine(layoutOf(holder).opening)
	newline, to := lastLine(l.opening)
	value := member.Raw()
	if newline != "" && from != "" {
		value = strings.ReplaceAll(value, newline+from, newline+to)
	}
	return []text.Edit{member.Remove(), text.Insert(holder.Span().To, l.comma()+member.Key().Raw()+l.colon+value)}
}

// MoveIn returns the edits that put a member, under a name, into an object beside it.
func MoveIn(member, holder tree.Value, name string) []text.Edit {
	edits := []text.Edit{member.Remove(), holder.Prepend(name, layoutOf(holder).spaced(member.Raw()))}
	text.Sort(edits)
	return edits
}
