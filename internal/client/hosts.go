package client

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/a2aplayground/a2a-playground/core"
)

var (
	errAddress = errors.New("an agent's address is an http:// or https:// URL, such as http://localhost:9999")
	errHeader  = errors.New(`a header is written as "Name: value"`)
)

// IsURL reports whether an argument names an agent and not a file.
func IsURL(argument string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(argument), "://")
	return found && (scheme == "http" || scheme == "https")
}

// ParseAddress reads an address as people type it. Without a scheme it is HTTPS, except on loopback.
// The error does not repeat the address, which may hold a credential.
func ParseAddress(address string) (*url.URL, error) {
	address = strings.TrimSpace(address)
	hasScheme := strings.Contains(address, "://")
	if !hasScheme {
		address = "https://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || !IsURL(address) || parsed.Hostname() == "" {
		return nil, errAddress
	}
	if !hasScheme && isOwnMachine(parsed.Hostname()) {
		parsed.Scheme = "http"
	}
	parsed.Fragment = ""
	return parsed, nil
}

// ParseHeaders reads headers as curl takes them. The error does not repeat a line.
func ParseHeaders(lines []string) ([]core.Header, error) {
	var headers []core.Header
	for _, line := range lines {
		name, value, found := strings.Cut(line, ":")
		header := core.Header{Name: strings.TrimSpace(name), Value: strings.TrimSpace(value)}
		if !found || !httpguts.ValidHeaderFieldName(header.Name) || !httpguts.ValidHeaderFieldValue(header.Value) {
			return nil, errHeader
		}
		headers = append(headers, header)
	}
	return headers, nil
}

// basicCredentials turns the user and password of a URL into the header that they stand for.
func basicCredentials(user *url.Userinfo) core.Header {
	password, _ := user.Password()
	return core.Header{Name: "Authorization", Value: "Basic " + base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password))}
}

// IsLoopback reports whether a host name can mean only this machine.
func IsLoopback(hostname string) bool {
	address, err := netip.ParseAddr(hostname)
	return strings.EqualFold(hostname, "localhost") || err == nil && address.IsLoopback()
}

// isOwnMachine is for the names that cards and users mix for one local server.
func isOwnMachine(hostname string) bool {
	switch strings.ToLower(hostname) {
	case "localhost", "127.0.0.1", "::1", "0.0.0.0", "::":
		return true
	}
	return false
}

// HostPort returns a URL's host with its port, even if that is the scheme's default.
func HostPort(u *url.URL) string {
	defaultPort := "443"
	if u.Scheme == "http" {
		defaultPort = "80"
	}
	return net.JoinHostPort(strings.ToLower(u.Hostname()), cmp.Or(u.Port(), defaultPort))
}

// SameServer reports whether a target is the server that was named. Moving up to HTTPS stays on
// that server, and moving down from it does not.
func SameServer(named, target *url.URL) bool {
	if !IsURL(target.Scheme+"://") || named.Scheme == "https" && target.Scheme != "https" {
		return false
	}
	namedHost, namedPort, _ := net.SplitHostPort(HostPort(named))
	host, port, _ := net.SplitHostPort(HostPort(target))
	sameHost := host == namedHost || isOwnMachine(host) && isOwnMachine(namedHost)
	upgraded := namedPort == "80" && port == "443" && target.Scheme == "https"
	return sameHost && (port == namedPort || upgraded)
}

// Origin returns a URL's scheme and host.
func Origin(u *url.URL) string { return u.Scheme + "://" + u.Host }

// Shown returns a URL without its user and its query, which may hold credentials.
func Shown(u *url.URL) string { return Origin(u) + strings.TrimSuffix(u.EscapedPath(), "/") }

// Locate returns the HTTP URL of an interface. gRPC may be declared as HOST:PORT, and then uses TLS
// unless it is on loopback or on a host that the user named with http://.
func (c *Client) Locate(to core.Interface) (*url.URL, error) {
	if to.Binding != core.GRPC {
		if !IsURL(to.URL) {
			return nil, errAddress
		}
		return ParseAddress(to.URL)
	}
	address := strings.NewReplacer("grpc://", "http://", "grpcs://", "https://", "dns:///", "").Replace(to.URL)
	target, err := c.parse(address)
	if err != nil {
		return nil, err
	}
	return &url.URL{Scheme: target.Scheme, Host: target.Host}, nil
}
