package check

import (
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "doubtful-link", Severity: rule.Warning, Spec: "4.4.1",
	Title: say.T("Link that may not work", "可能无法使用的链接"),
	Why: say.T("A document does not say where it came from, so its links must be absolute. One that credentials pass through should be HTTPS.",
		"文档不会说明自己来自何处，因此其中的链接必须是绝对地址。传递凭据的链接应使用 HTTPS。"),
	Bad: rule.CardWith(`"iconUrl": "/icon.png"`), Good: rule.CardWith(`"iconUrl": "https://refund.example/icon.png"`),
	Run: rule.On{
		Text(model.URI, func(p Pass, v tree.Value, uri string) {
			if !hasScheme(uri) {
				reportUnlessAbsolute(p, v, uri)
			}
		}),
		Text(model.WebURL, func(p Pass, v tree.Value, link string) {
			if strings.HasPrefix(link, "http") || !hasScheme(link) {
				reportUnlessAbsolute(p, v, link)
			}
		}),
		Text(model.SecureURL, func(p Pass, v tree.Value, link string) {
			if !p.Protocol.ProtoJSON {
				reportUnlessAbsolute(p, v, link)
			}
			u := absoluteURL(link)
			if u != nil && u.Scheme == "http" && !isLoopback(u.Hostname()) && (p.card == nil || !holdsSecret(u)) {
				p.Cite(p.At(v, say.T("Credentials would travel to this URL unencrypted. Use https://.", "凭据会以明文发送到此 URL。请使用 https://。"))).UnsafeFix(useHTTPS, withHTTPS(v))
			}
		}),
	},
})

func reportUnlessAbsolute(p Pass, v tree.Value, link string) {
	// Parts hold thousands of ordinary links, which need no parsing.
	if rest, secure := strings.CutPrefix(link, "https://"); secure && rest != "" && isLetter(rest[0]) {
		return
	}
	if absoluteURL(link) == nil {
		p.Cite(p.At(v, say.T("%s is no absolute URL. Write it in full, from https:// on.", "%s 不是绝对 URL。请从 https:// 开始写完整。"), say.Quote(link)))
	}
}

// absoluteURL returns nil for a link without a scheme or a host.
func absoluteURL(link string) *url.URL {
	u, err := url.Parse(link)
	if err != nil || u.Scheme == "" || u.Host == "" {
		return nil
	}
	return u
}

var useHTTPS = say.T("Use HTTPS", "改用 HTTPS")

func withHTTPS(link tree.Value) text.Edit { return link.SetString("https" + link.Str()[len("http"):]) }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func hasScheme(s string) bool {
	scheme, rest, found := strings.Cut(s, ":")
	return found && rest != "" && scheme != "" && isLetter(scheme[0]) && !strings.ContainsAny(scheme, "/ ?#{$<")
}

func isLoopback(host string) bool {
	return strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == "" || host == "::1" || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
