package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	schemeSplit = say.T(
		"A 1.0 OAuth scheme has one flow. %s keeps %s, the other flows became %s, and a requirement accepts any of them.",
		"1.0 的 OAuth 方案只能有一个流程。%s 保留 %s，其余流程成为 %s；安全要求满足其中任意一个即可。")
	severalFlows = say.T(
		"A 1.0 OAuth scheme has one flow. Give each flow a scheme of its own, and list them as separate requirements.",
		"1.0 的 OAuth 方案只能有一个流程。请为每个流程单独声明方案，并分别列为安全要求。")
	typeGuessed = say.T(
		"The security scheme type %s was removed, and the scheme's members were taken to mean %s.",
		"已删除安全方案类型 %s，并根据其成员判定为 %s。")
)

// distinctMembers are members that only one type of scheme has, in the order of the variants.
var distinctMembers = []struct {
	name string
	kind tree.Kind
}{{"in", tree.String}, {"scheme", tree.String}, {"flows", tree.Object}, {"openIdConnectUrl", tree.String}}

// schemeBody returns the object that holds a scheme's members, which is inside v if that has its
// wrapper already, and the index of its variant or -1.
func schemeBody(v tree.Value) (tree.Value, int) {
	for i := range model.SecurityScheme.Fields {
		if body := v.Find(model.SecurityScheme.Fields[i].Name); body.Kind() == tree.Object {
			return body, i
		}
	}
	tag := v.Get("type").Str()
	if i := slices.IndexFunc(model.OldSecurityScheme.Variants, func(m *model.Message) bool { return tree.SameLetters(tag, m.TagValue()) }); i >= 0 {
		return v, i
	}
	for i, member := range distinctMembers {
		if v.Find(member.name).Kind() == member.kind {
			return v, i
		}
	}
	return v, -1
}

// flowsOf returns the flows that a scheme sets.
func flowsOf(scheme tree.Value) []tree.Value {
	body, variant := schemeBody(scheme)
	if variant < 0 || model.OldSecurityScheme.Variants[variant].Field("flows") == nil {
		return nil
	}
	var set []tree.Value
	for i := range model.OAuthFlows.Fields {
		if flow := body.Get("flows").Find(model.OAuthFlows.Fields[i].Name); flow.IsSet() {
			set = append(set, flow)
		}
	}
	text.SortFunc(set, func(a, b tree.Value) int { return a.Span().From - b.Span().From })
	return set
}

// scheme upgrades a scheme and leaves out some of its flows.
func (u *upgrader) scheme(v tree.Value, leftOut []tree.Value) {
	body, variant := schemeBody(v)
	if variant < 0 {
		return
	}
	since, m, wrapper := len(u.Edits), model.OldSecurityScheme.Variants[variant], model.SecurityScheme.Fields[variant].Name
	if tag := body.Get("type"); tag.IsSet() && !tree.SameLetters(tag.Str(), m.TagValue()) {
		u.lose(typeGuessed.With(say.Clip(tag.Raw()), wrapper))
	}
	f := u.open(body, m)
	u.filter(body, func(name string, member tree.Value) bool {
		if name != "flows" || member.Kind() != tree.Object {
			return f.member(name, member)
		}
		flows := u.open(member, model.OldOAuthFlows)
		u.filter(member, func(name string, flow tree.Value) bool {
			return flow.IsSet() && !slices.Contains(leftOut, flow) && flows.member(name, flow)
		})
		return true
	})
	if body == v {
		u.wrap(v, wrapper, since)
	}
}

// loneScheme upgrades a scheme without its card, whose requirements a split would have to change.
func (u *upgrader) loneScheme(v tree.Value) {
	u.scheme(v, nil)
	if len(flowsOf(v)) > 1 {
		u.lose(severalFlows)
	}
}

// nameCopies finds an unused name for each flow that needs a scheme of its own.
func (u *upgrader) nameCopies(schemes tree.Value) {
	u.copies = map[string][]string{}
	taken := map[string]bool{}
	for name := range schemes.Members() {
		taken[name] = true
	}
	for name, scheme := range schemes.Members() {
		flows := flowsOf(scheme)
		if len(flows) < 2 || u.copies[name] != nil {
			continue
		}
		var quoted []string
		for _, flow := range flows[1:] {
			stem := name + "_" + flow.Key().Str()
			fresh := stem
			for n := 2; taken[fresh]; n++ {
				fresh = stem + strconv.Itoa(n)
			}
			taken[fresh] = true
			u.copies[name], quoted = append(u.copies[name], fresh), append(quoted, say.Quote(fresh))
		}
		u.note(schemeSplit.With(say.Quote(name), flows[0].Key().Str(), say.T(strings.Join(quoted, ", "), strings.Join(quoted, "、"))))
	}
}

func (u *upgrader) schemes(v tree.Value) {
	l, split := layoutOf(v), map[string]bool{}
	for name, scheme := range v.Members() {
		flows := flowsOf(scheme)
		if len(flows) < 2 || split[name] {
			u.scheme(scheme, nil)
			continue
		}
		split[name] = true
		u.scheme(scheme, flows[1:])
		for i, fresh := range u.copies[name] {
			others := slices.Delete(slices.Clone(flows), i+1, i+2)
			copied := u.render(scheme, func() { u.scheme(scheme, others) })
			u.edit(text.Insert(scheme.Span().To, l.comma()+jsonout.Quote(fresh)+l.colon+copied))
		}
	}
}
