package mask

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// holding says what a member, header or parameter holds, going by its name.
type holding byte

const (
	nothing holding = iota
	// oneSecret is a single word unless it is quoted.
	oneSecret
	// authorization is a scheme's name, which stays, and then the credentials.
	authorization
	// cookies are several pairs, with spaces between them.
	cookies
)

var (
	secretEndings = []string{
		"token", "secret", "password", "passwd", "passphrase", "credential", "credentials", "apikey", "privatekey",
		"secretkey", "accesskey", "authkey", "signingkey", "sessionkey", "subscriptionkey", "jwt", "clientassertion", "codeverifier",
	}
	secretNames = []string{"auth", "authheader", "bearer", "pwd", "pass", "jsessionid", "phpsessid"}
	// These end like the name of a secret.
	harmlessEndings = []string{
		"pagetoken", "continuationtoken", "progresstoken", "nexttoken", "allowcredentials", "idempotencykey",
		"websocketkey", "publickey", "cachekey",
	}
	// These are secrets only as the parameter of a URL.
	secretParameters = []string{"key", "sig", "signature", "code", "ticket", "session", "sid", "xamzsignature", "xgoogsignature"}
	// An X- header with one of these in its name carries a secret.
	headerStems = []string{"auth", "token", "key", "secret", "session", "signature"}
)

func endsWithAny(s string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(s, ending) })
}

func isPrivateHeader(name string) bool {
	return len(name) > 2 && name[0]|0x20 == 'x' && name[1] == '-'
}

func (f finder) holding(name string, inQuery bool) holding {
	const longestName = 80
	if len(name) > longestName {
		return nothing
	}
	letters := tree.Letters(name)
	switch {
	case strings.HasSuffix(letters, "authorization"):
		return authorization
	case strings.HasSuffix(strings.TrimSuffix(letters, "s"), "cookie"):
		return cookies
	case endsWithAny(letters, harmlessEndings):
		return nothing
	case endsWithAny(letters, secretEndings), slices.Contains(secretNames, letters), f.declared[letters],
		inQuery && slices.Contains(secretParameters, letters),
		strings.HasSuffix(name, "-Key") || strings.HasSuffix(name, "-key") || strings.HasSuffix(name, "_KEY"),
		isPrivateHeader(name) && slices.ContainsFunc(headerStems, func(stem string) bool { return strings.Contains(letters, stem) }):
		return oneSecret
	}
	return nothing
}
