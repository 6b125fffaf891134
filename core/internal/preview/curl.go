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
	ownFile     = say.T("%s Replace %s with the address of a file.", "%s请把 %s 换成实际文件的地址。")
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
	// authorized is set once the command has an Authorization header, of which a request holds one.
	authorized bool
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

// endpoint is an interface that curl can call.
type endpoint struct {
	url                      *url.URL
	binding, version, tenant string
}

func (e endpoint) isV03() bool { return strings.HasPrefix(e.version, "0.") }

// endpointOf returns an interface's endpoint, or nil and the reason.
func (c Card) endpointOf(listed tree.Value) (*endpoint, say.Text) {
	binding, version, address := listed.Get("protocolBinding").Str(), c.versionOf(listed), listed.Get("url").Str()
	target, err := url.Parse(address)
	e := endpoint{target, model.CoreBinding(binding), model.MinorVersion(version), listed.Get("tenant").Str()}
	switch {
	case listed.Kind() != tree.Object:
		return nil, noInterface
	case e.version == "" || e.binding != model.JSONRPC && (e.binding != model.REST || e.isV03()):
		return nil, notForCurl.With(say.Quote(binding), say.Quote(version))
	case err != nil || target.Host == "" || target.Scheme != "https" && target.Scheme != "http" || !isOneWord(address):
		return nil, unusableURL
	}
	return &e, say.Text{}
}

// curl returns a command for the first interface that curl can call, or none, and a note on it.
func (c Card) curl() (string, say.Text) {
	interfaces := c.v.Get("supportedInterfaces")
	for _, listed := range shown(interfaces) {
		if e, _ := c.endpointOf(listed); e != nil {
			return c.commandFor(*e)
		}
	}
	_, reason := c.endpointOf(interfaces.First())
	return "", reason
}

func (c Card) commandFor(e endpoint) (string, say.Text) {
	skill := c.sampleSkill()
	sample := c.samplePart(skill)
	target, contentType := e.url, "application/json"
	var body string
	switch {
	case e.binding == model.REST:
		target, contentType = target.JoinPath(url.PathEscape(e.tenant), model.SendMessage.Path), "application/a2a+json"
		body = request(sample, e.tenant)
	case e.isV03():
		body = envelope(model.SendMessage.In(model.V03), requestV03(sample))
	default:
		body = envelope(model.SendMessage, request(sample, e.tenant))
	}
	target.Fragment = ""

	cmd := command{target: quote(target.String()), hasQuery: target.RawQuery != "" || target.ForceQuery}
	cmd.header("Content-Type", contentType)
	cmd.header("A2A-Version", e.version)
	if required := c.requiredExtensions(); required != "" {
		cmd.header("A2A-Extensions", required)
	}
	for _, needed := range c.credentialsFor(skill) {
		cmd.authenticate(needed)
	}

	advice := freshID
	if sample.kind == "url" {
		advice = ownFile.With(advice, sampleFile)
	}
	if cmd.variables != nil {
		advice = setFirst.With(advice, strings.Join(cmd.variables, ", "))
	}
	return cmd.sending(body), advice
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
	case needed.kind != model.APIKeyScheme && c.authorized:
	case strings.EqualFold(scheme, "basic"):
		c.authorized = true
		c.options = append(c.options, "-u "+c.variable("A2A_USER")+":"+c.variable("A2A_PASSWORD"))
	case needed.kind != model.APIKeyScheme:
		c.authorized = true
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
