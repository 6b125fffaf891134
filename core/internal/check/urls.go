package check

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func urlRule(id string, severity rule.Severity, bad string, title, why say.Text) *rule.Rule {
	return rule.Declare(rule.Rule{
		ID: id, Severity: severity, Spec: "4.4.6", Title: title, Why: why,
		Bad: rule.Vary(rule.ValidCard, "https://refund.example/a2a", bad), Good: rule.Show(rule.ValidCard),
	})
}

var (
	invalidURL = urlRule("invalid-url", rule.Error, "/a2a", say.T("Address that cannot be called", "无法调用的地址"),
		say.T("A client calls this URL as it stands, so it needs a scheme and a host. Only gRPC may be host:port.", "客户端会原样调用此 URL，因此必须带协议和主机。只有 gRPC 可以写成 host:port。"))
	insecureURL = urlRule("insecure-url", rule.Error, "http://refund.example/a2a", say.T("Interface over plain HTTP", "接口使用明文 HTTP"),
		say.T("Messages and credentials would cross the network unencrypted. The protocol demands HTTPS in production.", "消息和凭据会以明文在网络上传输。协议要求生产环境使用 HTTPS。"))
	localURL = urlRule("local-url", rule.Warning, "http://localhost:8000", say.T("Address that only works locally", "只在本机可用的地址"),
		say.T("A loopback or bind address is fine while you develop, but a client on another machine would call itself.", "回环地址或监听地址在开发时没问题，但其他机器上的客户端会因此调用到它自己。"))
	notAnEndpoint = urlRule("not-an-endpoint", rule.Warning, "https://refund.example/.well-known/agent-card.json", say.T("URL is not the interface's base", "URL 不是接口的基地址"),
		say.T("Clients post to this URL, or add an operation's path to it. The card's own address, or one operation's, will not work.", "客户端会向此 URL 发送请求，或在其后拼接操作路径。名片自身的地址或单个操作的地址都行不通。"))
	placeholderURL = urlRule("placeholder-url", rule.Warning, "https://example.com/a2a", say.T("Placeholder address", "占位地址"),
		say.T("This looks like an address from a template that was never filled in.", "这看起来是模板中未替换的地址。"))
)

var doubtfulLink = rule.Declare(rule.Rule{
	ID: "doubtful-link", Severity: rule.Warning, Spec: "4.4.1",
	Title: say.T("Link that may not work", "可能无法使用的链接"),
	Why: say.T("A document does not say where it came from, so its links must be absolute. One that credentials pass through should be HTTPS.",
		"文档不会说明自己来自何处，因此其中的链接必须是绝对地址。传递凭据的链接应使用 HTTPS。"),
	Bad: rule.CardWith(`"iconUrl": "/icon.png"`), Good: rule.CardWith(`"iconUrl": "https://refund.example/icon.png"`),
})

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func hasScheme(s string) bool {
	scheme, rest, found := strings.Cut(s, ":")
	return found && rest != "" && scheme != "" && isLetter(scheme[0]) && !strings.ContainsAny(scheme, "/ ?#{$<")
}

func isPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil
}

