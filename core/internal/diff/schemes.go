package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	schemeAdded   = say.T("The card declares a new security scheme, %s.", "名片声明了新的安全方案 %s。")
	schemeRemoved = say.T("The card no longer declares the security scheme %s.", "名片不再声明安全方案 %s。")
	schemeChanged = say.T("The security scheme %s changed.", "安全方案 %s 有改动。")
)

// scheme is a kind of credential. A client knows it by how it is obtained and sent, not by its name.
type scheme struct {
	// ways holds each way to come by it, in words. Only OAuth has several.
	ways []say.Text
	// body holds its members, in the shape of either version.
	body tree.Value
}

var withPKCE = say.T(" with PKCE", "，需 PKCE")

func withoutPKCE(way say.Text) say.Text {
	return say.T(strings.TrimSuffix(way.En, withPKCE.En), strings.TrimSuffix(way.Zh, withPKCE.Zh))
}

func schemesOf(card tree.Value) map[string]*scheme {
	schemes := map[string]*scheme{}
	for name, declared := range card.Get("securitySchemes").Members() {
		schemes[name] = readScheme(name, declared)
	}
	return schemes
}

// waysTo returns the ways to meet a scheme, which the card may have failed to declare.
func waysTo(name string, schemes map[string]*scheme) []say.Text {
	if declared := schemes[name]; declared != nil {
		return declared.ways
	}
	return []say.Text{unknownScheme(name)}
}

func unknownScheme(name string) say.Text {
	return say.T("the credentials named %s", "名为 %s 的凭据").With(say.Quote(name))
}

func readScheme(name string, declared tree.Value) *scheme {
	kind, body := kindOf(declared)
	str := func(member string) string { return body.Get(member).Str() }
	s := &scheme{body: body}
	switch kind {
	case model.APIKeyScheme:
		location, keyName := cmp.Or(str("location"), str("in")), str("name")
		if location == "header" {
			keyName = strings.ToLower(keyName)
		}
		s.ways = []say.Text{say.T("an API key in the %s %s", "%s 中名为 %s 的 API 密钥").With(location, keyName)}
	case model.HTTPAuthScheme:
		s.ways = []say.Text{say.T("HTTP %s credentials", "HTTP %s 凭据").With(strings.ToLower(str("scheme")))}
	case model.OpenIDScheme:
		s.ways = []say.Text{say.T("an OpenID Connect token from %s", "来自 %s 的 OpenID Connect 令牌").With(usualURL(str("openIdConnectUrl")))}
	case model.MutualTLSScheme:
		s.ways = []say.Text{say.T("a client certificate", "客户端证书")}
	case model.OAuth2Scheme:
		s.ways = flowsOf(body.Get("flows"))
	}
	if s.ways == nil {
		s.ways = []say.Text{unknownScheme(name)}
	}
	return s
}

// kindOf returns a scheme's 1.0 type, or nil, and the object that holds its members.
func kindOf(declared tree.Value) (*model.Message, tree.Value) {
	for _, field := range model.SecurityScheme.Fields {
		if body := declared.Get(field.Name); body.IsSet() {
			return field.Type.Message, body
		}
	}
	if variant := model.OldSecurityScheme.Variant(declared.Get("type").Str()); variant != nil {
		return variant.In(model.V1), declared
	}
	return nil, declared
}

func flowsOf(flows tree.Value) []say.Text {
	var ways []say.Text
	for _, field := range model.OAuthFlows.Fields {
		flow := flows.Get(field.Name)
		if !flow.IsSet() {
			continue
		}
		var urls []string
		for _, name := range []string{"authorizationUrl", "deviceAuthorizationUrl", "tokenUrl"} {
			if url := flow.Get(name).Str(); url != "" {
				urls = append(urls, usualURL(url))
			}
		}
		var pkce say.Text
		if flow.Get("pkceRequired").IsTrue() {
			pkce = withPKCE
		}
		ways = append(ways, say.T("an OAuth 2.0 token by %s at %s%s", "通过 %s 从 %s 获取的 OAuth 2.0 令牌%s").With(field.Name, strings.Join(urls, ", "), pkce))
	}
	return ways
}

// declaredSchemes notes changes to the declarations. Only a requirement makes one of them binding.
func (c *comparison) declaredSchemes() {
	all := member(c.before, c.after, "securitySchemes")
	was, is := membersOf(all.was), membersOf(all.is)
	for _, name := range was.keys {
		if !is.has(name) {
			c.notes(all.lacking(was.items[name]), schemeRemoved, say.Quote(name))
		}
	}
	for _, name := range is.keys {
		at := place{was: was.items[name], is: is.items[name]}
		switch {
		case !was.has(name):
			c.notes(at, schemeAdded, say.Quote(name))
		case !c.oldSchemes[name].sameAs(c.newSchemes[name]):
			c.notes(at, schemeChanged, say.Quote(name))
		}
	}
}

func (s *scheme) sameAs(other *scheme) bool {
	for _, name := range []string{"description", "bearerFormat", "flows", "oauth2MetadataUrl"} {
		a, b := s.body.Get(name), other.body.Get(name)
		if !sameValue(a, b) && (!isBlank(a) || !isBlank(b)) {
			return false
		}
	}
	return slices.Equal(s.ways, other.ways)
}
