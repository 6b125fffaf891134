package verifier

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

// The payloads are written out by the rules of each form, not made by the code under test.
const (
	card = `{"version": "1", "name": "Caf\u00e9", "description": "", "x-team": "tea", "provider": null, "iconUrl": "",
	  "supportedInterfaces": [{"url": "https://a.example", "tenant": ""}], "securitySchemes": {}, "skills": [],
	  "capabilities": {"streaming": false, "extensions": [{"required": false, "params": {"n": 1.50, "e": 1E21, "off": false, "gap": [null, 1]}}]},
	  "securityRequirements": [{"schemes": {"key": {"list": []}}}]}`
	spec = `{"capabilities":{"extensions":[{"params":{"e":1e+21,"gap":[null,1],"n":1.5,"off":false}}],"streaming":false},"description":"","iconUrl":"",` +
		`"name":"Café","securityRequirements":[{"schemes":{"key":{}}}],"skills":[],"supportedInterfaces":[{"url":"https://a.example"}],"version":"1","x-team":"tea"}`
	asServed = `{"capabilities":{"extensions":[{"params":{"e":1e+21,"gap":[null,1],"n":1.5,"off":false},"required":false}],"streaming":false},"description":"","iconUrl":"",` +
		`"name":"Café","provider":null,"securityRequirements":[{"schemes":{"key":{"list":[]}}}],"securitySchemes":{},"skills":[],` +
		`"supportedInterfaces":[{"tenant":"","url":"https://a.example"}],"version":"1","x-team":"tea"}`
	pruned = `{"capabilities":{"extensions":[{"params":{"e":1e+21,"gap":[1],"n":1.5,"off":false}}],"streaming":false},` +
		`"name":"Café","supportedInterfaces":[{"url":"https://a.example"}],"version":"1"}`
)

func verify(card, keys string) *core.Verification { return Verify([]byte(card), []byte(keys), "en") }

func TestEveryAlgorithmWithEveryKeyForm(t *testing.T) {
	for alg, key := range keyFor {
		signed := withSignatures(card, signAs(alg, spec))
		for form, keys := range map[string]string{
			"JWK":             jwk(key, ""),
			"JWKS":            `{"keys": [` + jwk(keyFor["ES256"], `, "kid": "other"`) + ", " + jwk(key, `, "kid": "k", "use": "sig", "alg": "`+alg+`"`) + "]}",
			"JWK from curl":   "HTTP/2 200\r\nlink: [x]\r\n\r\n" + jwk(key, ""),
			"PEM":             publicPEM(key),
			"PEM in a string": `KEY="` + strings.ReplaceAll(publicPEM(key), "\n", `\n`) + `"`,
			"certificate":     armoured("CERTIFICATE", certificate(key, 2001, 2999)),
		} {
			if got := verify(signed, keys); !got.Passed() {
				t.Errorf("%s, %s: %+v", alg, form, got)
			}
			if got := verify(strings.Replace(signed, "tea", "tee", 1), keys); got.Passed() || got.Signatures[0].Status != "failed" {
				t.Errorf("%s, %s, tampered: %+v", alg, form, got)
			}
		}
	}
	if got := verify(withSignatures(card, signAs("PS256", spec)), armoured("RSA PUBLIC KEY", x509.MarshalPKCS1PublicKey(&rsaKey.PublicKey))); !got.Passed() {
		t.Errorf("PKCS #1: %+v", got)
	}
}

func TestTheThreeForms(t *testing.T) {
	got := verify(withSignatures(card, signAs("EdDSA", spec), signAs("EdDSA", asServed), signAs("EdDSA", pruned)), jwk(keyFor["EdDSA"], ""))
	for i, want := range [][3]string{{"verified", "spec", spec}, {"verified", "as-served", asServed}, {"partial", "pruned", pruned}} {
		if s := got.Signatures[i]; [3]string{string(s.Status), s.Form, s.Canonical} != want {
			t.Errorf("want %s, got %+v", want[1], s)
		}
	}
	unsigned := []string{"/description", "/x-team", "/iconUrl", "/skills", "/capabilities/extensions/0/params/gap/0", "/securityRequirements"}
	if uncovered := got.Signatures[2].Uncovered; !slices.Equal(uncovered, unsigned) {
		t.Errorf("uncovered: %v", uncovered)
	}
	if verify(withSignatures(card, signAs("EdDSA", pruned)), jwk(keyFor["EdDSA"], "")).Passed() {
		t.Error("a partial signature passed")
	}
}