func isLoopback(host string) bool {
	return strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == "" || host == "::1" || host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// link checks a URL other than an interface's.
func (c *checker) link(v tree.Value, s string, format model.Format) {
	if (format == model.URI || !strings.HasPrefix(s, "http") && format == model.WebURL) && hasScheme(s) {
		return
	}
	// Parts hold thousands of ordinary links, which need no parsing.
	if rest, secure := strings.CutPrefix(s, "https://"); secure && rest != "" && isLetter(rest[0]) && (c.card == nil || !strings.ContainsAny(rest, "@?")) {
		return
	}
	u, err := url.Parse(s)
	switch {
	case err != nil || u.Scheme == "" || u.Host == "":
		r := doubtfulLink
		if format == model.SecureURL && !c.old() {
			r = invalidURL
		}
		c.section(c.pass.For(r).At(v, say.T("%s is no absolute URL. Write it in full, from https:// on.", "%s 不是绝对 URL。请从 https:// 开始写完整。"), say.Quote(s)))
	case c.card != nil && c.credentialInURL(v, u):
	case format == model.SecureURL && u.Scheme == "http" && !isLoopback(u.Hostname()):
		c.section(c.pass.For(doubtfulLink).At(v, say.T("Credentials would travel to this URL unencrypted. Use https://.", "凭据会以明文发送到此 URL。请使用 https://。"))).
			UnsafeFix(useHTTPS, v.SetString("https"+s[len("http"):]))
	}
}

var useHTTPS = say.T("Use HTTPS", "改用 HTTPS")

// endpoint checks the URL of an interface with this binding.
func (c *checker) endpoint(v tree.Value, binding string) {
	s, core := v.Str(), model.CoreBinding(binding)
	if v.Kind() != tree.String || strings.TrimSpace(s) == "" && !c.old() {
		return
	}
	u, err := url.Parse(s)
	if (core == model.GRPC || binding == "") && !strings.Contains(s, "/") {
		if u, err = url.Parse("//" + s); err == nil && u.Port() == "" {
			u.Host = ""
		}
	}
	overHTTP := core == model.JSONRPC || core == model.REST
	switch {
	case strings.ContainsAny(s, "<>{}"):
		c.pass.For(invalidURL).At(v, say.T("%s still has a placeholder in it. Write the agent's real address.", "%s 中还有未替换的占位符。请写智能体的真实地址。"), say.Quote(s))
	case err == nil && !overHTTP && u.Scheme != "" && u.Host == "" && (core != "" || binding != "") && !strings.HasPrefix(u.Scheme, "http") && !c.profile.HTTPSOnly:
		// Such as dns:///host or unix:/path, which gRPC and custom bindings may use.
	case err != nil || u.Hostname() == "" || !isPort(u.Port()) || overHTTP && u.Scheme != "https" && u.Scheme != "http" || u.Scheme == "" && strings.Contains(s, "/"):
		c.pass.For(invalidURL).At(v, say.T(`%s is no absolute HTTPS URL. Write the whole address, such as "https://agent.example/a2a".`,
			`%s 不是 HTTPS 绝对地址。请写完整的地址，如 "https://agent.example/a2a"。`), say.Quote(s))
	default:
		c.reachability(v, u, hasScheme(binding))
	}
}

func (c *checker) reachability(v tree.Value, u *url.URL, custom bool) {
	host := strings.ToLower(u.Hostname())
	plain := u.Scheme == "http" && !custom
	switch {
	case c.profile.HTTPSOnly && u.Scheme != "https":
		c.pass.For(profileInterface).At(v, say.T("The profile %s allows only HTTPS interfaces. Write an https:// URL.", "规则集 %s 只允许 HTTPS 接口。接口地址必须是 HTTPS 绝对地址。"), say.Quote(c.profile.Name))
	case host == "0.0.0.0" || host == "::":
		r := localURL
		if plain {
			r = insecureURL
		}
		c.pass.For(r).At(v, say.T("%s is where the server listens, not where clients can reach it. Write its public HTTPS address.", "%s 是服务端的监听地址，客户端无法通过它访问。请写公开的 HTTPS 地址。"), host)
	case plain && !isLoopback(host):
		c.pass.For(insecureURL).At(v, say.T("This interface uses plain HTTP. Serve it over HTTPS and write https://.", "此接口使用明文 HTTP。请通过 HTTPS 提供服务，并写成 https://。")).
			UnsafeFix(useHTTPS, v.SetString("https"+v.Str()[len("http"):]))
	case c.credentialInURL(v, u):
	case strings.Contains(u.Path, "/.well-known/agent") || strings.HasSuffix(u.Path, "/agent-card.json"):
		c.pass.For(notAnEndpoint).At(v, say.T("This is the address of the card itself. Write the address that takes A2A requests.", "这是名片自身的地址。请写接收 A2A 请求的地址。"))
	case namesOperation(u.Path):
		c.pass.For(notAnEndpoint).At(v, say.T("This URL names one operation, but clients add that themselves. Write only the base before it.", "此 URL 指向单个操作，而操作路径由客户端自行拼接。请只写它前面的基地址。"))
	case plain:
		c.pass.For(localURL).At(v, say.T("Plain HTTP on %s works only on this machine. Before you publish the card, write a public HTTPS address.", "%s 上的明文 HTTP 只在本机可用。发布名片之前，请改为公开的 HTTPS 地址。"), host)
	case isPlaceholder(host):
		c.pass.For(placeholderURL).At(v, say.T("%s looks like a placeholder. Write the agent's real address.", "%s 看起来是占位地址。请写智能体的真实地址。"), say.Quote(host))
	}
}

func namesOperation(path string) bool {
	if !strings.Contains(path, ":") {
		return strings.HasSuffix(path, "/message/send") || strings.HasSuffix(path, "/tasks/send")
	}
	_, found := matchRoute("POST", path)
	return found
}

func isPlaceholder(host string) bool {
	dotted := "." + host
	for _, domain := range []string{".example.com", ".example.org", ".example.net"} {
		if strings.HasSuffix(dotted, domain) {
			return true
		}
	}
	for _, word := range []string{".your-", ".your_", ".yourdomain.", "changeme", "change-me", "placeholder", "replace-me", "replace_me"} {
		if strings.Contains(dotted, word) {
			return true
		}
	}
	return false
}
