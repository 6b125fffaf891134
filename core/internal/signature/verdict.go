package signature

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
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
	privateJWK = say.T(
		"%s The key that you gave includes its private half; keep that secret.",
		"%s所给密钥包含私钥部分，请注意保密。")
)

// SignatureResult is the verdict on one signature.
type SignatureResult struct {
	Alg    string `json:"alg"`
	Kid    string `json:"kid"`
	Status Status `json:"status" ts:"'verified' | 'partial' | 'failed' | 'no-key'"`
	// Form names the payload that matched, or is "".
	Form string `json:"form"`
	// Uncovered points to the members that a partial signature leaves unsigned.
	Uncovered []string `json:"uncovered"`
	// JKU is where the header says that the keys are. It is never fetched.
	JKU     string `json:"jku"`
	Message string `json:"message"`
	// Canonical is the payload that matched or, if none did, that of the specification.
	Canonical string `json:"canonical"`

	place rule.Place
	// malformed is set if the entry is at fault whatever the key, which a check reports by itself.
	malformed bool
}

// Verification is the verdict on a card's signatures, in the card's order.
type Verification struct {
	// Name and URLs are those of the card that was judged, so that the user sees whom the verdict is about.
	Name       string            `json:"name"`
	URLs       []string          `json:"urls"`
	Signatures []SignatureResult `json:"signatures"`
	// Problem says why nothing could be tried, or is "".
	Problem string `json:"problem"`
}

// Conclude gives the verdict. outcomes[i] says whether trial i verified; one that is missing did not.
func (p *Plan) Conclude(outcomes []bool) *Verification {
	v := p.verdict
	v.Signatures = slices.Clone(v.Signatures)
	for i, trial := range p.Trials[:min(len(p.Trials), len(outcomes))] {
		result := &v.Signatures[trial.result]
		if outcomes[i] && result.Form == "" {
			result.match(&trial, p.lang)
		}
	}
	return &v
}

func (r *SignatureResult) match(trial *Trial, lang say.Lang) {
	signed := trial.payload
	r.Form, r.Canonical, r.Uncovered = signed.form.name, signed.text, signed.uncovered
	status, message := Verified, signed.form.whole
	if signed.uncovered != nil {
		status, message = Partial, signed.form.partly
	}
	if trial.private {
		message = privateJWK.With(message)
	}
	r.Status, r.Message = status, message.In(lang)
}

// Passed reports whether a signature covers the whole card.
func (v *Verification) Passed() bool {
	return slices.ContainsFunc(v.Signatures, func(r SignatureResult) bool { return r.Status == Verified })
}
