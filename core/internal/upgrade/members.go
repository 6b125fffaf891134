package upgrade

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// renamed holds, by the name of a 0.3 type, the members that 1.0 calls otherwise.
var renamed = map[string]map[string]string{
	"File":                     {"bytes": "raw", "uri": "url", "fileWithBytes": "raw", "fileWithUri": "url", "name": "filename", "mimeType": "mediaType"},
	"Message":                  {"content": "parts"},
	"APIKeySecurityScheme":     {"in": "location"},
	"AgentCard":                {"security": "securityRequirements"},
	"AgentSkill":               {"security": "securityRequirements"},
	"AgentInterface":           {"transport": "protocolBinding"},
	"AuthenticationInfo":       {"schemes": "scheme"},
	"SendMessageConfiguration": {"blocking": "returnImmediately", "pushNotificationConfig": "taskPushNotificationConfig", "pushNotification": "taskPushNotificationConfig"},

	"ListTaskPushNotificationConfigsRequest":  {"id": "taskId"},
	"GetTaskPushNotificationConfigRequest":    {"id": "taskId", "pushNotificationConfigId": "id"},
	"DeleteTaskPushNotificationConfigRequest": {"id": "taskId", "pushNotificationConfigId": "id"},
}

var (
	finalGone = say.T(
		"\"final\" was removed: in 1.0 a stream ends when the server closes it.",
		"已删除“final”：在 1.0 中，事件流在服务端关闭连接时结束。")
	kindGone = say.T(
		"\"kind\": %s was removed: 1.0 has no such member. If it is your own, put it in \"metadata\".",
		"已删除“kind”（值为 %s）：1.0 没有该成员。如果这是自定义数据，请放入“metadata”。")
	historyGone = say.T(
		"\"stateTransitionHistory\": %s was removed: 1.0 has no such capability.",
		"已删除“stateTransitionHistory”（值为 %s）：1.0 没有这项能力。")
	metadataIgnored = say.T(
		"A 1.0 %s has no \"metadata\". It was kept, but servers ignore or refuse it.",
		"1.0 的 %s 没有“metadata”。该成员已保留，但服务端会忽略或拒绝它。")
	bothSpellings = say.T(
		"%s was left as it is, because %q is there already. Keep one of the two.",
		"%s 保持原样，因为 %q 已经存在。请只保留其中一个。")
	clash = say.T(
		"%s: %s was removed, because the object that it moves into has a %q already.",
		"已删除 %s: %s，因为它要移入的对象中已有 %q。")
)

// fields upgrades the members of one object.
type fields struct {
	*upgrader
	v   tree.Value
	old *model.Message
	// given lists the 1.0 names that have been tried for a member already.
	given []string
	// outer holds the names of the object that these members move into, if they move.
	outer map[string]bool
}

func (u *upgrader) open(v tree.Value, old *model.Message) *fields {
	return &fields{upgrader: u, v: v, old: old}
}

// into prepares for the members to move into the object around them.
func (f *fields) into(outer tree.Value, keeps func(string, tree.Value) bool) *fields {
	f.outer = map[string]bool{}
	for name, member := range outer.Members() {
		if member != f.v && keeps(name, member) {
			f.outer[name] = true
		}
	}
	return f
}

// field returns the 0.3 field that a name stands for in any spelling of either version, or nil.
func (f *fields) field(name string) *model.Field {
	if name == "" {
		return nil
	}
	if field := f.old.Field(name); field != nil {
		return field
	}
	for i := range f.old.Fields {
		if field := &f.old.Fields[i]; tree.SameLetters(name, field.Name) || tree.SameLetters(name, f.newName(field)) || name == field.ProtoName {
			return field
		}
	}
	return nil
}

func (f *fields) newName(field *model.Field) string {
	if name, ok := renamed[f.old.Name][field.Name]; ok {
		return name
	}
	return field.Name
}

// member upgrades one member and returns whether it stays.
func (f *fields) member(name string, v tree.Value) bool {
	field := f.field(name)
	if field == nil {
		return f.fits(name, v)
	}
	now := f.newName(field)
	if f.obsolete(field, v) || !v.IsSet() && now != field.Name || !f.fits(now, v) {
		return false
	}
	if name != now && !f.rename(v, field) {
		if f.v.Get(now).Raw() == v.Raw() && field.Name != "blocking" {
			return false
		}
		f.lose(bothSpellings.With(say.Quote(name), now))
		return f.fits(name, v)
	}
	f.content(field, v, tree.SameLetters(name, field.Name))
	return true
}

// fits reports whether a member can move under this name.
func (f *fields) fits(name string, v tree.Value) bool {
	if f.outer[name] && v.IsSet() {
		f.lose(clash.With(say.Clip(v.Key().Raw()), say.Clip(v.Raw()), say.Clip(name)))
	}
	return !f.outer[name]
}

// rename gives a member its field's 1.0 name unless another has it. A null under a name that is new in 1.0 is
// removed, so it is not in the way.
func (f *fields) rename(v tree.Value, field *model.Field) bool {
	now := f.newName(field)
	isNew := now != field.Name
	if slices.Contains(f.given, now) {
		return false
	}
	f.given = append(f.given, now)
	if other := f.v.Get(now); other.IsSet() || other.Exists() && !isNew {
		return false
	}
	f.edit(v.Rename(now))
	return true
}

// obsolete reports whether 1.0 does without the member.
func (f *fields) obsolete(field *model.Field, v tree.Value) bool {
	switch field.Name {
	case "kind", "type":
		// scheme has a note of its own for a wrong type.
		if field.Name == "kind" && v.IsSet() && !tree.SameLetters(v.Str(), f.old.TagValue()) {
			f.lose(kindGone.With(say.Clip(v.Raw())))
		}
		return true
	case "final":
		f.note(finalGone)
		return true
	case "historyLength":
		if f.old.Protocol.ProtoJSON && v.Raw() == "0" {
			f.note(noHistoryLimit)
			return true
		}
	case "stateTransitionHistory":
		if v.IsSet() {
			f.note(historyGone.With(say.Clip(v.Raw())))
		}
		return true
	case "metadata":
		if now := f.old.In(model.V1); now != nil && now.Field("metadata") == nil {
			if v.IsEmpty() && (v.Kind() == tree.Object || !v.IsSet()) {
				return true
			}
			f.note(metadataIgnored.With(now.Name))
		}
	}
	return false
}

func (f *fields) content(field *model.Field, v tree.Value, oldName bool) {
	switch field.Name {
	case "security":
		f.requirements(v)
	case "blocking":
		if oldName {
			f.negate(v)
		}
	case "schemes":
		f.firstScheme(v)
	default:
		f.value(v, field.Type)
	}
}