func TestVerdicts(t *testing.T) {
	key, weak := keyFor["ES256"], must(rsa.GenerateKey(rand.Reader, 1024))
	signed, public := withSignatures(card, signAs("ES256", spec)), jwk(key, `, "kid": "k"`)
	withHeader := func(header string) string { return withSignatures(card, sign(key, "ES256", header, spec)) }
	const old = `{"protocolVersion":"0.3.0","skills":[],"url":"https://a.example"}`
	for _, c := range []struct{ name, card, keys, status, says string }{
		{"card in a fence", "See:\n```json\n" + signed + "\n```\n", public, "verified", "canonical"},
		{"card from curl", "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n" + signed, public, "verified", "canonical"},
		{"extended card", `{"jsonrpc": "2.0", "id": 1, "result": ` + signed + "}", public, "verified", "canonical"},
		{"0.3 card", withSignatures(old, signAs("ES256", old)), public, "verified", "canonical"},
		{"header without kid", withHeader(`{"alg":"ES256"}`), public, "verified", "canonical"},
		{"private JWK", signed, jwk(key, `, "d": "AA", "key_ops": ["sign"]`), "verified", "private half"},
		{"another kid", signed, jwk(key, `, "kid": "other"`), "no-key", `id "k"`},
		{"PEM of another type", signed, publicPEM(rsaKey), "no-key", "P-256"},
		{"another curve", signed, jwk(keyFor["ES384"], `, "kid": "k"`), "failed", "P-256"},
		{"key for encryption", signed, jwk(key, `, "kid": "k", "use": "enc"`), "failed", `"use"`},
		{"key for other operations", signed, jwk(key, `, "kid": "k", "key_ops": ["deriveKey"]`), "failed", "key_ops"},
		{"key for another algorithm", withSignatures(card, signAs("PS256", spec)), jwk(rsaKey, `, "kid": "k", "alg": "RS256"`), "failed", "RS256"},
		{"short RSA key", withSignatures(card, sign(weak, "RS256", `{"alg":"RS256","kid":"k"}`, spec)), jwk(weak, `, "kid": "k"`), "failed", "1024 bits"},
		{"damaged key", signed, `{"kty": "EC", "crv": "P-256", "kid": "k", "x": "AA"}`, "failed", "damaged"},
		{"expired certificate", signed, armoured("CERTIFICATE", certificate(key, 1999, 2020)), "failed", "expired on 2020-01-01"},
		{"future certificate", signed, armoured("CERTIFICATE", certificate(key, 2998, 2999)), "failed", "not valid before 2998"},
		{"expired certificate in a JWK", signed, jwk(key, `, "x5c": ["`+base64.StdEncoding.EncodeToString(certificate(key, 1999, 2020))+`"]`), "failed", "expired"},
		{"expired JWK", signed, jwk(key, `, "exp": 1600000000`), "failed", "expired on 2020-09-13"},
		{"revoked JWK", signed, jwk(key, `, "revoked": {"reason": "compromised"}`), "failed", "revoked"},
		{"renewed certificate", signed, armoured("CERTIFICATE", certificate(key, 1999, 2020)) + armoured("CERTIFICATE", certificate(key, 2020, 2999)), "verified", "canonical"},
		{"alg none", withHeader(`{"alg":"none","kid":"k"}`), public, "failed", "cannot show"},
		{"HMAC", withHeader(`{"alg":"HS256","kid":"k"}`), `{"kty": "oct", "kid": "k", "k": "AA"}`, "failed", "cannot show"},
		{"crit", withHeader(`{"alg":"ES256","kid":"k","crit":["exp"],"exp":1}`), public, "failed", "crit"},
		{"alg twice", withHeader(`{"alg":"ES256","alg":"none"}`), public, "failed", "once"},
		{"kid in both headers", strings.Replace(signed, `"signature"`, `"header": {"kid": "x"}, "signature"`, 1), public, "failed", "both"},
		{"member twice", strings.Replace(signed, `"version"`, `"version": "2", "version"`, 1), public, "failed", "repeats"},
		{"key in the header", withHeader(`{"alg":"ES256","kid":"k","jwk":` + public + "}"), jwk(rsaKey, `, "kid": "other"`), "no-key", "None"},
		{"entry that is no object", withSignatures(card, "7"), public, "failed", "needs the strings"},
	} {
		got := verify(c.card, c.keys)
		if len(got.Signatures) != 1 || string(got.Signatures[0].Status) != c.status || !strings.Contains(got.Signatures[0].Message, c.says) {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}

func TestProblems(t *testing.T) {
	key := keyFor["ES256"]
	signed := withSignatures(card, signAs("ES256", spec))
	carrying := strings.Replace(signed, `"signature"`, `"header": {"jwk": `+jwk(key, "")+`}, "signature"`, 1)
	for _, c := range []struct{ card, keys, says string }{
		{card, jwk(key, ""), "no signatures"},
		{"hello", jwk(key, ""), "No Agent Card"},
		{signed + "\n" + card, jwk(key, ""), "several cards"},
		{signed, "", "No public key"},
		{carrying, carrying, "No public key"},
		{signed, armoured("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key))), "private key"},
	} {
		if got := verify(c.card, c.keys); got.Passed() || !strings.Contains(got.Problem, c.says) {
			t.Errorf("want %q, got %+v", c.says, got)
		}
	}
}

func TestWorkIsBoundedHoweverManySignatures(t *testing.T) {
	entries := slices.Repeat([]string{signAs("EdDSA", spec)}, 5000)
	plan := core.PlanVerification([]byte(withSignatures(card, entries...)), []byte(jwk(keyFor["EdDSA"], "")), "en")
	last := plan.Conclude(nil).Signatures[len(entries)-1]
	if len(plan.Trials) > 6*16 || !strings.Contains(last.Message, "too many") {
		t.Errorf("%d trials, and the last signature is %+v", len(plan.Trials), last)
	}
}

func FuzzVerify(f *testing.F) {
	for _, alg := range []string{"ES256", "RS256", "EdDSA"} {
		f.Add(withSignatures(card, signAs(alg, spec)), jwk(keyFor[alg], ""))
		f.Add(withSignatures(card, signAs(alg, spec)), publicPEM(keyFor[alg]))
	}
	f.Fuzz(func(t *testing.T, card, keys string) {
		for _, s := range verify(card, keys).Signatures {
			if s.Status == "verified" && s.Canonical != spec {
				t.Errorf("verified a payload that was never signed: %s", s.Canonical)
			}
		}
	})
}
