package core

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/signature"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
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

// PlanVerification prepares to verify the card in a paste with a JWKS, a JWK or public keys in PEM.
func PlanVerification(card, keys []byte, lang Lang) *VerificationPlan {
	keys, _ = Decode(keys)
	card, _ = Decode(card)
	return signature.Prepare(text.View(card), text.View(keys), time.Now(), lang)
}

// IsKey reports whether a text is a JWKS, a JWK or PEM, public or private.
func IsKey(paste []byte) bool { return signature.IsKey(text.View(paste)) }
