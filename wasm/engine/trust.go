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

type signedPaste struct {
	paste
	Keys     []byte `json:"keys"`
	Outcomes []bool `json:"outcomes"`
}

type sharing struct {
	Pastes  []paste   `json:"pastes"`
	Profile string    `json:"profile"`
	Typed   []string  `json:"typed"`
	Lang    core.Lang `json:"lang,omitempty" ts:"Lang"`
}

func init() {
	define("share", share)
	define("markdown", func(a paste) (core.Shareable, error) { return *core.Markdown(a.Text, a.Options), nil })
	define("isKey", func(a paste) (bool, error) { return core.IsKey(a.Text), nil })
	define("checkSigned", checkSigned)
	define("signatureTrials", signatureTrials)
	define("verify", func(a tried) (core.Verification, error) { return *a.plan().Conclude(a.Outcomes), nil })
}

func share(a sharing) (core.SharedTexts, error) {
	texts := core.Sharing{Profile: a.Profile, Typed: a.Typed, Lang: a.Lang}
	for _, p := range a.Pastes {
		texts.Pastes = append(texts.Pastes, core.SharedPaste{Text: p.Text, Options: p.Options})
	}
	return *core.Share(texts), nil
}

func checkSigned(a signedPaste) (core.BriefReport, error) {
	a.Verification = core.PlanVerification(a.Text, a.Keys, a.Lang).Conclude(a.Outcomes)
	return *core.CheckBrief(a.Text, a.Options), nil
}

func signatureTrials(a signed) ([]SignatureTrial, error) {
	var trials []SignatureTrial
	encode := base64.StdEncoding.EncodeToString
	for _, t := range a.plan().Trials {
		trials = append(trials, SignatureTrial{t.Alg, encode(t.Key), encode(t.Input()), encode(t.Signature)})
	}
	return trials, nil
}
