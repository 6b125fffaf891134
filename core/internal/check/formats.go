package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "not-a-media-type", Severity: rule.Warning, Spec: "4.4.1",
	Title: say.T("Mode is no media type", "模式不是媒体类型"),
	Why:   say.T("Clients match modes against the media types of parts, and a word such as text matches none.", "客户端会拿模式与内容块的媒体类型比对，text 这样的单词无法匹配任何类型。"),
	Bad:   rule.Vary(rule.ValidCard, "text/plain", "text"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{Text(model.MediaType, func(p Pass, v tree.Value, mode string) {
		if isMediaType(mode) {
			return
		}
		meant := model.MediaTypeMeant(mode)
		if meant == "" {
			p.Cite(p.At(v, say.T(`%s is no media type. Write one such as "text/plain".`, `%s 不是媒体类型。请写成 "text/plain" 这样的形式。`), say.Quote(mode)))
			return
		}
		evident := strings.Contains(meant, strings.ToLower(mode)) && !strings.Contains(meant, "*")
		p.Cite(p.At(v, say.T("%s is no media type. Write %q.", "%s 不是媒体类型。请写 %q。"), say.Quote(mode), meant)).
			FixSafeIf(evident, rule.Write.With(meant), v.SetString(meant))
	})},
})

func isMediaType(s string) bool {
	slash := -1
	for i := range len(s) {
		switch c := s[i]; {
		case isLetter(c):
		case c == '/' && slash < 0:
			slash = i
		case c == ';' || c == ' ' && strings.HasPrefix(s[i:], " ;"):
			return slash > 0 && slash < i-1
		case strings.IndexByte("0123456789!#$&^_.+-*", c) < 0:
			return false
		}
	}
	return slash > 0 && slash < len(s)-1
}

var _ = rule.Declare(rule.Rule{
	ID: "unknown-binding", Severity: rule.Warning, Spec: "5.8",
	Title: say.T("Unknown binding", "未知的协议绑定"),
	Why: say.T("A client skips an interface whose binding it does not know, and may compare the name exactly. A binding of your own should be named by a URI.",
		"客户端会跳过绑定不认识的接口，且可能按名称精确比较。自定义绑定应当用 URI 命名。"),
	Bad: rule.Vary(rule.ValidCard, "JSONRPC", "json-rpc"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{Text(model.Binding, func(p Pass, v tree.Value, binding string) {
		switch meant := model.CoreBinding(binding); {
		case forbids(p.Profile.Bindings, binding), meant == binding && binding != "":
		case meant != "":
			// For Python, see ClientFactory._find_best_interface in a2a/client/client_factory.py.
			p.At(v, say.T("The Go and Python clients compare the binding exactly, and will skip %s. Write %q.", "Go 和 Python 客户端会精确比较绑定名称，因而跳过 %s。请写 %q。"), say.Quote(binding), meant).
				Fix(rule.Write.With(meant), v.SetString(meant))
		case !hasScheme(binding) && p.Protocol.ProtoJSON:
			p.At(v, say.T("%s is no core binding, so clients will skip it. Write JSONRPC, GRPC or HTTP+JSON, or a URI for a binding of your own.",
				"%s 不是核心绑定，客户端会跳过它。请写 JSONRPC、GRPC 或 HTTP+JSON；自定义绑定请用 URI。"), say.Quote(binding))
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "odd-protocol-version", Severity: rule.Warning, Spec: "3.6",
	Title: say.T("Protocol version in an odd form", "协议版本的写法不规范"),
	Why:   say.T("A version is a major and a minor number. A client that compares strings will not match anything else.", "版本号只含主版本和次版本。按字符串比较的客户端无法匹配其他写法。"),
	Bad:   rule.Vary(rule.ValidCard, `"1.0"`, `"1.0.0"`), Good: rule.Show(rule.ValidCard),
	Run: rule.On{Text(model.VersionNumber, reportOddVersion), Object(model.AgentCard, reportOddClaim)},
})

func reportOddVersion(p Pass, v tree.Value, written string) {
	if model.Named(written) != model.NoVersion || forbids(p.Profile.Versions, written) {
		return
	}
	switch meant := model.MinorVersion(written); meant {
	case written:
	case "":
		p.At(v, say.T(`%s is no A2A version, so the Go client skips this interface. Write "1.0" or "0.3".`, `%s 不是 A2A 版本，Go 客户端会跳过此接口。请写 "1.0" 或 "0.3"。`), say.Quote(written))
	default:
		p.At(v, say.T("A protocol version is just a major and a minor number, not %s. Write %q.", "协议版本只含主版本号和次版本号，不应写成 %s。请写 %q。"), say.Quote(written), meant).
			Fix(rule.Write.With(meant), v.SetString(meant))
	}
}

// claimOf returns the version that a card with its own URL claims, if it does, and its minor form.
func claimOf(p Pass, card tree.Value) (claim tree.Value, minor string) {
	claim = card.Get("protocolVersion")
	if !hasOwnURL(p.Owner) || claim.Kind() != tree.String {
		return tree.Value{}, ""
	}
	return claim, model.MinorVersion(claim.Str())
}

func claimsLaterShape(minor string) bool { return minor != "" && !strings.HasPrefix(minor, "0.") }

func claimIsForbidden(p Pass, claim tree.Value, minor string) bool {
	return claim.Exists() && !claimsLaterShape(minor) && forbids(p.Profile.Versions, minor) && forbids(p.Profile.Versions, claim.Str())
}

func reportOddClaim(p Pass, card tree.Value) {
	claim, minor := claimOf(p, card)
	if !claim.Exists() || minor == p.Protocol.Version.Number() || claimsLaterShape(minor) || claimIsForbidden(p, claim, minor) {
		return
	}
	what := say.T("no A2A version", "不是 A2A 的版本")
	if minor == "0.1" || minor == "0.2" {
		what = say.T("from before 0.3", "早于 0.3")
	}
	p.At(claim, say.T(`%s is %s; the card is judged as 0.3. If the server speaks that, write "0.3.0".`,
		`%s %s；名片按 0.3 检查。如果服务端支持 0.3，请写 "0.3.0"。`), say.Quote(claim.Str()), what)
}
