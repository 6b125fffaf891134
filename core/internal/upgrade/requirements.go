package upgrade

import (
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// mostAlternatives bounds the requirements that one becomes, which grow as a product.
const mostAlternatives = 64

var tooManyAlternatives = say.T(
	"A requirement combines so many OAuth flows that it was kept for each scheme's first flow only.",
	"某项安全要求组合的 OAuth 流程过多，因此只为每个方案的第一个流程保留了它。")

func (u *upgrader) requirements(v tree.Value) {
	if v.Kind() == tree.Object {
		u.requirement(v, 0)
	}
	for item := range v.Items() {
		if item.Kind() != tree.Object {
			continue
		}
		u.requirement(item, 0)
		for choice, count := 1, u.alternatives(item); choice < count; choice++ {
			copied := u.render(item, func() { u.requirement(item, choice) })
			u.edit(text.Insert(item.Span().To, layoutOf(v).comma()+copied))
		}
	}
}

// namedSchemes returns the object that maps a requirement's schemes to their scopes.
func namedSchemes(requirement tree.Value) tree.Value {
	if schemes := requirement.Get("schemes"); schemes.Kind() == tree.Object {
		return schemes
	}
	return requirement
}

// alternatives counts the ways to pick one flow for each scheme of a requirement.
func (u *upgrader) alternatives(requirement tree.Value) int {
	count := 1
	for name := range namedSchemes(requirement).Members() {
		count *= 1 + len(u.copies[name])
		if count > mostAlternatives {
			u.lose(tooManyAlternatives)
			return 1
		}
	}
	return count
}

// requirement upgrades v to one of its alternatives. The digits of choice pick each scheme's flow.
func (u *upgrader) requirement(v tree.Value, choice int) {
	since, schemes := len(u.Edits), namedSchemes(v)
	for name, scopes := range schemes.Members() {
		copies := u.copies[name]
		if pick := choice % (1 + len(copies)); pick > 0 {
			u.edit(scopes.Rename(copies[pick-1]))
		}
		choice /= 1 + len(copies)
		if scopes.Kind() == tree.Array {
			u.wrap(scopes, "list", len(u.Edits))
		} else if !scopes.IsSet() {
			u.edit(scopes.Replace("{}"))
		}
	}
	if schemes == v && !v.IsEmpty() {
		u.wrap(v, "schemes", since)
	}
}
