package signature

import "github.com/a2aplayground/a2a-playground/core/internal/say"

// form is one of the payloads that signers really make of a card.
type form struct {
	name string
	// keepsDefaults is set if values such as "required": false stay.
	keepsDefaults bool
	// prunes is set if unknown members and empty values go.
	prunes bool
	// dropsSchemes is set if securitySchemes goes.
	dropsSchemes bool
	// pydantic is set if the card is read as 0.3, without the values that Python's model would fill in.
	pydantic bool
	// asciiOnly is set if the text is what Python's json.dumps writes.
	asciiOnly bool
	// whole is said of a match that leaves nothing unsigned, and partly of any other.
	whole, partly say.Text
}

var (
	escapedByPython = say.T(
		"The Python SDK signed this card with non-ASCII text written as \\uXXXX, or whole numbers as 1.0. The card is unchanged, but clients in other languages will refuse it. Sign the card's RFC 8785 form instead: UTF-8 with nothing escaped, as the rfc8785 package writes it.",
		"Python SDK 签名时把非 ASCII 文本写成了 \\uXXXX，或把整数写成了 1.0。名片没有被改动，但其他语言的客户端会拒绝此签名。请改为对名片的 RFC 8785 形式（不转义的 UTF-8，可用 rfc8785 包生成）签名。")
	prunedBySDK = say.T(
		"The signature covers only part of the card: the JS and Python SDKs leave out empty and unknown members, so anyone could have added or changed those. Remove them from the card or give them a value, and sign again.",
		"签名只覆盖了名片的一部分：JS 和 Python SDK 会略去空值和未知成员，任何人都可能添加或修改过这些内容。请从名片中删除它们或为它们赋值，然后重新签名。")
)

// forms are tried in this order, so that a payload is named for the first form that gives it.
var forms = []*form{
	{
		name:  "spec",
		whole: say.T("The signature covers the card in the specification's canonical form.", "签名覆盖了按规范整理后的名片。"),
	},
	{
		name: "as-served", keepsDefaults: true,
		whole: say.T(
			"The signature covers the card as served, default values included. Clients that remove those, as the specification asks, will refuse it. Remove them before signing.",
			"签名覆盖的是原样的名片，包括其中的默认值。按规范去除默认值的客户端会拒绝此签名。请在签名前去除它们。"),
	},
	{name: "pruned", prunes: true, partly: prunedBySDK},
	{
		name: "without-schemes", prunes: true, dropsSchemes: true,
		partly: say.T(
			"The signature leaves out the security schemes, as the JS SDK does when it is given its typed card, so anyone could have changed where credentials go. Sign AgentCard.toJSON(card) instead.",
			"签名没有覆盖安全方案，JS SDK 对带类型的名片对象签名时就会如此，因此任何人都可能改过凭据的去向。请改为对 AgentCard.toJSON(card) 签名。"),
	},
	{
		name: "ascii-escaped", prunes: true, asciiOnly: true,
		whole: escapedByPython,
		partly: say.T("%s %s", "%s%s").With(prunedBySDK, say.T(
			"The Python SDK also wrote non-ASCII text as \\uXXXX, or whole numbers as 1.0, which clients in other languages refuse.",
			"此外，Python SDK 把非 ASCII 文本写成了 \\uXXXX，或把整数写成了 1.0，其他语言的客户端会拒绝此签名。")),
	},
	{
		name: "python-0.3", keepsDefaults: true, prunes: true, pydantic: true, asciiOnly: true,
		whole: escapedByPython,
		partly: say.T(
			"The signature covers only part of the card: the Python SDK for 0.3 leaves out empty and unknown members and its own defaults, so anyone could have added or changed those. Sign the whole card in its RFC 8785 form instead.",
			"签名只覆盖了名片的一部分：0.3 版 Python SDK 会略去空值、未知成员和它自己的默认值，任何人都可能添加或修改过这些内容。请改为对整张名片的 RFC 8785 形式签名。"),
	},
}
