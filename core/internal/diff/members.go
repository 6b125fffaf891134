package diff

import (
	"slices"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// judgedInCard are the members of either version that have a comparison of their own.
var judgedInCard = []string{
	"supportedInterfaces", "url", "preferredTransport", "additionalInterfaces", "protocolVersion",
	"capabilities", "supportsAuthenticatedExtendedCard", "securitySchemes", "securityRequirements", "security",
	"defaultInputModes", "defaultOutputModes", "skills", "signatures",
}

var (
	memberAdded   = say.T("%s now has %s.", "%s新增了 %s。")
	memberRemoved = say.T("%s no longer has %s.", "%s不再有 %s。")
	memberChanged = say.T("%s has another %s.", "%s的 %s 有改动。")
	valueChanged  = say.T("%s has the %s %s instead of %s.", "%s的 %s 改成了 %s，原为 %s。")
	unsigned      = say.T("The card is no longer signed, so clients that verify it will refuse it.", "名片不再带签名，会验证签名的客户端将拒绝它。")
	nowSigned     = say.T("The card is now signed.", "名片现在带有签名。")
)

// otherMembers notes changes to what only describes an agent, and so breaks nobody.
func (c *comparison) otherMembers(before, after tree.Value, owner say.Text, judged []string) {
	was, is := membersOf(before), membersOf(after)
	for _, name := range is.keys {
		at := place{was: was.items[name], is: is.items[name]}
		switch {
		case slices.Contains(judged, name) || isBlank(at.is):
		case isBlank(at.was):
			c.notes(at, memberAdded, owner, say.Quote(name))
		case sameValue(at.was, at.is):
		case name == "name" || name == "version":
			c.notes(at, valueChanged, owner, name, say.Clip(at.is.Raw()), say.Clip(at.was.Raw()))
		default:
			c.notes(at, memberChanged, owner, say.Quote(name))
		}
	}
	for _, name := range was.keys {
		if !slices.Contains(judged, name) && !isBlank(was.items[name]) && isBlank(is.items[name]) {
			c.notes(place{was: was.items[name], holder: after, name: name}, memberRemoved, owner, say.Quote(name))
		}
	}
}

// signatures passes over a new signature, which any other change calls for.
func (c *comparison) signatures() {
	at := member(c.before, c.after, "signatures")
	switch {
	case !isBlank(at.was) && isBlank(at.is):
		c.breaks(at, unsigned)
	case isBlank(at.was) && !isBlank(at.is):
		c.notes(at, nowSigned)
	}
}

// isBlank reports whether a value says the same as none.
func isBlank(v tree.Value) bool {
	return !v.IsSet() || v.Raw() == `""` || v.Raw() == "false" || v.Kind() >= tree.Array && v.IsEmpty()
}

// sameValue disregards layout, escapes and the order of members.
func sameValue(a, b tree.Value) bool {
	return a.Raw() == b.Raw() || canonical(a) == canonical(b)
}

func canonical(v tree.Value) string {
	value := jsontext.Value(v.Raw())
	if value.Canonicalize() != nil {
		return v.Raw()
	}
	return string(value)
}

func pointerBelow(pointer, name string) string {
	if name == "" {
		return pointer
	}
	return string(jsontext.Pointer(pointer).AppendToken(name))
}
