package signature

import (
	"encoding/base64"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func signedWith(header string) *rule.Example {
	return rule.CardWith(`"signatures": [{"protected": "` + base64.RawURLEncoding.EncodeToString([]byte(header)) +
		`", "signature": "` + strings.Repeat("A", 86) + `"}]`)
}

var wellSigned = signedWith(`{"alg":"ES256","typ":"JOSE","kid":"key-1"}`)

var (
	_ = rule.Declare(rule.Rule{
		ID: "invalid-signature", Severity: rule.Error, Spec: "8.4.2",
		Title: say.T("A signature that no key can verify", "任何密钥都无法验证的签名"),
		Why: say.T("Both members of a signature are base64url, and the protected header is a JSON object that names a public-key algorithm. Clients refuse anything else before they look for a key.",
			"签名的两个成员都使用 base64url 编码，受保护的头是写明公钥算法的 JSON 对象。否则客户端在查找密钥之前就会拒绝它。"),
		Bad: signedWith(`{"alg":"none","typ":"JOSE","kid":"key-1"}`), Good: wellSigned,
		Run: rule.On{check.Object(model.AgentCardSignature, reportFlaw)},
	})
	_ = rule.Declare(rule.Rule{
		ID: "missing-key-id", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "8.4.2",
		Title: say.T("A signature that names no key", "未指明密钥的签名"),
		Why: say.T("A client finds the public key by the kid in the protected header.",
			"客户端通过受保护的头中的 kid 查找公钥。"),
		Bad: signedWith(`{"alg":"ES256","typ":"JOSE"}`), Good: wellSigned,
		Run: onSound(reportMissingKeyID),
	})
	_ = rule.Declare(rule.Rule{
		ID: "doubtful-signature-header", Severity: rule.Warning, Spec: "8.4.2",
		Title: say.T("A signature header that clients may not trust", "客户端可能不信任的签名头"),
		Why: say.T("Clients expect the type JOSE, a common algorithm, and a key that they fetch over HTTPS or hold already. A key inside the card proves nothing, since a forger would bring one too.",
			"客户端期望类型为 JOSE、算法常见，并且密钥通过 HTTPS 获取或事先持有。名片自带的密钥不能证明任何事，因为伪造者同样可以附上一个。"),
		Bad: signedWith(`{"alg":"ES256","typ":"JWT","kid":"key-1"}`), Good: wellSigned,
		Run: onSound(reportDoubtfulHeader),
	})
	unverifiedSignature = rule.Declare(rule.Rule{
		ID: "unverified-signature", Severity: rule.Info, Spec: "8.4.3",
		Title: say.T("A signature that was not verified", "尚未验证的签名"),
		Why: say.T("Checking reads a signature's header only. To learn whether the card is the one that was signed, verify it with the signer's public key.",
			"检查只读取签名的头。要确认名片就是被签名的那一份，请用签名者的公钥验证。"),
		Bad: wellSigned, Good: rule.Show(rule.ValidCard),
		Run: onSound(reportUnverified),
	})
)

var (
	noKeyID = say.T(
		"The protected header has no \"kid\". Name the signing key there, and sign again.",
		"受保护的头缺少“kid”。请在其中写明签名密钥的 ID，然后重新签名。")
	notJOSE = say.T(
		"The protected header should have \"typ\": \"JOSE\".",
		"受保护的头应包含 \"typ\": \"JOSE\"。")
	unknownAlgorithm = say.T(
		"The algorithm %s is not one that can be verified here. Clients commonly take ES256, RS256, PS256 and EdDSA.",
		"此处无法验证算法 %s。客户端普遍支持 ES256、RS256、PS256 和 EdDSA。")
	insecureKeyURL = say.T(
		"The key set at %s is not on HTTPS, so anyone on the way could replace it.",
		"密钥集地址 %s 未使用 HTTPS，途经的任何人都能替换它。")
	ownKey = say.T(
		"The header carries its own key in \"jwk\", which proves nothing. Publish the key apart from the card.",
		"头在“jwk”中自带了密钥，这不能证明任何事。请在名片之外发布密钥。")
	notVerified = say.T(
		"This %s signature was not verified. Verify it with the signer's public key.",
		"此 %s 签名尚未验证。请使用签名者的公钥进行验证。")
)

// onSound is the subject of every signature whose header can be read.
func onSound(run func(p check.Pass, entry tree.Value, j *jws)) rule.On {
	return rule.On{check.Object(model.AgentCardSignature, func(p check.Pass, entry tree.Value) {
		if j := readJWS(entry); j.sound() {
			run(p, entry, j)
		}
	})}
}

func reportFlaw(p check.Pass, entry tree.Value) {
	// A member that is missing, blank or no string is the shape check's to report.
	if j := readJWS(entry); !j.sound() && strings.TrimSpace(j.flawed.Str()) != "" {
		p.At(j.flawed, j.flaw)
	}
}

func reportMissingKeyID(p check.Pass, _ tree.Value, j *jws) {
	if j.header.Get("kid").Str() == "" {
		p.At(j.protected, noKeyID)
	}
}

func reportDoubtfulHeader(p check.Pass, entry tree.Value, j *jws) {
	// Before 1.0, nothing was asked of a header beyond JWS.
	typ := strings.TrimPrefix(strings.ToLower(j.header.Get("typ").Str()), "application/")
	if typ != "jose" && !p.Protocol.Version.Precedes(model.V1) {
		p.At(j.protected, notJOSE)
	}
	if algorithms[j.alg] == nil {
		p.At(j.protected, unknownAlgorithm, say.Quote(j.alg))
		return
	}
	if jku := j.header.Get("jku").Str(); jku != "" && !strings.HasPrefix(strings.ToLower(jku), "https://") {
		p.At(j.protected, insecureKeyURL, say.Quote(jku))
	}
	if j.header.Get("jwk").Exists() || entry.Get("header").Get("jwk").Exists() {
		p.At(j.protected, ownKey)
	}
}

func reportUnverified(p check.Pass, entry tree.Value, j *jws) {
	if algorithms[j.alg] != nil {
		p.At(entry, notVerified, j.alg)
	}
}
