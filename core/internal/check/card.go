package check

import (
	"maps"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "repeated-id", Severity: rule.Error, Spec: "4.4.5",
	Title: say.T("Id used twice", "ID 重复"),
	Why:   say.T("Clients find a card's skills and a task's artifacts by id, so one of the two would be lost.", "客户端按 ID 查找名片的技能和任务的产物，ID 重复会导致其中一个丢失。"),
	Bad:   secondSkill("rules"), Good: secondSkill("status"),
	Run: rule.On{
		Object(model.AgentCard, func(p Pass, card tree.Value) { reportRepeatedIDs(p, card.Find("skills"), "id") }),
		Object(model.Task, func(p Pass, task tree.Value) { reportRepeatedIDs(p, task.Find("artifacts"), "artifactId") }),
	},
})

func secondSkill(id string) *rule.Example {
	return rule.Vary(rule.ValidCard, `["refund"]}`, `["refund"]},`+"\n    "+`{"id": "`+id+`", "name": "Status", "description": "Tracks a refund.", "tags": ["refund"]}`)
}

func reportRepeatedIDs(p Pass, list tree.Value, name string) {
	count := list.Len()
	if count < 2 {
		return
	}
	firsts := make(map[string]tree.Value, min(count, 1<<14))
	for item := range list.Items() {
		id := item.Find(name)
		written := id.Str()
		if first, taken := firsts[written]; taken {
			p.Cite(p.At(id, say.T("The id %s is taken by an earlier entry. Give each its own.", "ID %s 已被前面的条目使用。请为每一项使用不同的 ID。"), say.Quote(written))).
				See(rule.SpanOf(first), say.T("First used here", "首次出现在这里"))
		} else if written != "" {
			firsts[written] = id
		}
	}
}

const tokenRequired = `"securityRequirements": [{"schemes": {"token": {"list": []}}}]`

var _ = rule.Declare(rule.Rule{
	ID: "undeclared-scheme", Severity: rule.Error, Spec: "4.4.1",
	Title: say.T("Requirement names no declared scheme", "安全要求引用了未声明的方案"),
	Why:   say.T("A client looks the name up in securitySchemes to learn what to send. If it is not there, the requirement cannot be met.", "客户端会在 securitySchemes 中查找该名称以确定要发送什么。找不到时，这项要求就无法满足。"),
	Bad:   rule.CardWith(tokenRequired), Good: rule.CardWith(bearerScheme + ",\n  " + tokenRequired),
	Run: rule.On{Object(model.AgentCard, reportUndeclaredSchemes), Object(model.AgentSkill, reportUndeclaredSchemes)},
})

func reportUndeclaredSchemes(p Pass, owner tree.Value) {
	if p.card == nil || p.card.unreadable {
		return
	}
	name, listsSchemes := "securityRequirements", true
	if p.Owner.Index(name) < 0 {
		name, listsSchemes = "security", false
	}
	for requirement := range owner.Find(name).Items() {
		if listsSchemes || requirement.Get("schemes").Kind() == tree.Object {
			requirement = requirement.Get("schemes")
		}
		for scheme, scopes := range requirement.Members() {
			if !p.card.schemes[scheme] {
				reportUndeclared(p, scheme, scopes)
			}
		}
	}
}

func reportUndeclared(p Pass, name string, scopes tree.Value) {
	const mostCompared = 100
	suggests := p.Wanted() == rule.Everything && len(p.card.schemes) <= mostCompared
	finding := p.At(scopes.Key(), say.T(`No scheme is called %s. Declare it in "securitySchemes", or name one that is there.`,
		`没有名为 %s 的方案。请在 "securitySchemes" 中声明它，或改用已声明的名称。`), say.Quote(name))
	if !suggests {
		return
	}
	declared := slices.Sorted(maps.Keys(p.card.schemes))
	if i, _ := model.Nearest(name, declared); i >= 0 {
		finding.UnsafeFix(rule.Rename.With(declared[i]), scopes.Rename(declared[i]))
	} else {
		finding.UnsafeFix(say.T("Stop requiring %s", "不再要求 %s").With(say.Quote(name)), scopes.Remove())
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "extension-without-uri", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.6.1",
	Title: say.T("Extension without a URI", "扩展缺少 URI"),
	Why:   say.T("Clients opt in to an extension by its URI, so one without it cannot be used.", "客户端通过 URI 启用扩展，没有 URI 的扩展无法使用。"),
	Bad:   rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"description": "Quotes"}]`),
	Good:  rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"uri": "https://refund.example/quotes/v1"}]`),
	Run: rule.On{Object(model.AgentExtension, func(p Pass, extension tree.Value) {
		uri := extension.Find("uri")
		if (!uri.IsSet() || uri.Raw() == `""`) && !extension.Get("url").Exists() {
			p.Missing(extension, "uri", say.T(`This extension has no "uri", so no client can ask for it. Add one.`, `此扩展没有 "uri"，客户端无法启用它。请添加。`))
		}
	})},
})
