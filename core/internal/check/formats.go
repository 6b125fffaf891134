package check

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var notMediaType = rule.Declare(rule.Rule{
	ID: "not-a-media-type", Severity: rule.Warning, Spec: "4.4.1",
	Title: say.T("Mode is no media type", "模式不是媒体类型"),
	Why:   say.T("Clients match modes against the media types of parts, and a word such as text matches none.", "客户端会拿模式与内容块的媒体类型比对，text 这样的单词无法匹配任何类型。"),
	Bad:   rule.Vary(rule.ValidCard, "text/plain", "text"), Good: rule.Show(rule.ValidCard),
})

var unknownBinding = rule.Declare(rule.Rule{
	ID: "unknown-binding", Severity: rule.Warning, Spec: "5.8",
	Title: say.T("Unknown binding", "未知的协议绑定"),
	Why: say.T("A client skips an interface whose binding it does not know, and compares the name exactly. A binding of your own should be named by a URI.",
		"客户端按名称精确比较，并会跳过绑定不认识的接口。自定义绑定应当用 URI 命名。"),
	Bad: rule.Vary(rule.ValidCard, "JSONRPC", "json-rpc"), Good: rule.Show(rule.ValidCard),
})

var oddVersion = rule.Declare(rule.Rule{
	ID: "odd-protocol-version", Severity: rule.Warning, Spec: "3.6",
	Title: say.T("Protocol version in an odd form", "协议版本的写法不规范"),
	Why:   say.T("A version is a major and a minor number. A client that compares strings will not match anything else.", "版本号只含主版本和次版本。按字符串比较的客户端无法匹配其他写法。"),
	Bad:   rule.Vary(rule.ValidCard, `"1.0"`, `"1.0.0"`), Good: rule.Show(rule.ValidCard),
})

var profileInterface = rule.Declare(rule.Rule{
	ID: "interface-not-allowed", Severity: rule.Error,
	Title: say.T("Interface not allowed by the profile", "规则集不允许此接口"),
	Why:   say.T("The protocol allows this interface, but the active profile lists the bindings, versions and schemes that every interface must use.", "协议允许此接口，但当前规则集限定了每个接口可用的绑定、版本和 URL 方案。"),
	Bad:   rule.Vary(rule.ValidCard, "JSONRPC", "GRPC").Under("refund"), Good: rule.Show(rule.ValidCard).Under("refund"),
})

// text checks a string.
func (c *checker) text(v tree.Value, format model.Format, f *model.Field) {
	filled := c.mustBeFilled(f)
	// Most strings are settled by their first byte, without being unescaped.
	if first := v.Raw()[1]; format == model.Plain && (!filled || first > '"' && first < 0x80 && first != '\\') {
		return
	}
	s := v.Str()
	if filled && strings.TrimSpace(s) == "" {
		c.blank(v, f)
		return
	}
	if s == "" && f.Type.Kind == model.String && !f.Is(model.OneOf|model.Required) {
		return
	}
	switch format {
	case model.MediaType:
		c.mediaType(v, s)
	case model.Binding:
		c.binding(v, s)
	case model.VersionNumber:
		c.versionNumber(v, s)
	case model.WebURL, model.SecureURL, model.URI:
		c.link(v, s, format)
	default:
	}
}

var modeWords = map[string]string{
	"text": "text/plain", "json": "application/json", "markdown": "text/markdown", "html": "text/html", "pdf": "application/pdf",
	"data": "application/json", "file": "application/octet-stream", "image": "image/*", "audio": "audio/*", "video": "video/*",
}

func isMediaType(s string) bool {
	slash := -1
	for i := range len(s) {
		switch c := s[i]; {
		case c == '/' && slash < 0:
			slash = i
		case c == ';' || c == ' ' && strings.HasPrefix(s[i:], " ;"):
			return slash > 0 && slash < i-1
		case !isLetter(c) && strings.IndexByte("0123456789!#$&^_.+-*", c) < 0:
			return false
		}
	}
	return slash > 0 && slash < len(s)-1
}

func (c *checker) mediaType(v tree.Value, s string) {
	if isMediaType(s) {
		return
	}
	meant := modeWords[strings.ToLower(s)]
	if meant == "" {
		c.section(c.pass.For(notMediaType).At(v, say.T(`%s is no media type. Write one such as "text/plain".`, `%s 不是媒体类型。请写成 "text/plain" 这样的形式。`), say.Quote(s)))
		return
	}
	c.section(c.pass.For(notMediaType).At(v, say.T("%s is no media type. Write %q.", "%s 不是媒体类型。请写 %q。"), say.Quote(s), meant)).
		FixSafeIf(strings.Contains(meant, strings.ToLower(s)) && !strings.Contains(meant, "*"), rule.Write.With(meant), v.SetString(meant))
}

// demanded reports a value that the profile does not list, and says whether it did.
func (c *checker) demanded(v tree.Value, allowed []string, meant string) bool {
	if allowed == nil || slices.Contains(allowed, v.Str()) {
		return false
	}
	finding := c.pass.For(profileInterface).At(v, say.T("The profile %s does not allow %s. Every interface must use %s.", "规则集 %s 不允许 %s。每个接口都必须使用 %s。"),
		say.Quote(c.profile.Name), say.Quote(v.Str()), say.Or(allowed...))
	if slices.Contains(allowed, meant) {
		finding.Fix(rule.Write.With(meant), v.SetString(meant))
	}
	return true
}

func (c *checker) binding(v tree.Value, s string) {
	if slices.Contains(model.CoreBindings, s) && c.profile.Bindings == nil {
		return
	}
	meant := model.CoreBinding(s)
	switch {
	case c.demanded(v, c.profile.Bindings, meant), meant == s && s != "":
	case meant != "":
		c.pass.For(unknownBinding).At(v, say.T("Clients compare the binding exactly, and will skip %s. Write %q.", "客户端会精确比较绑定名称，因而跳过 %s。请写 %q。"), say.Quote(s), meant).
			Fix(rule.Write.With(meant), v.SetString(meant))
	case !hasScheme(s) && !c.old():
		c.pass.For(unknownBinding).At(v, say.T("%s is no core binding, so clients will skip it. Write JSONRPC, GRPC or HTTP+JSON, or a URI for a binding of your own.",
			"%s 不是核心绑定，客户端会跳过它。请写 JSONRPC、GRPC 或 HTTP+JSON；自定义绑定请用 URI。"), say.Quote(s))
	}
}

func (c *checker) versionNumber(v tree.Value, s string) {
	if s == string(model.V1) && c.profile.Versions == nil {
		return
	}
	switch meant := model.MinorVersion(s); {
	case c.demanded(v, c.profile.Versions, meant), meant == s:
	case meant != "":
		c.pass.For(oddVersion).At(v, say.T("A protocol version is just a major and a minor number, not %s. Write %q.", "协议版本只含主版本号和次版本号，不应写成 %s。请写 %q。"), say.Quote(s), meant).
			Fix(rule.Write.With(meant), v.SetString(meant))
	default:
		c.pass.For(oddVersion).At(v, say.T(`%s is no A2A version, so no client will choose this interface. Write "1.0" or "0.3".`, `%s 不是 A2A 版本，客户端不会选择此接口。请写 "1.0" 或 "0.3"。`), say.Quote(s))
	}
}
