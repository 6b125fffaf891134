package upgrade

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	serverMustFollow = say.T(
		"The card now declares A2A 1.0 on each interface. Publish it only once the server speaks 1.0 too.",
		"名片的每个接口现在都声明 A2A 1.0。请等服务端也支持 1.0 之后再发布。")
	signAgain = say.T(
		"The card has changed, so its signatures no longer match. Sign it again.",
		"名片内容已改变，原有签名不再有效，请重新签名。")
)

func (u *upgrader) card(v tree.Value) {
	since := len(u.Edits)
	f, interfaces := u.open(v, model.OldCard), findInterfaces(v)
	capabilities, schemes := v.Find("capabilities"), v.Find("securitySchemes")
	extended := v.Find("supportsAuthenticatedExtendedCard")
	moves := capabilities.Kind() == tree.Object && !capabilities.Find("extendedAgentCard").Exists()
	// The requirements may come first, and they need the names of the schemes.
	u.nameCopies(schemes)
	u.filter(v, func(name string, member tree.Value) bool {
		switch {
		case interfaces.holds(member):
			return u.interfaces(v, interfaces, member)
		case member == extended:
			return !moves && u.extendedFlag(v, extended, capabilities)
		case member == capabilities && moves && extended.IsSet():
			flag := layoutOf(v).member("extendedAgentCard", extended.Raw())
			u.filter(member, u.open(member, model.OldCapabilities).member, flag)
		case member == schemes && member.Kind() == tree.Object:
			if name != "securitySchemes" {
				f.rename(member, model.OldCard.Field("securitySchemes"))
			}
			u.schemes(member)
		default:
			return f.member(name, member)
		}
		return true
	})
	if len(u.Edits) > since && !v.Get("signatures").IsEmpty() {
		u.lose(signAgain)
	}
}

// extendedFlag deals with a supportsAuthenticatedExtendedCard that cannot simply move into
// capabilities, and returns whether a member stays in its place.
func (u *upgrader) extendedFlag(card, flag, capabilities tree.Value) bool {
	now := capabilities.Find("extendedAgentCard")
	switch {
	case !flag.IsSet() || now.Raw() == flag.Raw():
		return false
	case !capabilities.Exists():
		u.edit(text.Replace(extent(flag), layoutOf(card).member("capabilities", `{"extendedAgentCard":`+flag.Raw()+"}")))
	case now.Exists():
		u.lose(bothSpellings.With(flag.Key().Raw(), "extendedAgentCard"))
	}
	return true
}
