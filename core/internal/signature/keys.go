package signature

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

const (
	mostKeys     = 1000
	leastRSABits = 2048
	// mostRSABits is WebCrypto's limit, and bounds the cost of a trial.
	mostRSABits = 16384
)

var (
	noKeys = say.T(
		"No public key was found. Give a JWKS, a JWK, or a public key or certificate in PEM.",
		"没有找到公钥。请提供 JWKS、JWK，或 PEM 格式的公钥或证书。")
	tooManyKeys = say.T("There are more than 1,000 keys. Give only the signer's.", "密钥超过 1,000 个。请只提供签名者的密钥。")
	privatePEM  = say.T(
		"This is a private key, which should stay where it is kept. Give its public half: openssl pkey -pubout -in FILE",
		"这是私钥，不应拿出来使用。请提供对应的公钥：openssl pkey -pubout -in FILE")

	wrongKind    = say.T("%s needs a key of type %s", "%s 需要 %s 类型的密钥")
	damagedKey   = say.T("its numbers are damaged or incomplete", "其数值已损坏或不完整")
	wrongRSASize = say.T("it has %d bits, and RSA keys need 2048 to 16384", "其长度为 %d 位，而 RSA 密钥须为 2048 至 16384 位")
	notForUse    = say.T("its \"use\" or \"key_ops\" does not allow verifying", "其“use”或“key_ops”不允许用于验证")
	expired      = say.T("it expired on %s, so ask the signer for the current one", "它已于 %s 过期，请向签名者索取现行的密钥")
	notYetValid  = say.T("it is not valid before %s", "它在 %s 之前尚未生效")
	revoked      = say.T("it is marked as revoked", "它已被标记为吊销")
	boundToAlg   = say.T("it is for %s only", "它只能用于 %s")
)

// key is a public key, from whichever container.
type key struct {
	// kind is nil for a key that no algorithm here takes.
	kind *keyKind
	// material is what a SubjectPublicKeyInfo holds: a point, or an RSA modulus and exponent.
	material []byte
	kid, alg string
	// barred is set if its JWK reserves it for other work.
	barred bool
	// private is set if its JWK holds the private half too.
	private bool
	revoked bool
	// notBefore and notAfter are zero unless a certificate or the JWK gives them.
	notBefore, notAfter time.Time
}

// readKeys returns the keys in a text, or why there are none.
func readKeys(s string) ([]key, say.Text) {
	keys := readJWKs(s)
	if len(keys) == 0 {
		keys = readPEM(s)
	}
	switch {
	case len(keys) > mostKeys:
		return nil, tooManyKeys
	case len(keys) > 0:
		return keys, say.Text{}
	case strings.Contains(s, "PRIVATE KEY-----"):
		return nil, privatePEM
	}
	return nil, noKeys
}

// IsKey reports whether a text is a key, public or private, and not a document that merely holds one.
func IsKey(s string) bool {
	const longestKeyFile = 1 << 20
	if len(s) > longestKeyFile {
		return false
	}
	s = strings.TrimSpace(s)
	return strings.HasPrefix(s, pemBegin) || len(keysOf(tree.Read(s))) > 0
}

// unfit says why the key cannot verify with an algorithm; it is empty if it can.
func (k *key) unfit(alg string, now time.Time) say.Text {
	switch {
	case k.kind != algorithms[alg]:
		return wrongKind.With(alg, algorithms[alg].name)
	case k.revoked:
		return revoked
	case !k.notAfter.IsZero() && now.After(k.notAfter):
		return expired.With(k.notAfter.UTC().Format(time.DateOnly))
	case now.Before(k.notBefore):
		return notYetValid.With(k.notBefore.UTC().Format(time.DateOnly))
	case k.barred:
		return notForUse
	case k.alg != "" && usualName(k.alg) != alg:
		return boundToAlg.With(say.Quote(k.alg))
	case k.kind == rsa:
		return k.unfitModulus()
	case len(k.material) != k.kind.pointSize():
		return damagedKey
	}
	return say.Text{}
}

func (k *key) unfitModulus() say.Text {
	numbers := inside(k.material)
	if len(numbers) != 2 {
		return damagedKey
	}
	modulus := bytes.TrimLeft(numbers[0].content, "\x00")
	if len(modulus) == 0 {
		return damagedKey
	}
	if size := 8*len(modulus) - bits.LeadingZeros8(modulus[0]); size < leastRSABits || size > mostRSABits {
		return wrongRSASize.With(size)
	}
	return say.Text{}
}

// spki writes the key as a SubjectPublicKeyInfo, the one form that hosts then have to read.
func (k *key) spki() []byte {
	return encode(tagSequence, encode(tagSequence, text.Bytes(k.kind.identifier)), encode(tagBitString, []byte{0}, k.material))
}

func kindWhere(matches func(*keyKind) bool) *keyKind {
	if i := slices.IndexFunc(keyKinds, matches); i >= 0 {
		return keyKinds[i]
	}
	return nil
}
