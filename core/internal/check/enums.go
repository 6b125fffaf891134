package check

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var unknownValue = rule.Declare(rule.Rule{
	ID: "unknown-value", Severity: rule.Error, Spec: "5.5",
	Title: say.T("Value not in the allowed set", "取值不在允许范围内"),
	Why:   say.T("A role, a key's location and a few other members take one of a closed set of strings, spelt exactly.", "角色、密钥位置等成员只能取固定的几个字符串，且拼写必须完全一致。"),
	Bad:   rule.Vary(rule.ValidMessage, `"ROLE_USER"`, `"USER"`), Good: rule.Show(rule.ValidMessage),
})

var unspecifiedState = rule.Declare(rule.Rule{
	ID: "unspecified-state", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.3",
	Title: say.T("State unspecified", "状态未指定"),
	Why:   say.T("This is protobuf's zero value. It usually means that the state was never set, or that an SDK could not read it.", "这是 protobuf 的零值，通常表示状态从未设置，或 SDK 未能识别它。"),
	Bad:   rule.Vary(rule.ValidTask, "WORKING", "UNSPECIFIED"), Good: rule.Show(rule.ValidTask),
})

func ruleFor(enum *model.Enum) *rule.Rule {
	if enum.Name == model.TaskState.Name {
		return lifecycle.UnknownState
	}
	return unknownValue
}

var otherSpelling = map[*model.Enum]*model.Enum{
	model.Role: model.OldRole, model.OldRole: model.Role, model.TaskState: model.OldTaskState, model.OldTaskState: model.TaskState,
}

func (c *checker) enum(v tree.Value, enum *model.Enum, f *model.Field) {
	value := v.Str()
	switch {
	case value == "TASK_STATE_UNSPECIFIED" && enum == model.TaskState && f.Is(model.Required):
		c.pass.For(unspecifiedState).At(v, say.T("TASK_STATE_UNSPECIFIED tells a client nothing. Send the task's real state.", "TASK_STATE_UNSPECIFIED 对客户端没有意义。请发送任务的实际状态。"))
	case !enum.Has(value) || value == "ROLE_UNSPECIFIED":
		c.notInEnum(v, enum)
	}
}

func (c *checker) notInEnum(v tree.Value, enum *model.Enum) {
	value, r := v.Str(), ruleFor(enum)
	meant, likeness := enum.Meant(value)
	advice := say.Or(enum.Choices()...)
	if meant == "ROLE_UNSPECIFIED" {
		meant = ""
	} else if meant != "" {
		advice = say.Or(strconv.Quote(meant))
	}
	var finding *rule.Finding
	other := otherSpelling[enum]
	switch {
	case other != nil && other.Has(value) && c.old():
		finding = c.pass.For(r).At(v, say.T("%q is the 1.0 spelling, but this document is 0.3. Write %s, or move the whole exchange to 1.0.",
			"%q 是 1.0 的写法，而此文档属于 0.3。请写 %s，或整体改用 1.0。"), value, advice)
	case other != nil && other.Has(value):
		var misread say.Text
		if enum == model.TaskState {
			misread = say.T(", and the Go SDK silently takes it as unspecified", "，Go SDK 会悄悄把它当作未指定")
		}
		finding = c.pass.For(r).At(v, say.T("%q is the 0.3 spelling, which 1.0 cannot read%s. Write %s.", "%q 是 0.3 的写法，1.0 无法识别%s。请写 %s。"), value, misread, advice)
	case r == lifecycle.UnknownState:
		finding = c.pass.For(r).At(v, say.T("%s is no task state. Write %s.", "未知任务状态 %s。请写 %s。"), say.Quote(value), advice)
	default:
		finding = c.section(c.pass.For(r).At(v, say.T("%s is not allowed for %q. Write %s.", "%s 不是 %q 允许的取值。请写 %s。"), say.Quote(value), v.Key().Str(), advice))
	}
	if meant != "" {
		finding.FixSafeIf(likeness == model.Respelt, rule.Write.With(meant), v.SetString(meant))
	}
}

func (c *checker) enumNumber(v tree.Value, enum *model.Enum) {
	advice, meant := say.Or(enum.Choices()...), ""
	if n, err := strconv.Atoi(v.Raw()); err == nil && n > 0 && n < len(enum.Values) && strings.Contains(enum.Values[0], "_") {
		meant = enum.Values[n]
		advice = say.Or(strconv.Quote(meant))
	}
	finding := c.pass.For(ruleFor(enum)).At(v, say.T("An enum is written by name, not as the number %s. Write %s.", "枚举应写名称，而不是数字 %s。请写 %s。"), say.Clip(v.Raw()), advice).Section("5.5")
	if meant != "" {
		finding.Fix(rule.Write.With(meant), v.SetString(meant))
	}
}
