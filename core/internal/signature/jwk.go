package signature

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// readJWKs reads a JWKS, a JWK or a list of JWKs, also below HTTP headers or in a code fence.
func readJWKs(s string) []key {
	const mostStarts = 16
	source := &text.Source{Text: s}
	var keys []key
	for at, starts := 0, 0; len(keys) == 0 && starts < mostStarts; starts++ {
		skip := strings.IndexAny(s[at:], "{[")
		if skip < 0 {
			break
		}
		v, err := new(tree.Parser).Parse(source, text.Span{From: at + skip, To: len(s)})
		if err != nil {
			at = max(err.At, at+skip+1)
			continue
		}
		at = v.Span().To
		if set := v.Get("keys"); set.Exists() {
			v = set
		}
		for _, jwk := range append(slices.Collect(v.Items()), v) {
			if jwk.Get("kty").Exists() {
				keys = append(keys, readJWK(jwk))
			}
		}
	}
	return keys
}

func readJWK(jwk tree.Value) key {
	use, operations := jwk.Get("use"), jwk.Get("key_ops")
	k := key{kid: jwk.Get("kid").Str(), alg: jwk.Get("alg").Str(), private: jwk.Get("d").Exists()}
	// A private JWK lists the private operation, and the public one goes with it.
	allowed := func(op tree.Value) bool { return op.Str() == "verify" || k.private && op.Str() == "sign" }
	k.barred = use.IsSet() && use.Str() != "sig" || operations.IsSet() && !slices.ContainsFunc(slices.Collect(operations.Items()), allowed)

	number := func(name string) []byte {
		decoded, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(jwk.Get(name).Str(), "=")) // unfit sees a short one
		return decoded
	}
	curve := kindWhere(func(kind *keyKind) bool { return kind.size > 0 && kind.name == jwk.Get("crv").Str() })
	switch kty := jwk.Get("kty").Str(); {
	case kty == "RSA":
		k.kind, k.material = rsa, encode(tagSequence, encodeUnsigned(number("n")), encodeUnsigned(number("e")))
	case kty == "OKP" && curve == ed25519:
		k.kind, k.material = curve, number("x")
	case kty == "EC" && curve != ed25519:
		const uncompressed = 4
		k.kind, k.material = curve, slices.Concat([]byte{uncompressed}, number("x"), number("y"))
	}
	return k
}
