// Package mask takes credentials out of text before it is shared. It reads characters instead of
// documents, because a secret is as secret in a broken value, a comment or a log line.
package mask

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Placeholder stands in for a secret. It needs no escaping, and is valid in a URL, a header and base64.
const Placeholder = "REDACTED"

// mostLayers bounds how often escapes are decoded, as each time costs a pass.
const mostLayers = 5

// secret is the edit that hides a credential, with what it was.
type secret struct {
	text.Edit
	what say.Text
}

// Text returns s without its credentials, and what kinds they were. keyNames are further headers
// and parameters that carry one.
func Text(s string, keyNames []string) (string, []say.Text) {
	f := finder{declared: map[string]bool{}}
	for _, name := range keyNames {
		f.declared[tree.Letters(name)] = true
	}
	masked, secrets := hide(s, f.inLayers(s, 0))
	var kinds []say.Text
	listed := map[say.Text]bool{}
	for _, found := range secrets {
		if !listed[found.what] {
			listed[found.what], kinds = true, append(kinds, found.what)
		}
	}
	return masked, kinds
}

// hide makes the edits, joining those that overlap, and returns the secrets that were there.
func hide(s string, secrets []secret) (string, []secret) {
	sortByPlace(secrets)
	var edits []text.Edit
	var joined []secret
	for _, found := range secrets {
		if last := len(edits) - 1; last >= 0 && found.From < edits[last].To {
			edits[last].To = max(edits[last].To, found.To)
		} else {
			edits, joined = append(edits, found.Edit), append(joined, found)
		}
	}
	return text.Apply(s, text.All(s), edits), joined
}

func sortByPlace(secrets []secret) {
	text.SortFunc(secrets, func(a, b secret) int { return cmp.Or(a.From-b.From, b.To-a.To) })
}

// confine ends each secret that starts in a string within that string, so that JSON stays JSON
// whatever the string says.
func confine(s string, secrets []secret) {
	sortByPlace(secrets)
	carets := strings.Contains(s, "curl ^")
	// The latest string ends at closer, and at is where to look for the next.
	at, closer := 0, -1
	for i := range secrets {
		found := &secrets[i]
		for ; at < found.From; at++ {
			switch s[at] {
			case '\\':
				at++
			case '"':
				closer = closingAt(s, at+1, `"`)
				at = closer
			}
		}
		if found.From <= closer && byteAt(s, closer) == '"' && byteAt(s, found.From-1) != '"' {
			found.To = min(found.To, closer)
		}
		if text.SkipSpaceBack(s, found.From) == closer+1 && closer > 0 && isAnyOf(s[found.From], ",:]}") {
			found.To = found.From
		}
		if carets && found.To > found.From && s[found.To-1] == '^' {
			found.To--
		}
	}
}

type finder struct {
	// declared holds the letters of the names under which a card takes an API key.
	declared map[string]bool
}

// inLayers finds the secrets in s, and in what its escapes stand for.
func (f finder) inLayers(s string, layer int) []secret {
	secrets := (&scanner{finder: f, s: s, layer: layer}).run()
	if inner := decoded(s); inner != nil && layer < mostLayers {
		for _, found := range f.inLayers(inner.Text, layer+1) {
			found.Span = inner.InParent(found.Span)
			secrets = append(secrets, found)
		}
	}
	confine(s, secrets)
	return slices.DeleteFunc(secrets, func(found secret) bool {
		value := s[found.From:found.To]
		// A whole JSON string that begins with $ may be a password as well as a variable.
		isString := byteAt(s, found.From-1) == '"' && strings.HasSuffix(strings.TrimRight(s[:found.From], `"\ `), ":")
		return standsIn(value) && (!isString || !strings.HasPrefix(value, "$") || strings.HasPrefix(value, "${"))
	})
}

// standsIn reports whether a value is no secret but a sign for one: ours, <token>, or a variable.
func standsIn(value string) bool {
	name, isVariable := strings.CutPrefix(value, "$")
	return value == "" || value == Placeholder || value == "none" || strings.Trim(value, "*.…") == "" ||
		isVariable && name != "" && (name[0] == '{' || strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == "" && name[0] > '9') ||
		value[0] == '<' && value[len(value)-1] == '>'
}
