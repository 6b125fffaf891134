package verifier

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"slices"
	"strings"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	encode = base64.RawURLEncoding.EncodeToString
	rsaKey = must(rsa.GenerateKey(rand.Reader, 2048))
	keyFor = map[string]crypto.Signer{
		"ES256": must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)),
		"ES384": must(ecdsa.GenerateKey(elliptic.P384(), rand.Reader)),
		"ES512": must(ecdsa.GenerateKey(elliptic.P521(), rand.Reader)),
		"EdDSA": ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		"RS256": rsaKey, "RS384": rsaKey, "RS512": rsaKey, "PS256": rsaKey, "PS384": rsaKey, "PS512": rsaKey,
	}
)

// sign returns an entry of signatures over a payload. The header need not name the true algorithm.
func sign(key crypto.Signer, alg, header, payload string) string {
	input := []byte(encode([]byte(header)) + "." + encode([]byte(payload)))
	var options crypto.SignerOpts = crypto.Hash(0)
	if hash := hashBySize[alg[2:]]; hash != 0 {
		state := hash.New()
		state.Write(input)
		input, options = state.Sum(nil), hash
		if alg[0] == 'P' {
			options = &rsa.PSSOptions{Hash: hash, SaltLength: hash.Size()}
		}
	}
	signature := must(key.Sign(rand.Reader, input, options))
	if key, ok := key.(*ecdsa.PrivateKey); ok {
		size := (key.Params().BitSize + 7) / 8
		r, s, _ := ecdsa.Sign(rand.Reader, key, input)
		signature = slices.Concat(r.FillBytes(make([]byte, size)), s.FillBytes(make([]byte, size)))
	}
	return fmt.Sprintf(`{"protected": %q, "signature": %q}`, encode([]byte(header)), encode(signature))
}

func signAs(alg, payload string) string {
	return sign(keyFor[alg], alg, `{"alg":"`+alg+`","kid":"k"}`, payload)
}

func withSignatures(card string, entries ...string) string {
	return `{"signatures": [` + strings.Join(entries, ", ") + "], " + card[1:]
}

// jwk writes a public key, with further members.
func jwk(key crypto.Signer, more string) string {
	switch public := key.Public().(type) {
	case *ecdsa.PublicKey:
		point := must(public.Bytes())[1:]
		return fmt.Sprintf(`{"kty": "EC", "crv": %q, "x": %q, "y": %q%s}`, public.Params().Name, encode(point[:len(point)/2]), encode(point[len(point)/2:]), more)
	case *rsa.PublicKey:
		return fmt.Sprintf(`{"kty": "RSA", "n": %q, "e": "AQAB"%s}`, encode(public.N.Bytes()), more)
	}
	return fmt.Sprintf(`{"kty": "OKP", "crv": "Ed25519", "x": %q%s}`, encode(key.Public().(ed25519.PublicKey)), more)
}

func armoured(label string, der []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: label, Bytes: der}))
}

func publicPEM(key crypto.Signer) string {
	return armoured("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(key.Public())))
}

func certificate(key crypto.Signer, fromYear, toYear int) []byte {
	template := &x509.Certificate{
		NotBefore: time.Date(fromYear, time.January, 1, 0, 0, 0, 0, time.UTC),
		NotAfter:  time.Date(toYear, time.January, 1, 0, 0, 0, 0, time.UTC),
	}
	return must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
}
