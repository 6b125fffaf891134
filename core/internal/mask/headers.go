package mask

import (
	"slices"
	"strings"
)

// harmlessHeaders say how a message is framed, cached or routed, and never who sends it.
var harmlessHeaders = []string{
	"a2a-version", "a2a-extensions", "x-a2a-extensions", ":method", ":scheme", ":status", ":authority",
	"accept", "accept-encoding", "accept-language", "age", "allow", "cache-control", "connection",
	"content-encoding", "content-language", "content-length", "content-type", "date", "etag", "expect", "expires",
	"grpc-accept-encoding", "grpc-encoding", "grpc-message", "grpc-status", "grpc-timeout",
	"host", "if-modified-since", "if-none-match", "keep-alive", "last-modified", "origin", "pragma", "retry-after", "server",
	"sec-fetch-dest", "sec-fetch-mode", "sec-fetch-site",
	"te", "transfer-encoding", "user-agent", "vary", "www-authenticate", "x-accel-buffering", "x-content-type-options", "x-powered-by",
}

// Header returns a header's value as it may be shared.
func (m *Masker) Header(name, value string) string {
	lower, letters := strings.ToLower(name), lettersOf(name)
	switch {
	case m.knows(keyName, letters) && lower != "authorization":
		return m.hideCredential(value, labelled(name))
	case slices.Contains(harmlessHeaders, lower), strings.HasPrefix(lower, "access-control-"):
		return m.Text(value)
	case lower == "location" || lower == ":path":
		return m.URL(value)
	case lower == "cookie" || lower == "set-cookie":
		return m.cookies(name, value)
	case strings.HasSuffix(lower, "authorization"):
		scheme := m.schemeLength(value)
		return value[:scheme] + m.hideCredential(value[scheme:], labelled(name))
	case m.secrecyOf(letters) != open, strings.HasSuffix(letters, "key"):
		return m.hideCredential(value, labelled(name))
	}
	return m.hide(value, labelled(name))
}

// cookies keeps the names, since a card may take its API key in a cookie.
func (m *Masker) cookies(header, value string) string {
	pairs := strings.Split(value, ";")
	if strings.EqualFold(header, "Set-Cookie") {
		pairs = pairs[:1]
	}
	for i, pair := range pairs {
		pairs[i] = m.pair(pair, func(_, value string) string { return m.hideCredential(value, labelled(header)) })
	}
	return strings.Join(pairs, ";")
}

// pair masks the value of name=value. Without a value, or with base64's padding for one, all of it is the value.
func (m *Masker) pair(pair string, mask func(name, value string) string) string {
	name, value, _ := strings.Cut(pair, "=")
	if strings.Trim(value, "=") == "" && !isPlain(name) {
		return mask("", pair)
	}
	return pair[:len(pair)-len(value)] + mask(name, value)
}
