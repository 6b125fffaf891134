package diff

import (
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var capabilities = []struct {
	name string
	// oldName is the member of a 0.3 card that says the same, if it is elsewhere.
	oldName      string
	lost, gained say.Text
}{
	{
		name:   "streaming",
		lost:   say.T("Streaming is no longer offered, so clients that stream or subscribe are refused.", "不再提供流式传输，使用流式调用或订阅的客户端会被拒绝。"),
		gained: say.T("Streaming is now offered.", "现在提供流式传输。"),
	},
	{
		name:   "pushNotifications",
		lost:   say.T("Push notifications are no longer offered, so clients that register a webhook are refused.", "不再提供推送通知，注册 Webhook 的客户端会被拒绝。"),
		gained: say.T("Push notifications are now offered.", "现在提供推送通知。"),
	},
	{
		name: "extendedAgentCard", oldName: "supportsAuthenticatedExtendedCard",
		lost:   say.T("The extended card is no longer offered, so clients that ask for it are refused.", "不再提供扩展名片，请求它的客户端会被拒绝。"),
		gained: say.T("An extended card is now offered.", "现在提供扩展名片。"),
	},
}

func (c *comparison) capabilities() {
	before, after := c.before.Get("capabilities"), c.after.Get("capabilities")
	judged := []string{"extensions"}
	for _, capability := range capabilities {
		judged = append(judged, capability.name)
		at := member(before, after, capability.name)
		if capability.oldName != "" {
			at.was, at.is = eitherTrue(at.was, c.before.Get(capability.oldName)), eitherTrue(at.is, c.after.Get(capability.oldName))
		}
		switch {
		case at.was.IsTrue() && !at.is.IsTrue():
			c.breaks(at, capability.lost)
		case !at.was.IsTrue() && at.is.IsTrue():
			c.notes(at, capability.gained)
		}
	}
	c.otherMembers(before, after, say.T("The list of capabilities", "能力列表"), judged)
}

func eitherTrue(usual, other tree.Value) tree.Value {
	if other.IsTrue() && !usual.IsTrue() {
		return other
	}
	return usual
}

var (
	extensionGone     = say.T("The extension %s is gone, so clients that rely on it lose what it did.", "扩展 %s 已被移除，依赖它的客户端将失去相应功能。")
	extensionRequired = say.T("The extension %s is now required, so clients that do not ask for it are refused.", "扩展 %s 现在是必需的，未声明它的客户端会被拒绝。")
	extensionOptional = say.T("The extension %s is no longer required.", "扩展 %s 不再是必需的。")
	extensionAdded    = say.T("There is a new optional extension, %s.", "新增了可选扩展 %s。")
	theExtension      = say.T("The extension %s", "扩展 %s ")
)

func (c *comparison) extensions() {
	list := member(c.before.Get("capabilities"), c.after.Get("capabilities"), "extensions")
	was, is := listedBy(list.was, "uri"), listedBy(list.is, "uri")
	for _, uri := range was.keys {
		if !is.has(uri) {
			c.breaks(list.lacking(was.items[uri]), extensionGone, say.Quote(uri))
		}
	}
	for _, uri := range is.keys {
		before, after := was.items[uri], is.items[uri]
		required := member(before, after, "required")
		switch {
		case required.is.IsTrue() && !required.was.IsTrue():
			c.breaks(required, extensionRequired, say.Quote(uri))
		case !before.Exists():
			c.notes(place{is: after}, extensionAdded, say.Quote(uri))
		case required.was.IsTrue() && !required.is.IsTrue():
			c.notes(required, extensionOptional, say.Quote(uri))
		}
		if before.Exists() {
			c.otherMembers(before, after, theExtension.With(say.Quote(uri)), []string{"required"})
		}
	}
}
