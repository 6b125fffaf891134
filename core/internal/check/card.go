package check

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/signature"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var repeatedID = rule.Declare(rule.Rule{
	ID: "repeated-id", Severity: rule.Error, Spec: "4.4.5",
	Title: say.T("Id used twice", "编号重复"),
	Why:   say.T("Clients find a card's skills and a task's artifacts by id, so one of the two would be lost.", "客户端按编号查找名片的技能和任务的产物，编号重复会导致其中一个丢失。"),
	Bad:   secondSkill("rules"), Good: secondSkill("status"),
})

func secondSkill(id string) rule.Example {
	return rule.Vary(rule.ValidCard, `["refund"]}`, `["refund"]},`+"\n    "+`{"id": "`+id+`", "name": "Status", "description": "Tracks a refund.", "tags": ["refund"]}`)
}

const tokenRequired = `"securityRequirements": [{"schemes": {"token": {"list": []}}}]`

var undeclaredScheme = rule.Declare(rule.Rule{
	ID: "undeclared-scheme", Severity: rule.Error, Spec: "4.4.1",
	Title: say.T("Requirement names no declared scheme", "安全要求引用了未声明的方案"),
	Why:   say.T("A client looks the name up in securitySchemes to learn what to send. If it is not there, the requirement cannot be met.", "客户端会在 securitySchemes 中查找该名称以确定要发送什么。找不到时，这项要求就无法满足。"),
	Bad:   rule.CardWith(tokenRequired), Good: rule.CardWith(bearerScheme + ",\n  " + tokenRequired),
})

var anonymousExtension = rule.Declare(rule.Rule{
	ID: "extension-without-uri", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.6.1",
	Title: say.T("Extension without a URI", "扩展缺少 URI"),
	Why:   say.T("Clients opt in to an extension by its URI, so one without it cannot be used.", "客户端通过 URI 启用扩展，没有 URI 的扩展无法使用。"),
	Bad:   rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"description": "Quotes"}]`),
	Good:  rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"uri": "https://refund.example/quotes/v1"}]`),
})

// cardScope is what a card says about the values inside it.
type cardScope struct {
	// schemes holds the declared names, unless they cannot be read.
	schemes    map[string]bool
	unreadable bool
	// servesOld is set if a 1.0 card lists a 0.3 interface.
	servesOld bool
}

// tolerates reports whether a member is one that the SDKs add on purpose, for 0.3 clients.
func (card *cardScope) tolerates(m *model.Message, name string) bool {
	if !card.servesOld || m.Version != model.V1 {
		return false
	}
	old := m.In(model.V03)
	return old != nil && m != model.AgentInterface && m.OneOfSet == 0 && old.Index(name) >= 0 && !strings.HasSuffix(m.Name, "Scheme") ||
		m == model.SecurityScheme && slices.ContainsFunc(old.Variants, func(variant *model.Message) bool { return variant.Index(name) >= 0 })
}

func (c *checker) agentCard(v tree.Value) {
	c.card = &cardScope{}
	c.pass.Signed = c.pass.Signed || !v.Get("signatures").IsEmpty()
	for entry := range v.Find("supportedInterfaces").Items() {
		c.card.servesOld = c.card.servesOld || strings.HasPrefix(entry.Find("protocolVersion").Str(), "0.")
	}
	if schemes := v.Find("securitySchemes"); schemes.IsSet() {
		c.card.schemes, c.card.unreadable = map[string]bool{}, schemes.Kind() != tree.Object
		for name := range schemes.Members() {
			c.card.schemes[name] = true
		}
	}
	c.requirementsOf(v)
	c.uniqueIDs(v.Find("skills"), "id")
	if c.old() {
		c.oldCard(v)
	}
}

