package signature

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"time"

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
		keys = keysOf(v)
	}
	return keys
}

func keysOf(v tree.Value) []key {
	if set := v.Get("keys"); set.Exists() {
		v = set
	}
	var keys []key
	for _, jwk := range append(slices.Collect(v.Items()), v) {
		if jwk.Get("kty").Exists() {
			keys = append(keys, readJWK(jwk))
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
	k.readValidity(jwk)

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

// readValidity takes the dates of the JWK's certificate, or the members that key services add.
func (k *key) readValidity(jwk tree.Value) {
	k.revoked = jwk.Get("revoked").IsSet() && jwk.Get("revoked").Raw() != "false"
	k.notBefore, k.notAfter = unixTime(jwk.Get("nbf")), unixTime(jwk.Get("exp"))
	der, _ := base64.StdEncoding.DecodeString(jwk.Get("x5c").First().Str()) // a damaged one has no dates
	certified := readCertificate(der)
	if certified.notBefore.After(k.notBefore) {
		k.notBefore = certified.notBefore
	}
	if k.notAfter.IsZero() || !certified.notAfter.IsZero() && certified.notAfter.Before(k.notAfter) {
		k.notAfter = certified.notAfter
	}
}

func unixTime(v tree.Value) time.Time {
	seconds, err := strconv.ParseFloat(v.Raw(), 64)
	if err != nil {
		return time.Time{}
	}
	return time.Unix(int64(seconds), 0)
}
