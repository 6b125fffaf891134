// Package diff tells which changes to an Agent Card break the clients of the card before it.
// Each card may be of any version, since both are read for what they promise and demand.
package diff

import (
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Change is one difference between the cards.
type Change struct {
	Breaking bool
	Message  string
	// Span and Pointer say where it is in the new card. For what is gone, that is what held it.
	Span    text.Span
	Pointer string
	// OldSpan and OldPointer say where it was in the old card, and are zero for what is new.
	OldSpan    text.Span
	OldPointer string
}

// Result lists the first changes of each kind, and counts all.
type Result struct {
	Breaking, Compatible           []Change
	BreakingCount, CompatibleCount int
}

type comparison struct {
	Result
	before, after tree.Value
	lang          say.Lang
	// The schemes of each card, and the requirements that hold for all its skills.
	oldSchemes, newSchemes map[string]*scheme
	oldAccess              []alternative
}

// Cards compares two cards.
func Cards(before, after tree.Value, lang say.Lang) Result {
	c := comparison{before: before, after: after, lang: lang}
	c.interfaces()
	c.capabilities()
	c.extensions()
	c.security()
	defaults := c.defaultModes()
	c.skills(defaults)
	c.signatures()
	c.otherMembers(before, after, say.T("The card", "名片"), judgedInCard)
	return c.Result
}

// place is a member in both cards. In the new one it may be missing from its holder.
type place struct {
	was, is tree.Value
	holder  tree.Value
	name    string
}

// member is the place of a member of one name.
func member(before, after tree.Value, name string) place {
	return place{was: before.Get(name), is: after.Get(name), holder: after, name: name}
}

func (c *comparison) breaks(at place, message say.Text, args ...any) {
	c.BreakingCount++
	if c.BreakingCount <= rule.MaxFindings {
		change := c.change(at, message, args)
		change.Breaking = true
		c.Breaking = append(c.Breaking, change)
	}
}

func (c *comparison) notes(at place, message say.Text, args ...any) {
	c.CompatibleCount++
	if c.CompatibleCount <= rule.MaxFindings {
		c.Compatible = append(c.Compatible, c.change(at, message, args))
	}
}

func (c *comparison) change(at place, message say.Text, args []any) Change {
	change := Change{Message: message.In(c.lang, args...)}
	switch {
	case at.is.Exists():
		change.Span, change.Pointer = mark(at.is), c.after.PointerTo(at.is)
	case at.holder.Exists():
		change.Span, change.Pointer = mark(at.holder), pointerBelow(c.after.PointerTo(at.holder), at.name)
	default:
		change.Span = rule.Opening(c.after)
	}
	if at.was.Exists() {
		change.OldSpan, change.OldPointer = mark(at.was), c.before.PointerTo(at.was)
	}
	return change
}

// mark is a scalar's span, or where an object or list begins.
func mark(v tree.Value) text.Span {
	switch {
	case v.Kind() < tree.Array:
		return rule.SpanOf(v)
	case v.Key().Exists():
		return rule.SpanOf(v.Key())
	}
	return rule.Opening(v)
}

// listing is the items of a list, each under a key. Of several with one key the first counts.
type listing struct {
	keys  []string
	items map[string]tree.Value
}

func (l *listing) add(key string, item tree.Value) {
	if l.items == nil {
		l.items = map[string]tree.Value{}
	}
	if !l.items[key].Exists() {
		l.keys, l.items[key] = append(l.keys, key), item
	}
}

func (l *listing) has(key string) bool { return l.items[key].Exists() }

func listedBy(list tree.Value, name string) listing {
	var l listing
	for item := range list.Items() {
		l.add(item.Get(name).Str(), item)
	}
	return l
}

func membersOf(object tree.Value) listing {
	var l listing
	for name, v := range object.Members() {
		l.add(name, v)
	}
	return l
}

// lacking is the place of a list, for an item that only the old card's has.
func (p place) lacking(item tree.Value) place {
	p.was = item
	return p
}