func (c *checker) oldCard(v tree.Value) {
	transport := v.Get("preferredTransport")
	if transport.Str() != "" {
		c.endpoint(v.Get("url"), transport.Str())
	} else if c.endpoint(v.Get("url"), model.JSONRPC); c.profile.Bindings != nil && !slices.Contains(c.profile.Bindings, model.JSONRPC) {
		c.pass.For(profileInterface).Missing(v, "preferredTransport", say.T("Without preferredTransport the binding is JSONRPC, which the profile %s does not allow.",
			"没有 preferredTransport 时绑定为 JSONRPC，而规则集 %s 不允许它。"), say.Quote(c.profile.Name))
	}
	claim := v.Get("protocolVersion")
	switch minor := model.MinorVersion(claim.Str()); {
	case claim.Kind() != tree.String:
	case minor != "" && !strings.HasPrefix(minor, "0."):
		c.offerUpgrade(c.pass.For(otherVersion).At(claim, say.T(
			`The card claims %s but has the 0.3 shape, so a 1.0 client finds no address in it. Replace "url" with "supportedInterfaces", or claim "0.3.0".`,
			`名片声明为 %s，结构却是 0.3 的，1.0 客户端在其中找不到地址。请用 "supportedInterfaces" 取代 "url"，或声明为 "0.3.0"。`), say.Clip(claim.Str())).Section("4.4.1"), v)
	case !slices.Contains(c.profile.Versions, minor) && c.demanded(claim, c.profile.Versions, ""):
	case minor != string(model.V03):
		what := say.T("no A2A version", "不是 A2A 的版本")
		if minor == "0.1" || minor == "0.2" {
			what = say.T("from before 0.3", "早于 0.3")
		}
		c.pass.For(oddVersion).At(claim, say.T(`%s is %s; the card is judged as 0.3. If the server speaks that, write "0.3.0".`,
			`%s %s；名片按 0.3 检查。如果服务端支持 0.3，请写 "0.3.0"。`), say.Quote(claim.Str()), what)
	}
}

func (c *checker) agentInterface(v tree.Value) {
	binding := v.Find("protocolBinding")
	if !binding.Exists() {
		binding = v.Get("transport")
	}
	c.endpoint(v.Find("url"), binding.Str())
}

func (c *checker) extension(v tree.Value) {
	if uri := v.Find("uri"); !c.old() && (!uri.IsSet() || uri.Raw() == `""`) && !v.Get("url").Exists() {
		c.pass.For(anonymousExtension).Missing(v, "uri", say.T(`This extension has no "uri", so no client can ask for it. Add one.`, `此扩展没有 "uri"，客户端无法启用它。请添加。`))
	}
}

func (c *checker) signature(v tree.Value) {
	if c.old() {
		signature.CheckOld(c.pass, v)
	} else {
		signature.Check(c.pass, v)
	}
}

// requirementsOf checks the scheme names in the requirements of a card or a skill.
func (c *checker) requirementsOf(owner tree.Value) {
	if c.card == nil || c.card.unreadable {
		return
	}
	name := "securityRequirements"
	if c.old() {
		name = "security"
	}
	for requirement := range owner.Find(name).Items() {
		if !c.old() || requirement.Get("schemes").Kind() == tree.Object {
			requirement = requirement.Get("schemes")
		}
		for scheme, scopes := range requirement.Members() {
			if !c.card.schemes[scheme] {
				c.undeclared(scopes)
			}
		}
	}
}

func (c *checker) undeclared(scopes tree.Value) {
	name := scopes.Key().Str()
	finding := c.pass.For(undeclaredScheme).At(scopes.Key(), say.T(`No scheme is called %s. Declare it in "securitySchemes", or name one that is there.`,
		`没有名为 %s 的方案。请在 "securitySchemes" 中声明它，或改用已声明的名称。`), say.Quote(name))
	if finding == nil || c.forFixing() || len(c.card.schemes) > 100 {
		return
	}
	var declared []string
	for scheme := range c.card.schemes {
		declared = append(declared, scheme)
	}
	slices.Sort(declared)
	if i, _ := model.Nearest(name, declared); i >= 0 {
		finding.UnsafeFix(rule.Rename.With(declared[i]), scopes.Rename(declared[i]))
	}
}

// declaresAll reports whether a 0.3 requirement, or a list of them, names only declared schemes.
func (c *checker) declaresAll(v tree.Value) bool {
	for requirement := range v.Items() {
		if !c.declaresAll(requirement) {
			return false
		}
	}
	for scheme := range v.Members() {
		if c.card != nil && !c.card.schemes[scheme] {
			return false
		}
	}
	return true
}

func (c *checker) uniqueIDs(list tree.Value, name string) {
	count := list.Len()
	if count < 2 {
		return
	}
	first := make(map[string]tree.Value, min(count, 1<<14))
	for item := range list.Items() {
		id := item.Find(name)
		if s := id.Str(); s == "" {
			continue
		} else if earlier, taken := first[s]; !taken {
			first[s] = id
		} else {
			c.section(c.pass.For(repeatedID).At(id, say.T("The id %s is taken by an earlier entry. Give each its own.", "编号 %s 已被前面的条目使用。请为每一项使用不同的编号。"), say.Quote(s))).
				See(rule.SpanOf(earlier), say.T("First used here", "首次出现在这里"))
		}
	}
}
