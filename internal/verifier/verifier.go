// Package verifier does the arithmetic of signature verification with Go's libraries, as WebCrypto
// does in the page. Everything else about signatures is core's.
package verifier

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	_ "crypto/sha256" // for crypto.SHA256
	_ "crypto/sha512" // for crypto.SHA384 and crypto.SHA512
	"crypto/x509"
	"math/big"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

// Verify checks a card's signatures against a JWKS, a JWK, or public keys in PEM.
func Verify(card, keys []byte, lang core.Lang) *core.Verification {
	plan := core.PlanVerification(card, keys, lang)
	outcomes := make([]bool, len(plan.Trials))
	for i := range plan.Trials {
		outcomes[i] = verifies(&plan.Trials[i])
	}
	return plan.Conclude(outcomes)
}

func verifies(trial *core.SignatureTrial) bool {
	key, err := x509.ParsePKIXPublicKey(trial.Key)
	if err != nil {
		return false
	}
	switch key := key.(type) {
	case ed25519.PublicKey:
		return ed25519.Verify(key, trial.Input(), trial.Signature)
	case *ecdsa.PublicKey:
		half := len(trial.Signature) / 2
		r, s := new(big.Int).SetBytes(trial.Signature[:half]), new(big.Int).SetBytes(trial.Signature[half:])
		_, sum := digest(trial)
		return ecdsa.Verify(key, sum, r, s)
	case *rsa.PublicKey:
		hash, sum := digest(trial)
		if strings.HasPrefix(trial.Alg, "PS") {
			return rsa.VerifyPSS(key, hash, sum, trial.Signature, &rsa.PSSOptions{SaltLength: rsa.PSSSaltLengthEqualsHash}) == nil
		}
		return rsa.VerifyPKCS1v15(key, hash, sum, trial.Signature) == nil
	}
	return false
}

var hashBySize = map[string]crypto.Hash{"256": crypto.SHA256, "384": crypto.SHA384, "512": crypto.SHA512}

func digest(trial *core.SignatureTrial) (crypto.Hash, []byte) {
	hash := hashBySize[trial.Alg[len("ES"):]]
	state := hash.New()
	state.Write(trial.Input())
	return hash, state.Sum(nil)
}
