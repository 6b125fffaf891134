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

func endpointExample(url string) *rule.Example {
	return rule.Vary(rule.ValidCard, "https://refund.example/a2a", url)
}

var _ = rule.Declare(rule.Rule{
	ID: "invalid-url", Severity: rule.Error, Spec: "4.4.6",
	Title: say.T("Address that cannot be called", "无法调用的地址"),
	Why:   say.T("A client calls this URL as it stands, so it needs a scheme and a host. Only gRPC may be host:port.", "客户端会原样调用此 URL，因此必须带协议和主机。只有 gRPC 可以写成 host:port。"),
	Bad:   endpointExample("/a2a"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{
		onMismatch(uncallableEndpoint, func(p Pass, m mismatch) {
			message := say.T(`%s is no absolute HTTPS URL. Write the whole address, such as "https://agent.example/a2a".`,
				`%s 不是 HTTPS 绝对地址。请写完整的地址，如 "https://agent.example/a2a"。`)
			if hasTemplateMark(m.Value.Str()) {
				message = say.T("%s still has a placeholder in it. Write the agent's real address.", "%s 中还有未替换的占位符。请写智能体的真实地址。")
			}
			p.At(m.Value, message, say.Quote(m.Value.Str()))
		}),
		Text(model.SecureURL, func(p Pass, v tree.Value, link string) {
			if p.Protocol.ProtoJSON {
				reportUnlessAbsolute(p, v, link)
			}
		}),
	},
})

var listensHere = say.T("%s is where the server listens, not where clients can reach it. Write its public HTTPS address.", "%s 是服务端的监听地址，客户端无法通过它访问。请写公开的 HTTPS 地址。")

var _ = rule.Declare(rule.Rule{
	ID: "insecure-url", Severity: rule.Error, Spec: "4.4.6",
	Title: say.T("Interface over plain HTTP", "接口使用明文 HTTP"),
	Why:   say.T("Messages and credentials would cross the network unencrypted. The protocol demands HTTPS in production.", "消息和凭据会以明文在网络上传输。协议要求生产环境使用 HTTPS。"),
	Bad:   endpointExample("http://refund.example/a2a"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{onMismatch(plainEndpoint, func(p Pass, m mismatch) {
		if host := hostOf(m.URL); isBindAddress(host) {
			p.At(m.Value, listensHere, host)
			return
		}
		p.At(m.Value, say.T("This interface uses plain HTTP. Serve it over HTTPS and write https://.", "此接口使用明文 HTTP。请通过 HTTPS 提供服务，并写成 https://。")).UnsafeFix(useHTTPS, withHTTPS(m.Value))
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "local-url", Severity: rule.Warning, Spec: "4.4.6",
	Title: say.T("Address that only works locally", "只在本机可用的地址"),
	Why:   say.T("A loopback or bind address is fine while you develop, but a client on another machine would call itself.", "回环地址或监听地址在开发时没问题，但其他机器上的客户端会因此调用到它自己。"),
	Bad:   endpointExample("http://localhost:8000"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{onMismatch(localEndpoint, func(p Pass, m mismatch) {
		message := say.T("Plain HTTP on %s works only on this machine. Before you publish the card, write a public HTTPS address.", "%s 上的明文 HTTP 只在本机可用。发布名片之前，请改为公开的 HTTPS 地址。")
		if isBindAddress(hostOf(m.URL)) {
			message = listensHere
		}
		p.At(m.Value, message, say.Clip(hostOf(m.URL)))
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "not-an-endpoint", Severity: rule.Warning, Spec: "4.4.6",
	Title: say.T("URL is not the interface's base", "URL 不是接口的基地址"),
	Why:   say.T("Clients post to this URL, or add an operation's path to it. The card's own address, or one operation's, will not work.", "客户端会向此 URL 发送请求，或在其后拼接操作路径。名片自身的地址或单个操作的地址都行不通。"),
	Bad:   endpointExample("https://refund.example/.well-known/agent-card.json"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{onMismatch(misplacedEndpoint, func(p Pass, m mismatch) {
		if namesCard(m.URL.Path) {
			p.At(m.Value, say.T("This is the address of the card itself. Write the address that takes A2A requests.", "这是名片自身的地址。请写接收 A2A 请求的地址。"))
		} else {
			p.At(m.Value, say.T("This URL names one operation, but clients add that themselves. Write only the base before it.", "此 URL 指向单个操作，而操作路径由客户端自行拼接。请只写它前面的基地址。"))
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "placeholder-url", Severity: rule.Warning, Spec: "4.4.6",
	Title: say.T("Placeholder address", "占位地址"),
	Why:   say.T("This looks like an address from a template that was never filled in.", "这看起来是模板中未替换的地址。"),
	Bad:   endpointExample("https://example.com/a2a"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{onMismatch(placeholderEndpoint, func(p Pass, m mismatch) {
		p.At(m.Value, say.T("%s looks like a placeholder. Write the agent's real address.", "%s 看起来是占位地址。请写智能体的真实地址。"), say.Quote(hostOf(m.URL)))
	})},
})

// endpoint reports the worst of what is wrong with the URL of an interface with this binding.
func (w *Walker) endpoint(v tree.Value, binding string) {
	written := v.Str()
	if v.Kind() != tree.String || strings.TrimSpace(written) == "" && w.Protocol.ProtoJSON {
		return
	}
	u := parseEndpoint(written, binding)
	m := mismatch{Value: v, URL: u}
	core := model.CoreBinding(binding)
	overHTTP := core == model.JSONRPC || core == model.REST
	switch {
	case u == nil || hasTemplateMark(written):
		w.report(uncallableEndpoint, m)
	case !overHTTP && binding != "" && u.Scheme != "" && u.Host == "" && !strings.HasPrefix(u.Scheme, "http") && !w.Profile.HTTPSOnly:
		// Such as dns:///host or unix:/path, which gRPC and custom bindings may use.
	case u.Hostname() == "" || !isPort(u.Port()) || overHTTP && u.Scheme != "https" && u.Scheme != "http" || u.Scheme == "" && strings.Contains(written, "/"):
		w.report(uncallableEndpoint, m)
	default:
		w.callableEndpoint(m, binding)
	}
}

func (w *Walker) callableEndpoint(m mismatch, binding string) {
	u, host := m.URL, hostOf(m.URL)
	plain := u.Scheme == "http" && !hasScheme(binding)
	switch {
	case w.Profile.HTTPSOnly && u.Scheme != "https":
		w.report(forbiddenEndpoint, m)
	case plain && !isLoopback(host):
		w.report(plainEndpoint, m)
	case isBindAddress(host):
		w.report(localEndpoint, m)
	case holdsSecret(u):
		w.report(secretInEndpoint, m)
	case namesCard(u.Path) || namesOperation(u.Path):
		w.report(misplacedEndpoint, m)
	case plain:
		w.report(localEndpoint, m)
	case isPlaceholder(host):
		w.report(placeholderEndpoint, m)
	}
}

// parseEndpoint also reads gRPC's host:port. It returns nil for what is no URL.
func parseEndpoint(written, binding string) *url.URL {
	hostAndPort := (model.CoreBinding(binding) == model.GRPC || binding == "") && !strings.Contains(written, "/")
	if hostAndPort {
		written = "//" + written
	}
	u, err := url.Parse(written)
	if err != nil || hostAndPort && u.Port() == "" {
		return nil
	}
	return u
}

func hostOf(u *url.URL) string { return strings.ToLower(u.Hostname()) }

func hasTemplateMark(s string) bool { return strings.ContainsAny(s, "<>{}") }

func isBindAddress(host string) bool { return host == "0.0.0.0" || host == "::" }

func isPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil
}

func namesCard(path string) bool {
	return strings.Contains(path, "/.well-known/agent") || strings.HasSuffix(path, "/agent-card.json")
}

func namesOperation(path string) bool {
	if !strings.Contains(path, ":") {
		return strings.HasSuffix(path, "/message/send") || strings.HasSuffix(path, "/tasks/send")
	}
	return model.MatchRoute("POST", path).Method != nil
}

func isPlaceholder(host string) bool {
	dotted := "." + host
	for _, domain := range []string{".example.com", ".example.org", ".example.net"} {
		if strings.HasSuffix(dotted, domain) {
			return true
		}
	}
	for _, word := range []string{".your-", ".your_", ".yourdomain.", "changeme", "change-me", "placeholder", "replace-me", "replace_me", "replace-with", "replace_with"} {
		if strings.Contains(dotted, word) {
			return true
		}
	}
	return false
}
