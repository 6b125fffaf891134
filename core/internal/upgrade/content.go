package upgrade

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func (u *upgrader) part(v tree.Value) {
	file := v.Get("file")
	isData := v.Get("kind").Str() == "data" || v.Get("type").Str() == "data" || !v.Get("text").IsSet() && !file.IsSet()
	keeps := func(name string, member tree.Value) bool {
		switch name {
		case "kind", "type":
			return member.IsSet() && model.OldPart.Variant(member.Str()) == nil
		case "data":
			// In 1.0 null is a value of data, which would make this a part with two contents.
			return member.IsSet() || isData
		case "text", "file":
			return member.IsSet()
		}
		return true
	}
	u.filter(v, func(name string, member tree.Value) bool {
		if member == file && file.Kind() == tree.Object {
			return u.flatten(file, u.open(file, model.OldFile).into(v, keeps).member)
		}
		return keeps(name, member)
	})
}

// eventWrappers are in the order of the variants of OldStreamResponse.
var eventWrappers = []string{"task", "message", "statusUpdate", "artifactUpdate"}

// event puts a task, message or update into the member that says which it is. The wrapper hugs
// the value, so that no line of the user's metadata moves.
func (u *upgrader) event(v tree.Value) {
	variant := eventVariant(v)
	for i, m := range model.OldStreamResponse.Variants {
		switch {
		case m == variant:
			u.object(v, m)
			u.edit(v.Wrap(eventWrappers[i])...)
		case variant == nil:
			u.value(v.Find(eventWrappers[i]), model.ObjectOf(m))
		}
	}
}

func eventVariant(v tree.Value) *model.Message {
	if variant := model.OldStreamResponse.Variant(v.Get("kind").Str()); variant != nil {
		return variant
	}
	switch {
	case v.Get("artifact").IsSet():
		return model.OldArtifactUpdate
	case v.Get("parts").IsSet() || v.Get("role").IsSet():
		return model.OldMessage
	case !v.Get("status").IsSet():
		return nil
	case v.Get("final").Exists() || !v.Get("id").Exists():
		return model.OldStatusUpdate
	}
	return model.OldTask
}
