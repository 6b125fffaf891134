package preview

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	noInterface = say.T("The card lists no interface to call.", "名片没有列出可调用的接口。")
	notForCurl  = say.T(
		"The first interface speaks %s in A2A %s. Commands are written for JSONRPC, and for HTTP+JSON in 1.0.",
		"第一个接口使用 %s（A2A %s）。目前只为 JSONRPC 以及 1.0 的 HTTP+JSON 生成命令。")
	unusableURL = say.T("The first interface has no HTTP or HTTPS URL that a command could call.", "第一个接口没有可供命令调用的 HTTP 或 HTTPS 地址。")
	freshID     = say.T("For a POSIX shell. Give each message a new messageId.", "适用于 POSIX shell。每条消息请使用新的 messageId。")
	setFirst    = say.T("%s Set %s first.", "%s请先设置 %s。")
)

// command is a curl command in the making. The card is a stranger's, so its text is always quoted,
// and never starts an argument in which curl gives @ or - a meaning.
type command struct {
	// target and each option are quoted already.
	target    string
	hasQuery  bool
	options   []string
	variables []string
}

// quote makes one shell word of any text.
func quote(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }

// isToken reports whether s can be the name of a header, a cookie or an authentication scheme.
func isToken(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r) })
}

func isOneWord(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
}

// Curl returns a command that sends a message to the first interface, or none, and a note on it.
func (c Card) Curl() (text, note string) {
	first := c.v.Get("supportedInterfaces").First()
	binding, version := model.CoreBinding(first.Get("protocolBinding").Str()), model.MinorVersion(c.versionOf(first))
	old := strings.HasPrefix(version, "0.")
	written := first.Get("url").Str()
	target, err := url.Parse(written)
	switch {
	case first.Kind() != tree.Object:
		return "", noInterface.In(c.lang)
	case version == "" || binding != model.JSONRPC && (binding != model.REST || old):
		return "", notForCurl.In(c.lang, say.Quote(first.Get("protocolBinding").Str()), say.Quote(c.versionOf(first)))
	case err != nil || target.Host == "" || target.Scheme != "https" && target.Scheme != "http" || !isOneWord(written):
		return "", unusableURL.In(c.lang)
	}
	tenant, contentType := first.Get("tenant").Str(), "application/json"
	body := c.request(tenant, old)
	if binding == model.REST {
		target, contentType = target.JoinPath(url.PathEscape(tenant), model.SendMessage.Path), "application/a2a+json"
	} else {
		body = envelope(body, old)
	}
	target.Fragment = ""
	cmd := command{target: quote(target.String()), hasQuery: target.RawQuery != "" || target.ForceQuery}
	cmd.header("Content-Type", contentType)
	cmd.header("A2A-Version", version)
	if required := c.requiredExtensions(); required != "" {
		cmd.header("A2A-Extensions", required)
	}
	for _, needed := range c.credentials(c.v.Get("securityRequirements").First()) {
		cmd.authenticate(needed)
	}
	advice := freshID
	if cmd.variables != nil {
		advice = setFirst.With(advice, strings.Join(cmd.variables, ", "))
	}
	return cmd.sending(body), advice.In(c.lang)
}

func (c *command) sending(body string) string {
	start := "curl "
	if strings.ContainsAny(c.target, "[]{}") {
		start += "--globoff "
	}
	return strings.Join(slices.Concat([]string{start + c.target}, c.options, []string{"-d " + quote(jsonout.Indent(body))}), " \\\n  ")
}

func (c *command) header(name, value string) {
	c.options = append(c.options, "-H "+quote(name+": "+value))
}

// variable returns a shell word that expands a new variable.
func (c *command) variable(name string) string {
	if slices.Contains(c.variables, name) {
		name += "_" + strconv.Itoa(len(c.variables)+1)
	}
	c.variables = append(c.variables, name)
	return `"$` + name + `"`
}

func (c *command) authenticate(needed credential) {
	name, scheme := needed.body.Get("name").Str(), "Bearer"
	if needed.kind == model.HTTPAuthScheme {
		scheme = needed.body.Get("scheme").Str()
	}
	switch location := needed.body.Get("location").Str(); {
	case needed.kind == nil || !isToken(scheme):
	case needed.kind == model.MutualTLSScheme:
		c.options = append(c.options, "--cert "+c.variable("CERT_FILE")+" --key "+c.variable("KEY_FILE"))
	case strings.EqualFold(scheme, "basic"):
		c.options = append(c.options, "-u "+c.variable("A2A_USER")+":"+c.variable("A2A_PASSWORD"))
	case needed.kind != model.APIKeyScheme:
		c.options = append(c.options, "-H "+quote("Authorization: "+strings.ToUpper(scheme[:1])+scheme[1:]+" ")+c.variable("TOKEN"))
	case location == "query":
		separator := "?"
		if c.hasQuery {
			separator = "&"
		}
		c.target, c.hasQuery = c.target+quote(separator+url.QueryEscape(name)+"=")+c.variable("API_KEY"), true
	case location == "header" && isToken(name):
		c.options = append(c.options, "-H "+quote(name+": ")+c.variable("API_KEY"))
	case location == "cookie" && isToken(name):
		c.options = append(c.options, "-b "+quote(name+"=")+c.variable("API_KEY"))
	}
}

func (c Card) requiredExtensions() string {
	var uris []string
	for _, extension := range shown(c.v.Get("capabilities").Get("extensions")) {
		if uri := extension.Get("uri").Str(); extension.Get("required").IsTrue() && isOneWord(uri) {
			uris = append(uris, uri)
		}
	}
	return strings.Join(uris, ",")
}
