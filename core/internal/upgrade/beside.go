package upgrade

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var serverMustSpeakBoth = say.T(
	"The card now lists each interface for A2A 1.0 and for 0.3, and keeps the members that 0.3 clients read. Publish it only once the server speaks both.",
	"名片现在为每个接口同时声明 A2A 1.0 和 0.3，并保留了 0.3 客户端读取的成员。请等服务端同时支持两个版本之后再发布。")

// Beside upgrades a card, or a part of one, for clients of both versions: what 0.3 reads stays,
// and what 1.0 reads is added.
func Beside(v tree.Value, old *model.Type) Result {
	upgraded := Value(v, old)
	now := tree.Read(text.Apply(v.Source().Text, v.Span(), upgraded.Edits))
	var u upgrader
	u.addMissing(v, now)
	if old.Message == model.OldCard {
		u.claimOldVersion(v.Get("protocolVersion"))
	}
	u.Lossy = upgraded.Lossy
	removed := historyGone.With(say.Clip(v.Find("capabilities").Find("stateTransitionHistory").Raw()))
	u.Notes = slices.DeleteFunc(upgraded.Notes, func(note say.Text) bool { return note == removed })
	if i := slices.Index(u.Notes, serverMustFollow); i >= 0 {
		u.Notes[i] = serverMustSpeakBoth
	}
	return u.finish()
}

// RequirementsBeside returns the edit that repeats an object's 0.3 requirements in the 1.0 shape.
func RequirementsBeside(security, object tree.Value) []text.Edit {
	var u upgrader
	l := layoutOf(object)
	now := u.render(security, func() { u.requirements(security) })
	return []text.Edit{text.Insert(security.Span().To, l.comma()+`"securityRequirements"`+l.colon+now)}
}

// claimOldVersion corrects a card that claimed a later version than its shape had.
func (u *upgrader) claimOldVersion(claim tree.Value) {
	if model.MinorVersion(claim.Str()) == model.V1.Number() {
		u.edit(claim.SetString("0.3.0"))
	}
}

// addMissing gives a value, at every depth, the members that only its upgraded form has.
func (u *upgrader) addMissing(v, now tree.Value) {
	if v.Raw() == now.Raw() || v.Kind() != now.Kind() {
		return
	}
	items := slices.Collect(v.Items())
	for i, item := range slices.Collect(now.Items()) {
		if i < len(items) {
			u.addMissing(items[i], item)
		}
	}
	members := map[string]tree.Value{}
	for name, member := range v.Members() {
		members[name] = member
	}
	var added []string
	for name, member := range now.Members() {
		own := members[name]
		switch {
		case !own.Exists():
			added = append(added, member.Key().Raw()+v.Colon()+forBothVersions(member, now))
		case name == "supportedInterfaces" && own.IsEmpty():
			u.edit(own.Replace(forBothVersions(member, now)))
		default:
			u.addMissing(own, member)
		}
	}
	if added != nil {
		u.filter(v, keepAll, added...)
	}
}

func keepAll(string, tree.Value) bool { return true }

// forBothVersions returns the text of a new member of an object, with what 0.3 needs in it.
func forBothVersions(member, object tree.Value) string {
	var u upgrader
	return u.render(member, func() {
		switch {
		case member.Key().Str() == "supportedInterfaces":
			u.repeatForOldVersion(member)
		case object.Key().Str() == "securitySchemes":
			// The scheme took over one flow of another, and a 0.3 client refuses a card with a scheme that has no type.
			l := layoutOf(member)
			flows := member.First().Get("flows").Raw()
			u.filter(member, keepAll, l.member("type", `"oauth2"`), l.member("flows", flows))
		}
	})
}

func (u *upgrader) repeatForOldVersion(interfaces tree.Value) {
	var repeats []string
	for entry := range interfaces.Items() {
		if version := entry.Find("protocolVersion"); version.Raw() == jsonout.Quote(model.V1.Number()) {
			repeats = append(repeats, u.render(entry, func() { u.edit(version.SetString(model.V03.Number())) }))
		}
	}
	u.filter(interfaces, keepAll, repeats...)
}
