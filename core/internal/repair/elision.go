package repair

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// dots returns the size of the ellipsis that s begins with, or 0.
func dots(s string) int {
	if !strings.HasPrefix(s, "...") && !strings.HasPrefix(s, "…") {
		return 0
	}
	return len(s) - len(strings.TrimLeft(s, ".…"))
}

// StartsElision reports whether s begins with an ellipsis.
func StartsElision(s string) bool { return dots(s) > 0 }

// elidedValue takes a mark that stands for one whole value.
func (r *repairer) elidedValue() bool {
	size := dots(r.s[r.at:])
	for _, mark := range []string{"[Object]", "[Array]"} {
		if strings.HasPrefix(r.s[r.at:], mark) {
			size = len(mark)
		}
	}
	if size == 0 {
		return false
	}
	r.elide(r.at, size, "null")
	return true
}

// elidedSiblings takes an ellipsis that stands for any number of items or members.
func (r *repairer) elidedSiblings() bool {
	if len(r.open) == 0 || r.expect == value || r.expect == colon || dots(r.s[r.at:]) == 0 {
		return false
	}
	end := r.at + dots(r.s[r.at:])
	if r.expect != commaOrEnd {
		end = afterComma(r.s, end)
	}
	r.elide(r.innermost().at, end-r.at, "")
	r.afterElision = true
	return true
}

func (r *repairer) elide(incomplete, size int, with string) {
	r.Elided = append(r.Elided, incomplete)
	if r.Example {
		r.Abridged = true
		r.edit(abridgement, size, with)
	} else {
		r.edit(elision, size, with)
	}
}

func afterComma(s string, at int) int {
	if next := text.SkipSpace(s, at); strings.HasPrefix(s[next:], ",") {
		return next + 1
	}
	return at
}

// gapEnd returns where the next token is, past trivia and ellipses, and whether it met an ellipsis.
func gapEnd(s string, at int) (end int, elided bool) {
	for {
		at = triviaEnd(s, at)
		size := dots(s[at:])
		if size == 0 {
			return at, elided
		}
		at, elided = afterComma(s, at+size), true
	}
}
