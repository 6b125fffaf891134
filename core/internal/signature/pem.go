package signature

import (
	"encoding/base64"
	"strings"
)

const pemBegin = "-----BEGIN "

// rsaPSS begins the identifier of an RSA key that is reserved for PSS.
const rsaPSS = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0a"

// readPEM reads public keys and certificates. Unlike encoding/pem it takes them as they come out of
// configuration files: indented, on one line, or with their line breaks escaped.
func readPEM(s string) []key {
	unwrap := strings.NewReplacer(`\n`, "", `\r`, "", `\/`, "/", " ", "", "\t", "")
	var keys []key
	for _, block := range strings.Split(s, pemBegin)[1:] {
		label, rest, _ := strings.Cut(block, "-----")
		body, _, _ := strings.Cut(rest, "-----END")
		der, err := base64.StdEncoding.DecodeString(unwrap.Replace(body))
		if err != nil {
			continue
		}
		switch label {
		case "PUBLIC KEY":
			keys = append(keys, readSPKI(inside(der)))
		case "RSA PUBLIC KEY":
			keys = append(keys, key{kind: rsa, material: der})
		case "CERTIFICATE":
			keys = append(keys, readCertificate(der))
		}
	}
	return keys
}

func readSPKI(fields []element) key {
	if len(fields) != 2 || len(fields[1].content) == 0 {
		return key{}
	}
	identifier := string(fields[0].content)
	return key{
		material: fields[1].content[1:],
		kind: kindWhere(func(kind *keyKind) bool {
			return kind.identifier == identifier || kind == rsa && strings.HasPrefix(identifier, rsaPSS)
		}),
	}
}

// readCertificate takes the key and its dates out of a certificate. The user vouches for it by
// giving it, so its issuer is not judged.
func readCertificate(der []byte) key {
	const validityField, keyField = 3, 5
	parts := inside(der)
	if len(parts) == 0 {
		return key{}
	}
	fields := elements(parts[0].content)
	if len(fields) > 0 && fields[0].tag == tagVersion {
		fields = fields[1:]
	}
	if len(fields) <= keyField {
		return key{}
	}
	dates := elements(fields[validityField].content)
	if len(dates) != 2 {
		return key{}
	}
	notBefore, startErr := dates[0].time()
	notAfter, endErr := dates[1].time()
	if startErr != nil || endErr != nil {
		return key{}
	}
	k := readSPKI(elements(fields[keyField].content))
	k.notBefore, k.notAfter = notBefore, notAfter
	return k
}
