package signature

import (
	"encoding/base64"
	"time"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	unsigned     = say.T("The card has no signatures.", "此名片没有签名。")
	repeatedName = say.T(
		"The card repeats a member's name, so it has no canonical form, and readers may differ on what it says.",
		"名片中有重复的成员名，因此没有规范形式，不同的读取方可能得到不同的内容。")
	incomplete = say.T("A signature needs the strings \"protected\" and \"signature\".", "签名必须包含字符串“protected”和“signature”。")
	noSuchKey  = say.T("None of the keys has the id %s.", "所给密钥中没有 ID 为 %s 的密钥。")
	unfitKey   = say.T("The key cannot verify this signature: %s.", "该密钥无法验证此签名：%s。")
	notTried   = say.T(
		"This signature was not tried in full, as the card has too many. Give only the key that you trust.",
		"名片的签名过多，未能完整验证此签名。请只提供你信任的密钥。")
)

// Trial is one piece of arithmetic for the host: does Signature sign Input with Key?
type Trial struct {
	// Alg is one of ES256, ES384, ES512, RS256, RS384, RS512, PS256, PS384, PS512 and EdDSA.
	Alg string
	// Key is a SubjectPublicKeyInfo in DER.
	Key       []byte
	Signature []byte

	protected string
	payload   *payload
	private   bool
	// result is the index of the signature that it belongs to.
	result int
}

// Input builds the JWS signing input. It is as large as the card, so trials do not hold it.
func (t *Trial) Input() []byte {
	return base64.RawURLEncoding.AppendEncode([]byte(t.protected+"."), text.Bytes(t.payload.text))
}

// Plan is a verification that waits for the outcomes of its trials.
type Plan struct {
	Trials []Trial

	lang     say.Lang
	now      time.Time
	keys     []key
	payloads []*payload
	// budget is how many more pairs of signature and key may be tried. Each hashes the whole card,
	// so without it the cost would grow with the square of the input.
	budget int
	// verdict holds what is true of each signature unless a trial succeeds.
	verdict Verification
}

// Prepare plans the verification of the card in a paste, with those keys of a text that are valid now.
func Prepare(paste, keys string, now time.Time, lang say.Lang) *Plan {
	p := &Plan{lang: lang, now: now}
	problem := findSubject(paste, func(card tree.Value, at *rule.Pass) { p.planCard(card, keys, at) })
	if problem != (say.Text{}) {
		return &Plan{verdict: Verification{Problem: problem.In(lang)}}
	}
	return p
}

func (p *Plan) planCard(card tree.Value, keys string, at *rule.Pass) {
	const fewestPairs, mostPairs, bytesToHash = 16, 1000, 4 << 20
	p.verdict.Name, p.verdict.URLs = card.Get("name").Str(), urlsOf(card)
	signatures := card.Get("signatures")
	if signatures.Kind() != tree.Array || signatures.IsEmpty() {
		p.verdict.Problem = unsigned.In(p.lang)
		return
	}
	found, problem := readKeys(keys)
	p.keys, p.verdict.Problem = found, problem.In(p.lang)
	copies := bytesToHash / len(card.Raw())
	p.budget = min(max(copies, fewestPairs), mostPairs)
	if !card.Suspect() || jsontext.Value(text.Bytes(card.Raw())).IsValid() {
		p.payloads = payloads(card)
	}
	for entry := range signatures.Items() {
		j := readJWS(entry)
		result := SignatureResult{Alg: j.header.Get("alg").Str(), Kid: j.header.Get("kid").Str(), JKU: j.header.Get("jku").Str()}
		status, message := p.plan(j, result.Kid)
		result.Status, result.Message = status, message.In(p.lang)
		result.place, result.malformed = at.PlaceOf(entry), !j.sound()
		if len(p.verdict.Signatures) <= copies && p.payloads != nil {
			result.Canonical = p.payloads[0].text
		}
		p.verdict.Signatures = append(p.verdict.Signatures, result)
	}
}

// urlsOf lists where clients of either version would call.
func urlsOf(card tree.Value) []string {
	var urls []string
	listed := map[string]bool{"": true}
	add := func(holder tree.Value) {
		url := holder.Get("url").Str()
		if !listed[url] {
			listed[url] = true
			urls = append(urls, url)
		}
	}
	for entry := range card.Get("supportedInterfaces").Items() {
		add(entry)
	}
	add(card)
	for entry := range card.Get("additionalInterfaces").Items() {
		add(entry)
	}
	return urls
}

// plan adds the trials of a signature, and returns its verdict should none of them succeed.
func (p *Plan) plan(j *jws, kid string) (Status, say.Text) {
	switch {
	case j.protected.Str() == "" || j.sound() && len(j.bytes) == 0:
		return Failed, incomplete
	case !j.sound():
		return Failed, j.flaw
	case algorithms[j.alg] == nil:
		return Failed, unknownAlgorithm.With(say.Quote(j.alg))
	case p.payloads == nil:
		return Failed, repeatedName
	case p.keys == nil:
		return NoKey, noKeys
	}
	status, message := NoKey, noSuchKey.With(say.Quote(kid))
	for i := range p.keys {
		k := &p.keys[i]
		if kid != "" && k.kid != "" && k.kid != kid {
			continue
		}
		reason := k.unfit(j.alg, p.now)
		fits := reason == say.Text{}
		switch {
		case fits && p.budget == 0:
			return Failed, notTried
		case fits:
			p.try(j, k)
			if status == NoKey {
				status, message = Failed, mismatch
			}
		case k.kind == algorithms[j.alg] || kid != "" && k.kid == kid:
			status, message = Failed, unfitKey.With(reason)
		case status == NoKey:
			// A key of another type that has no id may simply be another signature's.
			message = unfitKey.With(reason)
		}
	}
	return status, message
}

func (p *Plan) try(j *jws, k *key) {
	p.budget--
	for _, form := range p.payloads {
		p.Trials = append(p.Trials, Trial{
			Alg: j.alg, Key: k.spki(), Signature: j.bytes,
			protected: j.protected.Str(), payload: form, private: k.private, result: len(p.verdict.Signatures),
		})
	}
}
