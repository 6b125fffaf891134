package split

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// The options of curl that take a value, as curl --help all lists them. A short one may end a
// cluster, as in -sX POST.
const shortWithValue = "ACDEFHKPQTUXYbcdemortuwxyz"

var longWithValue = strings.Fields(`
	abstract-unix-socket alt-svc aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to continue-at
	cookie cookie-jar create-file-mode crlfile curves data data-ascii data-binary data-raw data-urlencode delegation
	dns-interface dns-ipv4-addr dns-ipv6-addr dns-servers doh-url dump-header ech egd-file engine etag-compare etag-save
	expect100-timeout form form-string ftp-account ftp-alternative-to-user ftp-method ftp-port ftp-ssl-ccc-mode
	happy-eyeballs-timeout-ms haproxy-clientip header hostpubmd5 hostpubsha256 hsts interface ip-tos ipfs-gateway json
	keepalive-cnt keepalive-time key key-type knownhosts krb libcurl limit-rate local-port login-options mail-auth mail-from
	mail-rcpt max-filesize max-redirs max-time netrc-file noproxy oauth2-bearer output output-dir parallel-max
	parallel-max-host pass pinnedpubkey preproxy proto proto-default proto-redir proxy proxy-cacert proxy-capath proxy-cert
	proxy-cert-type proxy-ciphers proxy-crlfile proxy-header proxy-key proxy-key-type proxy-pass proxy-pinnedpubkey
	proxy-service-name proxy-tls13-ciphers proxy-tlsauthtype proxy-tlspassword proxy-tlsuser proxy-user proxy1.0 pubkey quote
	random-file range rate referer request request-target resolve retry retry-delay retry-max-time sasl-authzid service-name
	sigalgs socks4 socks4a socks5 socks5-gssapi-service socks5-hostname speed-limit speed-time ssl-sessions stderr
	telnet-option tftp-blksize time-cond tls-max tls13-ciphers tlsauthtype tlspassword tlsuser trace trace-ascii trace-config
	unix-socket upload-file upload-flags url url-query user user-agent variable vlan-priority write-out`)

// longNames holds the short options that shape the request.
var longNames = map[byte]string{'X': "request", 'H': "header", 'd': "data", 'u': "user", 'b': "cookie", 'G': "get", 'I': "head", 'T': "upload-file"}

// curlRequest gathers what curl would send.
type curlRequest struct {
	head *Head
	body word
	// form holds the data, which -G moves into the query.
	form, query []string
	dataInQuery bool
	contentType string
	// impliedVerb is the one that curl uses unless -X names another.
	impliedVerb string
}

// readOptions fills in a request's head, and returns its body.
func readOptions(head *Head, words *shell) word {
	request := curlRequest{head: head, body: word{Source: &text.Source{}}, impliedVerb: "GET"}
	for argument := words.next(); argument.Source != nil; argument = words.next() {
		switch {
		case strings.HasPrefix(argument.Text, "--"):
			request.longOption(argument.Text[len("--"):], words)
		case strings.HasPrefix(argument.Text, "-"):
			request.shortOptions(argument, words)
		default:
			request.set("url", argument)
		}
	}
	request.finish()
	return request.body
}

func (r *curlRequest) longOption(name string, words *shell) {
	name = strings.TrimPrefix(name, "expand-")
	if slices.Contains(longWithValue, name) {
		r.set(name, words.next())
	} else {
		r.switchOn(name)
	}
}

func (r *curlRequest) shortOptions(cluster word, words *shell) {
	for i := 1; i < len(cluster.Text); i++ {
		name := longNames[cluster.Text[i]]
		switch {
		case strings.IndexByte(shortWithValue, cluster.Text[i]) < 0:
			r.switchOn(name)
		case i+1 < len(cluster.Text):
			cluster.Source = cluster.Derive(i+1).Finish(len(cluster.Text), text.Verbatim)
			r.set(name, cluster)
			return
		default:
			r.set(name, words.next())
		}
	}
}

func (r *curlRequest) switchOn(option string) {
	switch option {
	case "get":
		r.dataInQuery = true
	case "head":
		r.impliedVerb = "HEAD"
	}
}

func (r *curlRequest) set(option string, value word) {
	if value.Source == nil {
		return
	}
	head, span := r.head, value.Origin(text.All(value.Text))
	switch option {
	case "url":
		if head.Target == "" {
			head.Target, head.Span = value.Text, span
		}
	case "request":
		head.Verb = strings.ToUpper(value.Text)
	case "header":
		if h, ok := header(value.Source, text.All(value.Text)); ok {
			head.add(h)
		}
	case "user":
		head.add(Header{"Authorization", "Basic " + base64.StdEncoding.EncodeToString([]byte(value.Text)), span})
	case "oauth2-bearer":
		head.add(Header{"Authorization", "Bearer " + value.Text, span})
	case "cookie":
		head.add(Header{"Cookie", value.Text, span})
	case "upload-file":
		r.impliedVerb = "PUT"
	case "url-query":
		r.query = append(r.query, urlEncoded(value.Text))
	case "json":
		r.body, r.contentType = value, "application/json"
	case "data", "data-raw", "data-binary", "data-ascii":
		r.setData(value, value.Text)
	case "data-urlencode":
		r.setData(value, urlEncoded(value.Text))
	}
}

func (r *curlRequest) setData(value word, encoded string) {
	r.body, r.form = value, append(r.form, encoded)
	r.contentType = cmp.Or(r.contentType, "application/x-www-form-urlencoded")
}

func urlEncoded(field string) string {
	if name, value, named := strings.Cut(field, "="); named {
		return name + "=" + url.QueryEscape(value)
	}
	return url.QueryEscape(field)
}

func (r *curlRequest) finish() {
	switch {
	case r.dataInQuery:
		r.query, r.body = append(r.query, r.form...), word{Source: &text.Source{}}
	case r.contentType != "":
		r.impliedVerb = "POST"
		r.head.imply("Content-Type", r.contentType)
	}
	r.head.Verb = cmp.Or(r.head.Verb, r.impliedVerb)
	if len(r.query) == 0 {
		return
	}
	separator := "?"
	if strings.Contains(r.head.Target, "?") {
		separator = "&"
	}
	r.head.Target += separator + strings.Join(r.query, "&")
}
