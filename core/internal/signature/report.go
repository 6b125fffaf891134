package signature

import (
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// These rules need a key, so they have no examples that a check alone could run.
var (
	failedSignature = rule.Declare(rule.Rule{
		ID: "failed-signature", Severity: rule.Error, Spec: "8.4.3", Firm: true,
		Title: say.T("The key verifies no signature", "密钥未能验证任何签名"),
		Why: say.T("The playground reports this when you have given it a key. Either the card changed after signing, another key signed it, or the key may no longer be used. A client that verifies will refuse the card.",
			"提供密钥后，演练场才会报告此问题。可能是名片在签名后被修改过、签名用的是另一个密钥，或该密钥已不可使用。会验证签名的客户端将拒绝此名片。"),
	})
	weakSignature = rule.Declare(rule.Rule{
		ID: "weak-signature", Severity: rule.Warning, Spec: "8.4.3",
		Title: say.T("A signature that does not vouch for the card everywhere", "并非处处可信的签名"),
		Why: say.T("The playground reports this when you have given it a key. The signature covers only part of the card, is in a form that other clients refuse, is not for this key, or fails beside another that verifies.",
			"提供密钥后，演练场才会报告此问题。该签名只覆盖了名片的一部分、采用了其他客户端会拒绝的形式、与此密钥不对应，或在另一个签名通过时自身未通过。"),
	})
)

// Replaced is the rule whose findings those of Report take the place of.
var Replaced = unverifiedSignature

// Tried reports whether keys were held against a card's signatures. It takes nil.
func (v *Verification) Tried() bool { return v != nil && v.Problem == "" }

// Report adds the outcomes to a check of the same paste. It takes nil.
func (v *Verification) Report(pass *rule.Pass) {
	if !v.Tried() {
		return
	}
	passed := v.Passed()
	for _, result := range v.Signatures {
		broken := weakSignature
		switch {
		case result.malformed, result.Form == forms[0].name, passed && result.Status == NoKey:
			continue
		case result.Status == Failed && !passed:
			broken = failedSignature
		}
		pass.For(broken).AtPlace(result.place, say.T("%s", "%s"), result.Message)
	}
}
