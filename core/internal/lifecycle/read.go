package lifecycle

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func profileExample(profile string) *rule.Example { return rule.Show(rule.ValidTask).Under(profile) }

// InvalidProfile is the rule for every fault of a profile file.
var InvalidProfile = rule.Declare(rule.Rule{
	ID: "invalid-profile", Severity: rule.Error, Firm: true,
	Title: say.T("Invalid profile", "规则集无效"),
	Why: say.T("A profile with a slip in it would silently check less than you think, so it is refused as a whole.",
		"有笔误的规则集会悄悄少做检查，因此会被整体拒绝。"),
	Bad: profileExample(`{"protocl": "1.0"}`), Good: profileExample(`{"protocol": "1.0"}`),
})

var unreachableState = rule.Declare(rule.Rule{
	ID: "unreachable-state", Severity: rule.Warning, Firm: true,
	Title: say.T("State cannot be reached", "状态不可达"),
	Why:   say.T("The profile lists steps out of a state that no step leads into.", "规则集列出了离开某状态的转换，却没有任何转换能进入该状态。"),
	Bad:   profileExample(`{"transitions": {"TASK_STATE_SUBMITTED": ["TASK_STATE_FAILED"], "TASK_STATE_WORKING": ["TASK_STATE_COMPLETED"]}}`),
	Good:  finishing,
})

var deadEndState = rule.Declare(rule.Rule{
	ID: "dead-end-state", Severity: rule.Warning, Firm: true,
	Title: say.T("State cannot finish", "状态无法结束"),
	Why:   say.T("No path leads from this state to a terminal one, so a task that enters it stays open for ever.", "从此状态没有通往终态的路径，进入它的任务将永远无法结束。"),
	Bad:   profileExample(`{"transitions": {"TASK_STATE_SUBMITTED": ["TASK_STATE_WORKING", "TASK_STATE_REJECTED"]}}`),
	Good:  finishing,
})

var finishing = profileExample(`{"transitions": {"TASK_STATE_SUBMITTED": ["TASK_STATE_WORKING"], "TASK_STATE_WORKING": ["TASK_STATE_COMPLETED"]}}`)

// NoProfile is the message for A2A in a profile's place.
var NoProfile = say.T("This is A2A, not a profile. A profile has members such as name and transitions.", "这是 A2A 内容，不是规则集。规则集包含 name、transitions 等成员。")

type reader struct {
	Profile
	pass   *rule.Pass
	values int
}

// Read reads a profile file and reports its faults.
func Read(content string, pass *rule.Pass) *Profile {
	r := reader{Profile: Profile{Name: "profile", Open: true}, pass: pass}
	split.Read(content, split.Options{Typed: true}, pass, &r)
	return &r.Profile
}

// Head is part of split.Visitor.
func (r *reader) Head(*split.Head) {}

// Piece is part of split.Visitor.
func (r *reader) Piece(piece *split.Piece) {
	v := piece.Value
	r.values++
	switch {
	case !v.Exists():
	case piece.Confidence == identify.Certain:
		r.refuse(v, NoProfile)
	case r.values > 1:
		r.refuse(v, say.T("A profile is one object. Remove this one.", "规则集只能是一个对象。请删除这一个。"))
	default:
		r.members(v, []string{"name", "protocol", "interfaces", "transitions", "severity", "$schema"}, r.member)
	}
}

func (r *reader) refuse(v tree.Value, message say.Text, args ...any) *rule.Finding {
	return r.pass.For(InvalidProfile).At(v, message, args...)
}

// members visits an object's members. Their names must be among known, unless that is nil.
func (r *reader) members(object tree.Value, known []string, visit func(name string, v tree.Value)) {
	if object.Kind() != tree.Object {
		r.refuse(object, say.T("The profile needs an object here.", "规则集在此处需要一个对象。"))
	}
	seen := map[string]bool{}
	for name, v := range object.Members() {
		if seen[name] {
			r.refuse(v.Key(), say.T("%s is given twice. Keep one.", "%s 出现了两次。请只保留一个。"), say.Quote(name))
		} else if known == nil || r.oneOf(v.Key(), known) >= 0 {
			visit(name, v)
		}
		seen[name] = true
	}
}

// oneOf returns the index of a string among the allowed ones, or reports it and returns -1.
func (r *reader) oneOf(v tree.Value, allowed []string) int {
	i := slices.Index(allowed, v.Str())
	if i >= 0 {
		return i
	}
	advice, meant := say.Or(allowed...), ""
	if near, _ := model.Nearest(v.Str(), allowed); near >= 0 {
		meant = allowed[near]
	} else if state, _ := model.TaskState.Meant(v.Str()); slices.Contains(allowed, state) {
		meant = state
	}
	if meant != "" {
		advice = say.Or(meant)
	}
	if f := r.refuse(v, say.T("A profile does not know %s here. Write %s.", "规则集在此处不认识 %s。请写 %s。"), say.Clip(v.Raw()), advice); meant != "" {
		f.UnsafeFix(rule.Write.With(meant), v.SetString(meant))
	}
	return -1
}

