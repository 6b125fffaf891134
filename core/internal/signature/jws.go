package signature

import (
	"encoding/base64"
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	notBase64URL = say.T(
		"%q must be base64url without padding: only letters, digits, - and _.",
		"%q 必须是不带填充的 base64url，只能包含字母、数字、- 和 _。")
	headerNotObject = say.T(
		"\"protected\" must decode to a JSON object that names each member once, but it decodes to %s.",
		"“protected”解码后必须是成员不重复的 JSON 对象，实际为 %s。")
	noAlgorithm = say.T(
		"The protected header names no \"alg\". Name the algorithm, such as ES256.",
		"受保护的头缺少“alg”。请写明算法，如 ES256。")
	unsafeAlgorithm = say.T(
		"The algorithm %s cannot show who wrote a public card. Sign with a private key, for example with ES256.",
		"算法 %s 无法证明公开名片出自何人。请使用私钥签名，例如 ES256。")
	criticalExtension = say.T(
		"The header has \"crit\", which obliges a client to refuse the signature, as A2A defines no JWS extension. Sign without it.",
		"头中含有“crit”，而 A2A 没有定义任何 JWS 扩展，客户端必须拒绝此签名。请去掉它后重新签名。")
	inBothHeaders = say.T(
		"%s is in both the protected and the unprotected header, which JWS forbids. Remove it from \"header\".",
		"%s 同时出现在受保护和不受保护的头中，JWS 不允许这样做。请将它从“header”中删除。")
	wrongLength = say.T(
		"An %s signature has %d bytes, but this one has %d. It is cut off, or in DER instead of the two bare numbers.",
		"%s 签名应为 %d 字节，实际为 %d 字节。它可能被截断，或使用了 DER 编码而不是直接拼接的两个数。")
)

// jws is one entry of a card's signatures.
type jws struct {
	protected, signature tree.Value
	// header is the protected header, decoded.
	header tree.Value
	alg    string
	bytes  []byte
	// flaw says why no key could verify it, and flawed is the value at fault.
	flaw   say.Text
	flawed tree.Value
}

func decodeBase64URL(s string) ([]byte, bool) {
	decoded, err := base64.RawURLEncoding.DecodeString(s)
	return decoded, err == nil && !strings.ContainsAny(s, "\r\n")
}

func readJWS(entry tree.Value) *jws {
	j := &jws{protected: entry.Get("protected"), signature: entry.Get("signature")}
	j.flawed, j.flaw = j.readHeader(entry.Get("header"))
	if j.sound() {
		j.flawed, j.flaw = j.signature, j.readBytes()
	}
	return j
}

func (j *jws) sound() bool { return j.flaw == say.Text{} }

func (j *jws) readHeader(unprotected tree.Value) (tree.Value, say.Text) {
	decoded, ok := decodeBase64URL(j.protected.Str())
	if !ok {
		return j.protected, notBase64URL.With("protected")
	}
	j.header = tree.Read(text.View(decoded))
	if j.header.Kind() != tree.Object || !jsontext.Value(decoded).IsValid() {
		return j.protected, headerNotObject.With(say.Quote(text.View(decoded)))
	}
	j.alg = usualName(j.header.Get("alg").Str())
	switch {
	case j.alg == "":
		return j.protected, noAlgorithm
	case strings.EqualFold(j.alg, "none") || strings.HasPrefix(j.alg, "HS"):
		return j.protected, unsafeAlgorithm.With(say.Quote(j.alg))
	case j.header.Get("crit").Exists() || unprotected.Get("crit").Exists():
		return j.protected, criticalExtension
	}
	signed := map[string]bool{}
	for name := range j.header.Members() {
		signed[name] = true
	}
	for name, member := range unprotected.Members() {
		if signed[name] {
			return member.Key(), inBothHeaders.With(say.Quote(name))
		}
	}
	return tree.Value{}, say.Text{}
}

func (j *jws) readBytes() say.Text {
	decoded, ok := decodeBase64URL(j.signature.Str())
	if !ok {
		return notBase64URL.With("signature")
	}
	j.bytes = decoded
	if kind := algorithms[j.alg]; kind != nil && kind != rsa && len(j.bytes) != 2*kind.size {
		return wrongLength.With(j.alg, 2*kind.size, len(j.bytes))
	}
	return say.Text{}
}
