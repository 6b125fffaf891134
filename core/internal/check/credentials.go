package check

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var credentialInCard = rule.Declare(rule.Rule{
	ID: "credential-in-card", Severity: rule.Warning, Spec: "14.3",
	Title: say.T("Credential in a public card", "公开名片中含有凭据"),
	Why: say.T("Anyone can fetch a card. It says which kind of credential to bring, and never holds one.",
		"任何人都能获取名片。名片只说明需要哪类凭据，绝不应包含凭据本身。"),
	Bad: rule.CardWith(`"apiKey": "k3y-0f-the-h0use"`), Good: rule.CardWith(bearerScheme),
})

// The message never quotes the value, since reports get passed around.
func (c *checker) leaked(v tree.Value) {
	c.pass.For(credentialInCard).At(v, say.T("This looks like a credential, and a card is public. Remove it, replace the secret, and declare a security scheme instead.",
		"这看起来是凭据，而名片是公开的。请删除并更换该密钥，改为声明安全方案。"))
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

// credentialIn reports the first secret in an unknown member of a card, and says whether there was one.
func (c *checker) credentialIn(name string, v tree.Value) bool {
	if isSecret(name, v.Str()) || name == "value" && strings.HasSuffix(c.owner.Name, "Scheme") && isSecret("key", v.Str()) {
		c.leaked(v)
		return true
	}
	// Schemas and examples show made-up values.
	if lower := strings.ToLower(name); name == "metadata" || strings.Contains(lower, "schema") || strings.Contains(lower, "example") {
		return false
	}
	for inner, member := range v.Members() {
		if c.credentialIn(inner, member) {
			return true
		}
	}
	for item := range v.Items() {
		if item.Kind() == tree.Object && c.credentialIn(name, item) {
			return true
		}
	}
	return false
}

func (c *checker) credentialInURL(v tree.Value, u *url.URL) bool {
	_, found := u.User.Password()
	if u.RawQuery != "" {
		for name, values := range u.Query() {
			found = found || isSecret(name, values[0])
		}
	}
	if found {
		c.leaked(v)
	}
	return found
}

func (c *checker) authScheme(v tree.Value) {
	if _, token, found := strings.Cut(v.Find("scheme").Str(), " "); found && isSecret("token", token) {
		c.leaked(v.Find("scheme"))
	}
}