func (r *reader) member(name string, v tree.Value) {
	switch name {
	case "name":
		r.Name = r.text(v)
	case "protocol":
		if r.oneOf(v, model.Numbers()) >= 0 {
			r.Protocol = model.Named(v.Str())
		}
	case "interfaces":
		r.members(v, []string{"bindings", "versions", "httpsOnly"}, r.demand)
	case "transitions":
		r.transitions(v)
	case "severity":
		r.Severities = map[*rule.Rule]rule.Severity{}
		r.members(v, nil, r.severity)
		r.coverSingleQuotes()
	}
}

func (r *reader) text(v tree.Value) string {
	if v.Kind() != tree.String {
		r.refuse(v, say.T("The profile needs a string here.", "规则集在此处需要一个字符串。"))
	}
	return v.Str()
}

func (r *reader) items(list tree.Value, visit func(tree.Value)) {
	if list.Kind() != tree.Array {
		r.refuse(list, say.T("The profile needs a list here.", "规则集在此处需要一个数组。"))
	}
	for item := range list.Items() {
		visit(item)
	}
}

func (r *reader) demand(name string, v tree.Value) {
	if name == "httpsOnly" {
		r.HTTPSOnly = v.IsTrue()
		if v.Kind() != tree.Bool {
			r.refuse(v, say.T("The profile needs true or false here.", "规则集在此处需要 true 或 false。"))
		}
		return
	}
	allowed := &r.Bindings
	if name == "versions" {
		allowed = &r.Versions
	}
	r.items(v, func(item tree.Value) { *allowed = append(*allowed, r.text(item)) })
	if v.Kind() == tree.Array && v.IsEmpty() {
		r.refuse(v, say.T("No interface can meet an empty list. Name a value, or leave the member out.", "任何接口都无法满足空列表。请填写取值，或省略该成员。"))
	}
}

func (r *reader) severity(id string, v tree.Value) {
	var ids []string
	for _, known := range rule.All() {
		ids = append(ids, known.ID)
	}
	target := rule.Named(id)
	if near, _ := model.Nearest(id, ids); target == nil && near >= 0 {
		r.oneOf(v.Key(), ids[near:near+1])
	} else if target == nil {
		r.refuse(v.Key(), say.T("No rule is called %s. The rule reference lists them all.", "没有名为 %s 的规则。全部规则见规则参考。"), say.Quote(id))
	} else if target.Firm {
		r.refuse(v.Key(), say.T("No profile can change the rule %s. Remove this line.", "任何规则集都不能更改规则 %s。请删除这一行。"), id)
	} else if i := r.oneOf(v, rule.SeverityNames); i >= 0 {
		r.Severities[target] = rule.Severity(i)
	}
}

// coverSingleQuotes keeps the meaning of stored profiles, in which python-literal stands for both rules.
func (r *reader) coverSingleQuotes() {
	quotes := rule.Named("single-quotes")
	severity, isSet := r.Severities[rule.Named("python-literal")]
	_, hasOwn := r.Severities[quotes]
	if isSet && !hasOwn {
		r.Severities[quotes] = severity
	}
}

func (r *reader) transitions(table tree.Value) {
	r.Open = false
	// mentions holds where each state is first named.
	var mentions [stateCount]tree.Value
	start := Submitted
	names := model.TaskState.Values
	r.members(table, names, func(name string, targets tree.Value) {
		from := Named(name)
		mentions[from] = targets.Key()
		if from.Terminal() && !targets.IsEmpty() {
			r.pass.For(TerminalTask).At(targets.Key(), say.T("%s is terminal, and no profile can let a task leave it. Remove this line.",
				"终态任务不能重新运行：%s 是终态，任何规则集都不能允许任务离开它。请删除这一行。"), from.Short())
		}
		r.items(targets, func(target tree.Value) {
			if to := State(r.oneOf(target, names[1:]) + 1); to != Unspecified {
				r.Edges[from] |= 1 << to
				if !mentions[to].Exists() {
					mentions[to] = target
				}
			}
		})
	})
	if r.pass.Counts[rule.Error] > 0 {
		return
	}
	if r.Edges[Submitted] == 0 && !table.IsEmpty() {
		start = Named(table.First().Key().Str())
	}
	reached := r.reachable(start) | 1<<start
	for _, s := range States {
		switch {
		case !mentions[s].Exists() || s.Terminal():
		case !reached.Has(s):
			r.pass.For(unreachableState).At(mentions[s], say.T("No path leads from %s to %s. Add a step into it, or remove it.",
				"没有从 %s 到 %s 的路径。请添加进入它的转换，或删除它。"), start.Short(), s.Short())
		case !slices.ContainsFunc(States, func(end State) bool { return end.Terminal() && r.reachable(s).Has(end) }):
			r.pass.For(deadEndState).At(mentions[s], say.T("A task in %s can never finish. Add a path from it to a terminal state.",
				"处于 %s 的任务永远无法结束。请添加从它通往终态的路径。"), s.Short())
		}
	}
}
