package upgrade

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// oldInterfaces are the members of a 0.3 card that supportedInterfaces replaces.
type oldInterfaces struct {
	url, transport, version, more tree.Value
	// declared is a supportedInterfaces that the card has already.
	declared tree.Value
}

func findInterfaces(card tree.Value) oldInterfaces {
	return oldInterfaces{
		card.Find("url"), card.Find("preferredTransport"), card.Find("protocolVersion"),
		card.Find("additionalInterfaces"), card.Find("supportedInterfaces"),
	}
}

func (o oldInterfaces) holds(member tree.Value) bool {
	return member == o.url || member == o.transport || member == o.version || member == o.more || member == o.declared
}

// home is the member that becomes supportedInterfaces.
func (o oldInterfaces) home() tree.Value {
	if o.more.Kind() == tree.Array && !o.more.IsEmpty() {
		return o.more
	}
	return cmp.Or(o.url, o.transport, o.version, o.more)
}

func (o oldInterfaces) binding() string {
	if !o.transport.IsSet() || o.transport.Raw() == `""` {
		return jsonout.Quote(model.JSONRPC)
	}
	return o.transport.Raw()
}

// preferred is the JSON of the interface that the card's own members describe.
func (o oldInterfaces) preferred() string {
	return jsonout.Build(func(w *jsonout.Writer) {
		if o.url.Exists() {
			w.Name("url").Raw(o.url.Raw())
		}
		w.Name("protocolBinding").Raw(o.binding())
		w.Name("protocolVersion").String(model.V1.Number())
	})
}

// isPreferred reports whether an additional interface repeats the preferred one, as 0.3 advises.
func (o oldInterfaces) isPreferred(item tree.Value) bool {
	preferred := cmp.Or(o.transport.Str(), model.JSONRPC)
	binding := cmp.Or(item.Find("transport"), item.Find("protocolBinding")).Str()
	return item.Get("url").Str() == o.url.Str() &&
		cmp.Or(model.CoreBinding(binding), binding) == cmp.Or(model.CoreBinding(preferred), preferred)
}

// interfaces upgrades one of the members that o holds, and returns whether it stays.
func (u *upgrader) interfaces(card tree.Value, o oldInterfaces, member tree.Value) bool {
	switch {
	case !o.declared.IsEmpty():
		// Such a card keeps its 0.3 members on purpose, for older clients.
		return true
	case member == o.declared:
		return !o.home().Exists()
	case member != o.home():
		return member == o.more && member.IsSet() && member.Kind() != tree.Array
	case member == o.more && member.Kind() == tree.Array && !member.IsEmpty():
		u.edit(member.Rename("supportedInterfaces"))
		u.interfaceList(o)
	case member == o.more:
		return true
	default:
		u.edit(text.Replace(extent(member), layoutOf(card).member("supportedInterfaces", "["+o.preferred()+"]")))
	}
	u.note(serverMustFollow)
	return true
}

// interfaceList upgrades the additional interfaces, and puts the preferred one first.
func (u *upgrader) interfaceList(o oldInterfaces) {
	var repeat tree.Value
	for item := range o.more.Items() {
		if o.url.IsSet() && o.isPreferred(item) {
			repeat = item
			break
		}
	}
	l, first := layoutOf(o.more), o.more.First()
	upgrade := func(item tree.Value) { u.value(item, model.ObjectOf(model.OldInterface)) }
	switch {
	case repeat == first || !o.url.IsSet():
	case repeat.Exists():
		u.edit(text.Insert(first.Span().From, u.render(repeat, func() { upgrade(repeat) })+l.comma()))
	case first.Kind() == tree.Object && layoutOf(first).step() == "":
		u.edit(text.Insert(first.Span().From, layout{colon: l.colon}.spaced(o.preferred())+l.comma()))
	default:
		u.edit(text.Insert(first.Span().From, l.spaced(o.preferred())+l.comma()))
	}
	u.filter(o.more, func(_ string, item tree.Value) bool {
		moved := item == repeat && item != first
		if !moved {
			upgrade(item)
		}
		return !moved
	})
}

func (u *upgrader) cardInterface(v tree.Value) {
	var added []string
	if !v.Find("protocolVersion").Exists() {
		added = append(added, layoutOf(v).member("protocolVersion", jsonout.Quote(model.V1.Number())))
	}
	u.filter(v, u.open(v, model.OldInterface).member, added...)
}
