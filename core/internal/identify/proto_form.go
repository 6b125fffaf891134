package identify

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// FormSigns says what in a value tells 0.3's protobuf form from 1.0. Much is the same in both.
type FormSigns struct {
	// OnlyProto and OnlyCanonical are set if it holds something that the other cannot read.
	OnlyProto, OnlyCanonical bool
}

// MayShowProtoForm is a quick test, without which a value of a canonical type has nothing that is only in that form.
func MayShowProtoForm(v tree.Value, t *model.Message) bool {
	switch t {
	case model.AgentCard:
		return false
	case model.AMessage, model.Task, model.StreamResponse, model.StatusUpdate, model.ArtifactUpdate:
		return v.HoldsName("content", "file")
	}
	return v.HoldsName("content", "file") || v.HoldsName("name", "parent")
}

// SignsOf looks through a value of a canonical type.
func SignsOf(v tree.Value, t *model.Message) FormSigns {
	var signs FormSigns
	signs.gather(v, t)
	return signs
}

func (s *FormSigns) gather(v tree.Value, t *model.Message) {
	s.OnlyProto = s.OnlyProto || isOnlyProto(v, t)
	s.OnlyCanonical = s.OnlyCanonical || t == model.TaskStatus && v.Get("state").Str() == "TASK_STATE_CANCELED"
	proto := t.In(model.V03Proto)
	for name, member := range v.Members() {
		f := t.Field(name)
		if f == nil {
			f = t.Field(jsonName(proto, name))
		}
		switch {
		case f == nil || proto == nil:
		case proto.Index(f.Name) < 0:
			s.OnlyCanonical = s.OnlyCanonical || member.IsSet()
		case f.Type.Kind == model.Object:
			s.gather(member, f.Type.Message)
		case f.Type.Kind == model.List && f.Type.Elem.Kind == model.Object:
			for item := range member.Items() {
				s.gather(item, f.Type.Elem.Message)
			}
		}
	}
}

func jsonName(proto *model.Message, name string) string {
	if proto == nil || proto.Declared(name) == nil {
		return ""
	}
	return proto.Declared(name).Name
}

func isOnlyProto(v tree.Value, t *model.Message) bool {
	switch t {
	case model.AMessage:
		// Chat APIs have "content" too, but not these roles.
		return v.Get("content").Kind() == tree.Array && strings.HasPrefix(v.Get("role").Str(), "ROLE_")
	case model.Part:
		file := v.Get("file")
		return file.Find("fileWithUri").Exists() || file.Find("fileWithBytes").Exists()
	case model.PushConfig, model.GetTaskRequest, model.CancelTaskRequest, model.SubscribeRequest,
		model.GetPushConfigRequest, model.DeletePushConfigRequest, model.ListPushConfigsRequest:
		return strings.HasPrefix(cmp.Or(v.Get("name"), v.Get("parent")).Str(), "tasks/")
	}
	return false
}

func isProtoPushConfig(v tree.Value) bool {
	return cmp.Or(v.Get("config"), v).Find("pushNotificationConfig").Exists() && isOnlyProto(v, model.PushConfig)
}

// Parts returns the parts of a message or an artifact, in any version.
func Parts(holder tree.Value) tree.Value {
	if parts := holder.Find("parts"); parts.Exists() {
		return parts
	}
	if content := holder.Get("content"); content.Kind() == tree.Array {
		return content
	}
	return tree.Value{}
}
