package check

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "credential-in-card", Severity: rule.Warning, Spec: "14.3",
	Title: say.T("Credential in a public card", "公开名片中含有凭据"),
	Why: say.T("Anyone can fetch a card. It says which kind of credential to bring, and never holds one.",
		"任何人都能获取名片。名片只说明需要哪类凭据，绝不应包含凭据本身。"),
	Bad: rule.CardWith(`"apiKey": "k3y-0f-the-h0use"`), Good: rule.CardWith(bearerScheme),
	Run: rule.On{
		onMismatch(secretUnderName, func(p Pass, m mismatch) { reportCredential(p, m.Value) }),
		onMismatch(secretInEndpoint, func(p Pass, m mismatch) { reportCredential(p, m.Value) }),
		Text(model.WebURL, reportCredentialInLink), Text(model.SecureURL, reportCredentialInLink),
		Object(model.HTTPAuthScheme, func(p Pass, v tree.Value) {
			scheme := v.Find("scheme")
			if _, token, found := strings.Cut(scheme.Str(), " "); found && isSecret("token", token) {
				reportCredential(p, scheme)
			}
		}),
	},
})

// The message never quotes the value, since reports get passed around.
func reportCredential(p Pass, v tree.Value) {
	p.At(v, say.T("This looks like a credential, and a card is public. Remove it, replace the secret, and declare a security scheme instead.",
		"这看起来是凭据，而名片是公开的。请删除并更换该密钥，改为声明安全方案。"))
}

func reportCredentialInLink(p Pass, v tree.Value, link string) {
	if p.card != nil && strings.ContainsAny(link, "@?") && holdsSecret(absoluteURL(link)) {
		reportCredential(p, v)
	}
}

var secretNames = []string{"apikey", "token", "secret", "password", "credentials", "credential", "privatekey", "authorization"}

func isSecret(name, value string) bool {
	// A description, a link, an address on a ledger or a variable's name is no secret.
	value = strings.TrimPrefix(strings.TrimPrefix(value, "Bearer "), "Basic ")
	if len(value) < 6 || strings.ContainsAny(value, " <{$") || strings.Contains(value, "://") || strings.HasPrefix(value, "0x") && len(value) == 42 ||
		strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == "" || strings.HasPrefix(strings.ToLower(value), "x-") {
		return false
	}
	name = tree.Letters(name)
	return slices.ContainsFunc(secretNames, func(ending string) bool { return strings.HasSuffix(name, ending) }) || name == "key" && len(value) >= 16
}

// secretIn returns the first secret in an unknown member of a card, if there is one.
func (w *Walker) secretIn(name string, v tree.Value) tree.Value {
	if w.card == nil || v.Kind() < tree.String {
		return tree.Value{}
	}
	if isSecret(name, v.Str()) || name == "value" && strings.HasSuffix(w.Owner.Name, "Scheme") && isSecret("key", v.Str()) {
		return v
	}
	if v.IsEmpty() {
		return tree.Value{}
	}
	// Schemas and examples show made-up values.
	if lower := strings.ToLower(name); name == "metadata" || strings.Contains(lower, "schema") || strings.Contains(lower, "example") {
		return tree.Value{}
	}
	for inner, member := range v.Members() {
		if secret := w.secretIn(inner, member); secret.Exists() {
			return secret
		}
	}
	for item := range v.Items() {
		if item.Kind() != tree.Object {
			continue
		}
		if secret := w.secretIn(name, item); secret.Exists() {
			return secret
		}
	}
	return tree.Value{}
}

func holdsSecret(u *url.URL) bool {
	if u == nil {
		return false
	}
	_, found := u.User.Password()
	if u.RawQuery != "" {
		for name, values := range u.Query() {
			found = found || isSecret(name, values[0])
		}
	}
	return found
}
