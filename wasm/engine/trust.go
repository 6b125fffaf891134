package engine

import (
	"encoding/base64"

	"github.com/a2aplayground/a2a-playground/core"
)

type signed struct {
	Card []byte    `json:"card"`
	Keys []byte    `json:"keys"`
	Lang core.Lang `json:"lang,omitempty" ts:"Lang"`
}

func (s signed) plan() *core.VerificationPlan { return core.PlanVerification(s.Card, s.Keys, s.Lang) }

type tried struct {
	signed
	// Outcomes says for each trial whether it verified.
	Outcomes []bool `json:"outcomes"`
}

// SignatureTrial is one piece of signature arithmetic for the host. Binary members are base64.
type SignatureTrial struct {
	Alg string `json:"alg"`
	// Key is a SubjectPublicKeyInfo.
	Key       string `json:"key"`
	Input     string `json:"input"`
	Signature string `json:"signature"`
}

func init() {
	define("mask", func(a paste) (core.Shareable, error) { return *core.Mask(a.Text, a.Options), nil })
	define("markdown", func(a paste) (core.Shareable, error) { return *core.Markdown(a.Text, a.Options), nil })
	define("isKey", func(a paste) (bool, error) { return core.IsKey(a.Text), nil })
	define("signatureTrials", signatureTrials)
	define("verify", func(a tried) (core.Verification, error) { return *a.plan().Conclude(a.Outcomes), nil })
}

func signatureTrials(a signed) ([]SignatureTrial, error) {
	var trials []SignatureTrial
	encode := base64.StdEncoding.EncodeToString
	for _, t := range a.plan().Trials {
		trials = append(trials, SignatureTrial{t.Alg, encode(t.Key), encode(t.Input()), encode(t.Signature)})
	}
	return trials, nil
}
