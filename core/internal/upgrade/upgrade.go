// Package upgrade turns A2A 0.3 into 1.0 by text edits, so that whatever did not change stays as
// it was written. It takes faulty and half-upgraded input: what it does not recognise, it leaves.
package upgrade

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Result is an upgrade as sorted edits of the value's source, none of which overlap.
type Result struct {
	Edits []text.Edit
	// Notes say what the user must know or do, and what 1.0 has no place for.
	Notes []say.Text
	// Lossy is set if the edits drop a value of the user's, or do only part of the job.
	Lossy bool
}

type upgrader struct {
	Result
	noted map[say.Text]bool
	// copies names, for a scheme that had several flows, the schemes that took over all but the first.
	copies map[string][]string
}

// Value upgrades a value of a 0.3 type.
func Value(v tree.Value, old *model.Type) Result {
	var u upgrader
	u.payload(v, old)
	return u.finish()
}

// Requirements upgrades one 0.3 security requirement, or a list of them.
func Requirements(v tree.Value) Result {
	var u upgrader
	u.requirements(v)
	return u.finish()
}

func (u *upgrader) finish() Result {
	text.Sort(u.Edits)
	return u.Result
}

func (u *upgrader) edit(edits ...text.Edit) { u.Edits = append(u.Edits, edits...) }

func (u *upgrader) note(note say.Text) {
	if u.noted[note] {
		return
	}
	if u.noted == nil {
		u.noted = map[say.Text]bool{}
	}
	u.noted[note] = true
	u.Notes = append(u.Notes, note)
}

func (u *upgrader) lose(note say.Text) {
	u.Lossy = true
	u.note(note)
}

func (u *upgrader) payload(v tree.Value, t *model.Type) {
	if t.Kind != model.List || t.Elem.Message != model.OldPushConfig {
		u.value(v, t)
		return
	}
	if v.Kind() != tree.Array {
		u.value(v.Get("configs"), t)
		return
	}
	u.value(v, t)
	u.edit(v.Wrap("configs")...)
}

func (u *upgrader) value(v tree.Value, t *model.Type) {
	switch t.Kind {
	case model.Object:
		if v.Kind() == tree.Object {
			u.object(v, t.Message)
		}
	case model.List:
		for item := range v.Items() {
			u.value(item, t.Elem)
		}
	case model.Map:
		for _, entry := range v.Members() {
			u.value(entry, t.Elem)
		}
	case model.Enumeration:
		u.enum(v, t.Enum)
	case model.Timestamp:
		u.timestamp(v)
	default:
	}
}

func (u *upgrader) object(v tree.Value, m *model.Message) {
	switch m {
	case model.OldCard:
		u.card(v)
	case model.OldInterface:
		u.cardInterface(v)
	case model.OldSecurityScheme:
		u.loneScheme(v)
	case model.OldPart, model.OldTextPart, model.OldFilePart, model.OldDataPart:
		u.part(v)
	case model.OldSendMessageResponse, model.OldStreamResponse:
		u.event(v)
	case model.OldPushConfig:
		u.pushConfig(v)
	case model.OldGetPushConfigRequest, model.OldDeletePushConfigRequest:
		u.configRequest(v, m)
	default:
		switch m.Version {
		case model.V03:
			u.filter(v, u.open(v, m).member)
		case model.V03Proto:
			u.protoObject(v, m)
		}
	}
}

func (u *upgrader) enum(v tree.Value, old *model.Enum) {
	var now *model.Enum
	switch old {
	case model.OldRole:
		now = model.Role
	case model.OldTaskState, model.ProtoTaskState:
		now = model.TaskState
	default:
		return
	}
	// The old values are in the order of the last of the new ones.
	value := v.Str()
	if i := slices.Index(old.Values, value); i >= 0 {
		value = now.Values[i+len(now.Values)-len(old.Values)]
	} else if meant, likeness := now.Meant(value); likeness == model.Respelt {
		value = meant
	}
	if value != v.Str() {
		u.edit(v.SetString(value))
	}
}
