package mask

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var (
	userInURL     = say.T("the user and password in a URL", "URL 中的用户名和密码")
	pathOfWebhook = say.T("a webhook's path", "Webhook 的路径")
	partOfURL     = say.T("a part of a URL", "URL 的一部分")
)

// harmlessParameters are the letters of the protocol's own query parameters.
var harmlessParameters = []string{
	"a2aversion", "a2aextensions", "tenant", "id", "taskid", "contextid", "status", "state",
	"historylength", "pagesize", "pagetoken", "statustimestampafter", "includeartifacts",
}

// address is a URL cut into parts that join again to the same text. net/url would refuse a faulty
// one, and respell a sound one.
type address struct {
	scheme, user, host, path string
	// query and fragment begin with their marks.
	query, fragment string
}

func cutAddress(s string) address {
	var a address
	s, a.fragment = cutBefore(s, "#")
	s, a.query = cutBefore(s, "?")
	scheme, rest, isAbsolute := strings.Cut(s, "://")
	if !isAbsolute || strings.Contains(scheme, "/") {
		rest = s
	}
	a.scheme = s[:len(s)-len(rest)]
	a.host, a.path = cutBefore(rest, "/")
	if at := strings.LastIndexByte(a.host, '@'); at >= 0 {
		a.user, a.host = a.host[:at], a.host[at:]
	}
	return a
}

func cutBefore(s, mark string) (before, rest string) {
	before, _, _ = strings.Cut(s, mark)
	return before, s[len(before):]
}

// URL returns the target of a request as it may be shared.
func (m *Masker) URL(target string) string {
	a := cutAddress(target)
	if m.knows(webhookPath, a.path) {
		return m.webhook(target)
	}
	return m.join(a, func(letters, _ string) bool { return !slices.Contains(harmlessParameters, letters) })
}

// webhook keeps only the host, since many services make a webhook's path its password.
func (m *Masker) webhook(target string) string {
	a := cutAddress(target)
	if len(a.path) > len("/") {
		m.learn(webhookPath, a.path)
		a.path = "/" + m.hide(a.path[1:], pathOfWebhook)
	}
	return m.join(a, func(_, _ string) bool { return true })
}

// link masks a URL inside a document, where it is content.
func (m *Masker) link(target string) string {
	a := cutAddress(target)
	if m.knows(webhookPath, a.path) && !isPlain(a.path) {
		return m.webhook(target)
	}
	return m.join(a, func(letters, value string) bool {
		return slices.Contains(urlSecrets, letters) && looksRandom(value)
	})
}

// join writes a URL without its credentials, nor the further parameters that are unsafe.
func (m *Masker) join(a address, unsafe func(letters, value string) bool) string {
	parameter := func(name, value string) string {
		letters, what := lettersOf(name), labelled(name)
		if name == "" {
			what = partOfURL
		}
		plain, err := url.QueryUnescape(value)
		if err != nil {
			plain = value
		}
		var hidden string
		switch {
		case m.secrecyOf(letters) != open:
			hidden = m.hideCredential(plain, what)
		case unsafe(letters, plain):
			hidden = m.hide(plain, what)
		case strings.Contains(plain, "?") && plain != value:
			return m.nestedLink(plain, value)
		default:
			return m.segments(value)
		}
		if hidden == plain {
			return value
		}
		return hidden
	}
	parameters := func(list string) string {
		if list == "" {
			return ""
		}
		pairs := strings.Split(list[1:], "&")
		for i := range pairs {
			pairs[i] = m.pair(pairs[i], parameter)
		}
		return list[:1] + strings.Join(pairs, "&")
	}
	return a.scheme + m.userInfo(a.user) + a.host + m.segments(a.path) + parameters(a.query) + parameters(a.fragment)
}

// nestedLink masks a URL that is the parameter of another, as a whole if it has any secret.
func (m *Masker) nestedLink(plain, written string) string {
	for pair := range strings.FieldsFuncSeq(plain, func(r rune) bool { return r == '?' || r == '&' }) {
		name, _, _ := strings.Cut(pair, "=")
		if m.secrecyOf(lettersOf(name)) != open {
			return m.hide(plain, partOfURL)
		}
	}
	return written
}

// userInfo keeps the colon, by which a check tells that there is a password.
func (m *Masker) userInfo(user string) string {
	name, password, hasPassword := strings.Cut(user, ":")
	if !hasPassword {
		return m.hideCredential(name, userInURL)
	}
	return m.hide(name, userInURL) + ":" + m.hideCredential(password, userInURL)
}

func (m *Masker) segments(path string) string {
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		segments[i] = m.word(segment)
	}
	return strings.Join(segments, "/")
}
