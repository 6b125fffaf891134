package signature

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Status is the verdict on one signature.
type Status string

// The statuses. Only Verified is a pass.
const (
	Verified Status = "verified"
	Partial  Status = "partial"
	Failed   Status = "failed"
	NoKey    Status = "no-key"
)

var (
	mismatch = say.T(
		"The signature does not match: the card changed after signing, or another key signed it.",
		"签名不匹配：名片在签名后被修改过，或签名使用的是另一个密钥。")
	matched = map[string]say.Text{
		formSpec: say.T("The signature covers the card in the specification's canonical form.", "签名覆盖了按规范整理后的名片。"),
		formAsServed: say.T(
			"The signature covers the card as served, default values included. Clients that remove those, as the specification asks, will refuse it.",
			"签名覆盖的是原样的名片，包括其中的默认值。按规范去除默认值的客户端会拒绝此签名。"),
		formPruned: say.T(
			"The signature covers only part of the card: the JS SDK leaves out empty and unknown members, so anyone could have added or changed those.",
			"签名只覆盖了名片的一部分：JS SDK 会略去空值和未知成员，任何人都可能添加或修改过这些内容。"),
	}
	privateJWK = say.T(
		"%s The key that you gave includes its private half; keep that secret.",
		"%s所给密钥包含私钥部分，请注意保密。")
)

// SignatureResult is the verdict on one signature.
type SignatureResult struct {
	Alg    string `json:"alg"`
	Kid    string `json:"kid"`
	Status Status `json:"status" ts:"'verified' | 'partial' | 'failed' | 'no-key'"`
	// Form names the payload that matched: spec, as-served, pruned, or "".
	Form string `json:"form"`
	// Uncovered points to the members that a partial signature leaves unsigned.
	Uncovered []string `json:"uncovered"`
	// JKU is where the header says that the keys are. It is never fetched.
	JKU     string `json:"jku"`
	Message string `json:"message"`
	// Canonical is the payload that matched or, if none did, that of the specification.
	Canonical string `json:"canonical"`
}

// Verification is the verdict on a card's signatures, in the card's order.
type Verification struct {
	Signatures []SignatureResult `json:"signatures"`
	// Problem says why nothing could be tried, or is "".
	Problem string `json:"problem"`
}

// Conclude gives the verdict. outcomes[i] says whether trial i verified; one that is missing did not.
func (p *Plan) Conclude(outcomes []bool) *Verification {
	v := &Verification{slices.Clone(p.verdict.Signatures), p.verdict.Problem}
	for i, trial := range p.Trials[:min(len(p.Trials), len(outcomes))] {
		result := &v.Signatures[trial.result]
		if !outcomes[i] || result.Form != "" {
			continue
		}
		message := matched[trial.payload.form]
		if trial.private {
			message = privateJWK.With(message)
		}
		result.Status, result.Form, result.Message = Verified, trial.payload.form, message.In(p.lang)
		result.Canonical, result.Uncovered = trial.payload.text, trial.payload.uncovered
		if result.Form == formPruned {
			result.Status = Partial
		}
	}
	return v
}

// Passed reports whether a signature covers the whole card.
func (v *Verification) Passed() bool {
	return slices.ContainsFunc(v.Signatures, func(r SignatureResult) bool { return r.Status == Verified })
}
