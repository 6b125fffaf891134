package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/preview"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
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
	SignatureResult = signature.Result
)

var (
	noCard       = say.T("No Agent Card was found in the text. Check it to see why.", "文本中没有找到智能体名片。请先检查文本以了解原因。")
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

// AppendPreview appends the first card of a paste as a client sees it, or null if there is none.
func AppendPreview(out, paste []byte, lang Lang) []byte {
	w := &jsonout.Writer{Out: out}
	eachCard(paste, func(v tree.Value, version model.Version) {
		if len(w.Out) == len(out) {
			preview.Read(v, version, lang).Write(w)
		}
	})
	if len(w.Out) == len(out) {
		w.Null()
	}
	return w.Out
}

// eachCard visits the cards of a paste in any form.
func eachCard(paste []byte, visit func(tree.Value, model.Version)) {
	if len(paste) > MaxInput {
		return
	}
	// A client reads the outermost object, so a signed card that is hidden in it must not pass for it.
	whole := tree.Read(text.View(paste))
	if t, _ := identify.Type(whole); t == model.AgentCard || whole.Get("signatures").Exists() {
		visit(whole, identify.Version(whole, model.AgentCard))
		return
	}
	check.Paste(text.View(paste), &rule.Findings{}, check.Config{Visit: func(doc *identify.Document) {
		if t := doc.PayloadType; t != nil && t.Message != nil && t.Message.Name == model.AgentCard.Name && doc.Payload.Kind() == tree.Object {
			visit(doc.Payload, doc.Version)
		}
	}})
}
