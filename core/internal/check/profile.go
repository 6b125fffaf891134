package check

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "interface-not-allowed", Severity: rule.Error,
	Title: say.T("Interface not allowed by the profile", "规则集不允许此接口"),
	Why:   say.T("The protocol allows this interface, but the active profile lists the bindings, versions and schemes that every interface must use.", "协议允许此接口，但当前规则集限定了每个接口可用的绑定、版本和 URL 方案。"),
	Bad:   rule.Vary(rule.ValidCard, "JSONRPC", "GRPC").Under("refund"), Good: rule.Show(rule.ValidCard).Under("refund"),
	Run: rule.On{
		Text(model.Binding, func(p Pass, v tree.Value, binding string) {
			if forbids(p.Profile.Bindings, binding) {
				reportForbidden(p, v, p.Profile.Bindings, model.CoreBinding(binding))
			}
		}),
		Text(model.VersionNumber, func(p Pass, v tree.Value, version string) {
			if forbids(p.Profile.Versions, version) {
				reportForbidden(p, v, p.Profile.Versions, model.MinorVersion(version))
			}
		}),
		onMismatch(forbiddenEndpoint, func(p Pass, m mismatch) {
			p.At(m.Value, say.T("The profile %s allows only HTTPS interfaces. Write an https:// URL.", "规则集 %s 只允许 HTTPS 接口。接口地址必须是 HTTPS 绝对地址。"), say.Quote(p.Profile.Name))
		}),
		Object(model.AgentCard, func(p Pass, card tree.Value) {
			if hasOwnURL(p.Owner) && card.Get("preferredTransport").Str() == "" && forbids(p.Profile.Bindings, model.JSONRPC) {
				p.Missing(card, "preferredTransport", say.T("Without preferredTransport the binding is JSONRPC, which the profile %s does not allow.",
					"没有 preferredTransport 时绑定为 JSONRPC，而规则集 %s 不允许它。"), say.Quote(p.Profile.Name))
			}
			if claim, minor := claimOf(p, card); claimIsForbidden(p, claim, minor) {
				reportForbidden(p, claim, p.Profile.Versions, minor)
			}
		}),
	},
})

// forbids reports whether a profile's list leaves a value out. Without a list, it allows any.
func forbids(allowed []string, value string) bool {
	return allowed != nil && !slices.Contains(allowed, value)
}

func reportForbidden(p Pass, v tree.Value, allowed []string, meant string) {
	finding := p.At(v, say.T("The profile %s does not allow %s. Every interface must use %s.", "规则集 %s 不允许 %s。每个接口都必须使用 %s。"),
		say.Quote(p.Profile.Name), say.Quote(v.Str()), say.Or(allowed...))
	if slices.Contains(allowed, meant) {
		finding.Fix(rule.Write.With(meant), v.SetString(meant))
	}
}
