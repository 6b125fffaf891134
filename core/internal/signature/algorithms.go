// Package signature does everything about a card's JWS signatures but the arithmetic: it reads
// headers and keys, builds the payloads and words the verdict. Cryptography would add a quarter to
// the engine's size, and every host has a library for it.
package signature

// keyKind is a type of public key.
type keyKind struct {
	name string
	// identifier is the content of its AlgorithmIdentifier in DER.
	identifier string
	// size is that of a coordinate, and half that of a signature. RSA keys vary, and have none.
	size int
}

// pointSize is the length of a public key on a curve.
func (k *keyKind) pointSize() int {
	if k == ed25519 {
		return k.size
	}
	return 1 + 2*k.size
}

const ecPublicKey = "\x06\x07\x2a\x86\x48\xce\x3d\x02\x01"

var (
	rsa      = &keyKind{"RSA", "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01\x05\x00", 0}
	p256     = &keyKind{"P-256", ecPublicKey + "\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07", 32}
	p384     = &keyKind{"P-384", ecPublicKey + "\x06\x05\x2b\x81\x04\x00\x22", 48}
	p521     = &keyKind{"P-521", ecPublicKey + "\x06\x05\x2b\x81\x04\x00\x23", 66}
	ed25519  = &keyKind{"Ed25519", "\x06\x03\x2b\x65\x70", 32}
	keyKinds = []*keyKind{rsa, p256, p384, p521, ed25519}
)

// algorithms maps each algorithm that can be verified to the kind of key that it takes.
var algorithms = map[string]*keyKind{
	"ES256": p256, "ES384": p384, "ES512": p521, "EdDSA": ed25519,
	"RS256": rsa, "RS384": rsa, "RS512": rsa, "PS256": rsa, "PS384": rsa, "PS512": rsa,
}

// usualName folds the newer name of EdDSA over Ed25519 into the older.
func usualName(alg string) string {
	if alg == ed25519.name {
		return "EdDSA"
	}
	return alg
}
