package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/signature"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Signatures are verified in two steps, since core holds no cryptography: it plans the trials, the
// caller's library does the arithmetic of each, and the plan concludes from the outcomes.
type (
	// VerificationPlan holds the Trials, and Conclude gives the verdict from their outcomes.
	VerificationPlan = signature.Plan
	// SignatureTrial asks whether a signature signs an input with a key.
	SignatureTrial = signature.Trial
	// Verification is the verdict on a card's signatures.
	Verification = signature.Verification
	// SignatureResult is the verdict on one of them.
	SignatureResult = signature.SignatureResult
)

var (
	noCard       = say.T("No Agent Card was found in the text. Check it to see why.", "文本中没有找到名片。请先检查文本以了解原因。")
	severalCards = say.T("The text holds several cards. Verify one at a time.", "文本中有多份名片，请逐一验证。")
)

// PlanVerification prepares to verify the card in a paste with a JWKS, a JWK or public keys in PEM.
func PlanVerification(card, keys []byte, lang Lang) *VerificationPlan {
	plan, cards := signature.Refuse(noCard, lang), 0
	keys, _ = Decode(keys)
	card, _ = Decode(card)
	eachCard(card, func(v tree.Value, _ model.Version) {
		if cards++; cards == 1 {
			plan = signature.Prepare(v, text.View(keys), lang)
		} else {
			plan = signature.Refuse(severalCards, lang)
		}
	})
	return plan
}
