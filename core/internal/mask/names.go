package mask

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// secrecy says which values of a member are secret, going by its name.
type secrecy byte

const (
	open secrecy = iota
	// ifGenerated is for what stands beside a secret, which may be its date or its id.
	ifGenerated
	// ifRandom is for a name with other meanings: a token may be a currency.
	ifRandom
	// unlessProse is for a name that could only stand before a description otherwise.
	unlessProse
	always
)

// Names are compared by their letters, so that case and separators do not count.
var (
	passwordEndings = []string{"password", "passwd", "passphrase", "pwd", "密码", "口令"}
	keyEndings      = []string{
		"apikey", "privatekey", "secretkey", "accesskey", "authkey", "signingkey", "sessionkey", "subscriptionkey",
		"accesstoken", "refreshtoken", "authtoken", "idtoken", "apitoken", "sessiontoken", "bearertoken", "notificationtoken",
		"secret", "authorization", "authheader", "cookie", "jwt", "clientassertion", "codeverifier", "密钥", "秘钥", "私钥",
	}
	vagueEndings  = []string{"token", "credential", "auth", "bearer", "令牌", "凭据"}
	cursorEndings = []string{"pagetoken", "continuationtoken", "progresstoken", "nexttoken"}
	// urlSecrets are secret as the parameters of a URL.
	urlSecrets = []string{"key", "sig", "signature", "code", "ticket", "session", "sid", "xamzsignature", "xgoogsignature"}
	// jwkSecrets are the private members of a JWK.
	jwkSecrets = []string{"d", "p", "q", "dp", "dq", "qi", "k"}
)

func endsWithAny(s string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(s, ending) })
}

func lettersOf(name string) string {
	const longestName = 80
	if len(name) > longestName {
		return ""
	}
	return tree.Letters(name)
}

func (m *Masker) secrecyOf(letters string) secrecy {
	singular := strings.TrimSuffix(letters, "s")
	switch {
	case endsWithAny(singular, passwordEndings):
		return always
	case endsWithAny(singular, keyEndings), m.knows(keyName, letters):
		return unlessProse
	case endsWithAny(singular, vagueEndings) && !endsWithAny(singular, cursorEndings):
		return ifRandom
	}
	return open
}

// settingWords say whether a credential is needed, and are none.
var settingWords = []string{"none", "null", "nil", "undefined", "true", "false", "required", "optional"}

// covers reports whether a value is secret under a name of this secrecy.
func (level secrecy) covers(value string) bool {
	switch level {
	case ifGenerated:
		return looksRandom(value) && !isPlain(value)
	case ifRandom:
		return looksRandom(value)
	case unlessProse:
		isProse := strings.Count(value, " ") > 1 && isPlain(value)
		return !isProse && !strings.Contains(value, "://") && !slices.Contains(settingWords, lettersOf(value))
	default:
		return level == always
	}
}

var knownSchemes = []string{"bearer", "basic", "digest", "token", "apikey", "api-key", "negotiate", "ntlm", "dpop", "oauth"}

func (m *Masker) isScheme(word string) bool {
	const longestScheme = 40
	if len(word) > longestScheme {
		return false
	}
	word = strings.ToLower(word)
	return slices.Contains(knownSchemes, word) || m.knows(schemeName, word)
}

// schemeLength returns the length of the authentication scheme that a value begins with, and of
// the space after it. A first word that is not known for a scheme may be the secret.
func (m *Masker) schemeLength(value string) int {
	first, rest, _ := strings.Cut(value, " ")
	if !m.isScheme(first) {
		return 0
	}
	return len(value) - len(strings.TrimLeft(rest, " "))
}
