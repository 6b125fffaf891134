package preview

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Each scheme of a requirement is looked up among all, so these bound the schemes of one requirement,
// and the requirements of one skill.
const (
	mostSteps       = 8
	mostWaysOfSkill = 4
)

var (
	anonymous  = say.T("No credentials", "无需凭据")
	unreadable = say.T("A requirement that clients cannot read", "客户端无法读取的安全要求")
	undeclared = say.T("%s, which the card does not declare in a form that clients read", "%s（名片未以客户端可读的形式声明此方案）")
	keyIn      = map[string]say.Text{
		"header": say.T("An API key in the header %s", "在请求头 %s 中发送 API 密钥"),
		"query":  say.T("An API key in the query parameter %s", "在查询参数 %s 中发送 API 密钥"),
		"cookie": say.T("An API key in the cookie %s", "在 Cookie %s 中发送 API 密钥"),
	}
	httpAuth    = say.T("%s credentials in the Authorization header", "在 Authorization 头中发送 %s 凭据")
	oauthToken  = say.T("An OAuth 2.0 token (%s) from %s", "OAuth 2.0 令牌（%s），从 %s 获取")
	openID      = say.T("An OpenID Connect token; see %s", "OpenID Connect 令牌，见 %s")
	certificate = say.T("A client certificate (mutual TLS)", "客户端证书（双向 TLS）")
	withScopes  = say.T("%s, with the scopes %s", "%s，权限范围：%s")
)

// credential is one scheme that a requirement names.
type credential struct {
	name string
	// kind is nil if the card does not declare the scheme; else body holds its members.
	kind   *model.Message
	body   tree.Value
	scopes []string
}

func (c Card) credentials(requirement tree.Value) []credential {
	var needed []credential
	for name, scopes := range requirement.Get("schemes").Members() {
		found := credential{name: name, scopes: stringsOf(scopes.Get("list"))}
		scheme := c.v.Get("securitySchemes").Get(name)
		for _, field := range model.SecurityScheme.Fields {
			if body := scheme.Get(field.Name); body.IsSet() {
				found.kind, found.body = field.Type.Message, body
			}
		}
		needed = append(needed, found)
		if len(needed) == mostSteps {
			break
		}
	}
	return needed
}

// credentialsFor returns one way to be allowed a skill: its own first requirement, and the card's.
func (c Card) credentialsFor(skill tree.Value) []credential {
	needed := c.credentials(skill.Get("securityRequirements").First())
	for _, general := range c.credentials(c.v.Get("securityRequirements").First()) {
		if !slices.ContainsFunc(needed, func(own credential) bool { return own.name == general.name }) {
			needed = append(needed, general)
		}
	}
	return needed
}

// authentication says in words each way to meet the requirements of a card or a skill.
func (c Card) authentication(holder tree.Value, most int) [][]string {
	var ways [][]string
	for requirement := range holder.Get("securityRequirements").Items() {
		if len(ways) == most {
			break
		}
		ways = append(ways, c.steps(requirement))
	}
	return ways
}

// steps says in words what meets a requirement.
func (c Card) steps(requirement tree.Value) []string {
	var steps []string
	for _, needed := range c.credentials(requirement) {
		step := needed.inWords()
		if len(needed.scopes) > 0 {
			step = withScopes.With(step, strings.Join(needed.scopes, ", "))
		}
		steps = append(steps, step.In(c.lang))
	}
	switch {
	case steps != nil:
		return steps
	case requirement.Kind() == tree.Object && (requirement.IsEmpty() || requirement.Get("schemes").Kind() == tree.Object):
		return []string{anonymous.In(c.lang)}
	}
	return []string{unreadable.In(c.lang)}
}

func (c credential) inWords() say.Text {
	// Clipped, since each of many requirements may name the same scheme.
	member := func(name string) string { return say.Clip(c.body.Get(name).Str()) }
	switch c.kind {
	case model.APIKeyScheme:
		if words, known := keyIn[member("location")]; known {
			return words.With(member("name"))
		}
	case model.HTTPAuthScheme:
		return httpAuth.With(member("scheme"))
	case model.OAuth2Scheme:
		flow := c.body.Get("flows").First()
		source := flow.Get("tokenUrl")
		if !source.IsSet() {
			source = flow.Get("authorizationUrl")
		}
		return oauthToken.With(say.Clip(flow.Key().Str()), say.Clip(source.Str()))
	case model.OpenIDScheme:
		return openID.With(member("openIdConnectUrl"))
	case model.MutualTLSScheme:
		return certificate
	}
	return undeclared.With(say.Quote(c.name))
}
