package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Requirements are alternatives: a client meets one of them, with all the credentials that it lists.
// So a client is shut out if what it held for an old alternative meets no new one.

var (
	theAgent   = say.T("The agent", "智能体")
	nowDemands = say.T("%s now demands %s, so clients without credentials are refused.", "%s现在要求：%s。没有凭据的客户端会被拒绝。")
	notEnough  = say.T("%s now demands %s, so clients that hold only %s are refused.", "%s现在要求：%s。只持有以下凭据的客户端会被拒绝：%s。")
	nowAdmits  = say.T("%s now also admits clients with %s.", "%s现在还接受以下凭据：%s。")
	nowOpen    = say.T("%s no longer demands credentials.", "%s不再要求凭据。")
	withScopes = say.T("%s (scopes: %s)", "%s（权限范围：%s）")
)

// need is one credential, with its scopes in order.
type need struct {
	way    say.Text
	scopes []string
}

// alternative is the credentials that together let a client in. Without any, it lets everyone in.
type alternative struct {
	needs []need
	v     tree.Value
}

func requirementsIn(holder tree.Value) tree.Value {
	if current := holder.Get("securityRequirements"); !current.IsEmpty() {
		return current
	}
	return cmp.Or(holder.Get("security"), holder.Get("securityRequirements"))
}

// schemesIn returns the object that maps a requirement's schemes to their scopes, in either version.
func schemesIn(requirement tree.Value) tree.Value {
	if wrapped := requirement.Get("schemes"); wrapped.Kind() == tree.Object {
		return wrapped
	}
	return requirement
}

// alternativesOf gives at least one. Each flow of an OAuth scheme makes an alternative of its own,
// which is how 1.0 has to write what 0.3 put into one scheme.
func alternativesOf(holder tree.Value, schemes map[string]*scheme) []alternative {
	var alternatives []alternative
	for requirement := range requirementsIn(holder).Items() {
		choices := []alternative{{v: requirement}}
		for name, scopes := range schemesIn(requirement).Members() {
			choices = withEach(choices, waysTo(name, schemes), scopesIn(scopes))
		}
		alternatives = append(alternatives, choices...)
	}
	if alternatives == nil {
		return []alternative{{}}
	}
	return alternatives
}

func withEach(choices []alternative, ways []say.Text, scopes []string) []alternative {
	var longer []alternative
	for _, choice := range choices {
		for _, way := range ways {
			longer = append(longer, alternative{slices.Concat(choice.needs, []need{{way, scopes}}), choice.v})
		}
	}
	return longer
}

func scopesIn(v tree.Value) []string {
	var scopes []string
	for scope := range cmp.Or(v.Get("list"), v).Items() {
		scopes = append(scopes, scope.Str())
	}
	slices.Sort(scopes)
	return scopes
}

func (n need) isMetBy(held need) bool {
	for _, scope := range n.scopes {
		if _, found := slices.BinarySearch(held.scopes, scope); !found {
			return false
		}
	}
	return n.way == held.way || n.way == withoutPKCE(held.way)
}

// admitted reports whether a client that holds these credentials meets one of the alternatives.
func admitted(held []need, alternatives []alternative) bool {
	return slices.ContainsFunc(alternatives, func(a alternative) bool {
		return !slices.ContainsFunc(a.needs, func(n need) bool { return !slices.ContainsFunc(held, n.isMetBy) })
	})
}

func (c *comparison) security() {
	c.oldSchemes, c.newSchemes = schemesOf(c.before), schemesOf(c.after)
	c.oldAccess = alternativesOf(c.before, c.oldSchemes)
	c.access(c.before, c.after, theAgent, []alternative{{}})
	c.declaredSchemes()
}

// skillSecurity takes a skill's clients to hold what the old card demanded of everyone, too.
func (c *comparison) skillSecurity(before, after tree.Value, owner say.Text) {
	if !requirementsIn(before).IsEmpty() || !requirementsIn(after).IsEmpty() {
		c.access(before, after, owner, c.oldAccess)
	}
}

// access compares the requirements of a card or a skill, whose clients hold one of alsoHeld as well.
func (c *comparison) access(before, after tree.Value, owner say.Text, alsoHeld []alternative) {
	was, is := alternativesOf(before, c.oldSchemes), alternativesOf(after, c.newSchemes)
	at := place{was: requirementsIn(before), is: requirementsIn(after), holder: after, name: "securityRequirements"}
	for _, old := range was {
		shutOut := slices.IndexFunc(alsoHeld, func(also alternative) bool { return !admitted(slices.Concat(old.needs, also.needs), is) })
		if shutOut < 0 {
			continue
		}
		held := slices.Concat(old.needs, alsoHeld[shutOut].needs)
		if held == nil {
			c.breaks(at, nowDemands, owner, anyOf(is))
		} else {
			c.breaks(at.lacking(old.v), notEnough, owner, anyOf(is), allOf(held))
		}
	}
	for _, current := range is {
		switch {
		case admitted(current.needs, was):
		case current.needs == nil:
			c.notes(at, nowOpen, owner)
		default:
			c.notes(place{is: current.v}, nowAdmits, owner, allOf(current.needs))
		}
	}
}

// mostNamed bounds the alternatives, and the credentials of each, that a message spells out.
const mostNamed = 3

func anyOf(alternatives []alternative) say.Text {
	var texts []say.Text
	for _, a := range alternatives[:min(len(alternatives), mostNamed+1)] {
		texts = append(texts, allOf(a.needs))
	}
	return join(texts, say.T("%s, or %s", "%s；或 %s"))
}

func allOf(needs []need) say.Text {
	const longestWay, mostScopes = 240, 40
	var texts []say.Text
	for _, n := range needs[:min(len(needs), mostNamed+1)] {
		way := say.T(say.ClipTo(n.way.En, longestWay), say.ClipTo(n.way.Zh, longestWay))
		if n.scopes != nil {
			way = withScopes.With(way, say.Clip(strings.Join(n.scopes[:min(len(n.scopes), mostScopes)], ", ")))
		}
		texts = append(texts, way)
	}
	return join(texts, say.T("%s and %s", "%s 加 %s"))
}

func join(texts []say.Text, pair say.Text) say.Text {
	joined := texts[0]
	for i, next := range texts[1:] {
		if i+1 == mostNamed {
			return pair.With(joined, "…")
		}
		joined = pair.With(joined, next)
	}
	return joined
}
