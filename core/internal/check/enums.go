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

const unspecifiedRole = "ROLE_UNSPECIFIED"

var _ = rule.Declare(rule.Rule{
	ID: "unknown-value", Severity: rule.Error, Spec: "5.5",
	Title: say.T("Value not in the allowed set", "取值不在允许范围内"),
	Why:   say.T("A role, a key's location and a few other members take one of a closed set of strings, spelt exactly.", "角色、密钥位置等成员只能取固定的几个字符串，且拼写必须完全一致。"),
	Bad:   rule.Vary(rule.ValidMessage, `"ROLE_USER"`, `"USER"`), Good: rule.Show(rule.ValidMessage),
	Refusal: model.InvalidParams,
	Run: append(enumSubjects(func(enum *model.Enum) bool { return !isState(enum) }), onMismatch(unknownTag, func(p Pass, m mismatch) {
		union := m.Type.Message
		finding := p.At(m.Value, say.T("%s is no %s of a %s in 0.3. Write %s.", "%[1]s 不是 0.3 中 %[3]s 的 %[2]s。请写 %[4]s。"),
			say.Clip(m.Value.Raw()), union.Tag, union.Canonical.Name, say.Or(quotedTags(union)...)).Section(union.Spec)
		addRemovalOfNone(finding, m.Object)
	})),
})

var _ = lifecycle.UnknownState.Also(enumSubjects(isState)...)

var _ = rule.Declare(rule.Rule{
	ID: "unspecified-state", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.3",
	Title: say.T("State unspecified", "状态未指定"),
	Why:   say.T("This is protobuf's zero value. It usually means that the state was never set, or that an SDK could not read it.", "这是 protobuf 的零值，通常表示状态从未设置，或 SDK 未能识别它。"),
	Bad:   rule.Vary(rule.ValidTask, "WORKING", "UNSPECIFIED"), Good: rule.Show(rule.ValidTask),
	Run: rule.On{Object(model.TaskStatus, func(p Pass, status tree.Value) {
		if state := status.Find("state"); state.Str() == lifecycle.Unspecified.Name() {
			p.At(state, say.T("TASK_STATE_UNSPECIFIED tells a client nothing. Send the task's real state.", "TASK_STATE_UNSPECIFIED 对客户端没有意义。请发送任务的实际状态。"))
		}
	})},
})

func isState(enum *model.Enum) bool { return enum.Name == model.TaskState.Name }

func enumSubjects(chosen func(*model.Enum) bool) rule.On {
	only := func(run func(Pass, tree.Value, *model.Enum)) func(Pass, mismatch) {
		return func(p Pass, m mismatch) {
			if chosen(m.Type.Enum) {
				run(p, m.Value, m.Type.Enum)
			}
		}
	}
	return rule.On{onMismatch(notInEnum, only(reportNotInEnum)), onMismatch(enumAsNumber, only(reportEnumNumber))}
}

func quotedTags(union *model.Message) []string {
	var tags []string
	for _, variant := range union.Variants {
		tags = append(tags, `"`+variant.TagValue()+`"`)
	}
	return tags
}

// versionSpelling returns the version in which a value is one of the enum of that name, or NoVersion.
func versionSpelling(value string, enum *model.Enum) model.Version {
	for _, protocol := range model.Protocols {
		for _, other := range []*model.Enum{protocol.Roles, protocol.States} {
			if other != enum && protocol.FormOf == model.NoVersion && other.Name == enum.Name && other.Has(value) {
				return protocol.Version
			}
		}
	}
	return model.NoVersion
}

func reportNotInEnum(p Pass, v tree.Value, enum *model.Enum) {
	value := v.Str()
	meant, likeness := enum.Meant(value)
	advice := say.Or(enum.Choices()...)
	if meant == unspecifiedRole {
		meant = ""
	} else if meant != "" {
		advice = say.Or(strconv.Quote(meant))
	}
	var finding *rule.Finding
	switch other, own := versionSpelling(value, enum), p.Protocol; {
	case other != model.NoVersion && other == own.Next:
		finding = p.At(v, say.T("%[1]q is the %[3]s spelling, but this document is %[4]s. Write %[2]s, or move the whole exchange to %[3]s.",
			"%[1]q 是 %[3]s 的写法，而此文档属于 %[4]s。请写 %[2]s，或整体改用 %[3]s。"), value, advice, other.Number(), own.Version.Number())
	case other != model.NoVersion && own.FormOf == other:
		finding = p.At(v, say.T("%q is how %s spells it over JSON-RPC. Over HTTP+JSON and gRPC, write %s.", "%q 是 %s 在 JSON-RPC 中的写法。在 HTTP+JSON 和 gRPC 中请写 %s。"),
			value, other.Number(), advice)
	case other != model.NoVersion:
		var misread say.Text
		if isState(enum) {
			misread = say.T(", and the Go SDK silently takes it as unspecified", "，Go SDK 会悄悄把它当作未指定")
		}
		finding = p.At(v, say.T("%q is the %s spelling, which %s cannot read%s. Write %s.", "%q 是 %s 的写法，%s 无法识别%s。请写 %s。"),
			value, other.Number(), own.Version.Number(), misread, advice)
	case isState(enum):
		finding = p.At(v, say.T("%s is no task state. Write %s.", "未知任务状态 %s。请写 %s。"), say.Quote(value), advice)
	default:
		finding = p.Cite(p.At(v, say.T("%s is not allowed for %q. Write %s.", "%s 不是 %q 允许的取值。请写 %s。"), say.Quote(value), v.Key().Str(), advice))
	}
	if meant != "" {
		finding.FixSafeIf(likeness == model.Respelt, rule.Write.With(meant), v.SetString(meant))
	}
}

func reportEnumNumber(p Pass, v tree.Value, enum *model.Enum) {
	advice, meant := say.Or(enum.Choices()...), ""
	n, err := strconv.Atoi(v.Raw())
	if err == nil && n > 0 && n < len(enum.Values) && strings.Contains(enum.Values[0], "_") {
		meant = enum.Values[n]
		advice = say.Or(strconv.Quote(meant))
	}
	finding := p.At(v, say.T("An enum is written by name, not as the number %s. Write %s.", "枚举应写名称，而不是数字 %s。请写 %s。"), say.Clip(v.Raw()), advice).Section("5.5")
	if meant != "" {
		finding.Fix(rule.Write.With(meant), v.SetString(meant))
	}
}
