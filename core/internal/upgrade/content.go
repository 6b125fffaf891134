package upgrade

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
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
	data := v.Get("data")
	content := u.boxed(data, v.Get("metadata"))
	unboxed := content != data
	if unboxed {
		u.lift(data, content)
	}
	u.filter(v, func(name string, member tree.Value) bool {
		switch {
		case member == file && file.Kind() == tree.Object:
			return u.flatten(file, u.open(file, model.OldFile).into(v, keeps).member)
		case unboxed && member == v.Get("metadata"):
			return u.dropBoxFlag(member)
		}
		return keeps(name, member)
	})
}

// In 0.3 data must be an object. The Python SDK sends any other value as {"value": …}, and sets this
// member of the part's metadata; see a2a/compat/v0_3/conversions.py.
const boxFlag = "data_part_compat"

var oddBox = say.T(
	"A data part is marked with data_part_compat, but holds more or less than a \"value\". Its data was left as it is.",
	"有一个 data 内容块带有 data_part_compat 标记，但其内容并非只有“value”。该数据保持原样。")

// boxed returns the value that data is a box for, or else data itself.
func (u *upgrader) boxed(data, metadata tree.Value) tree.Value {
	if !metadata.Get(boxFlag).IsTrue() {
		return data
	}
	value := data.Get("value")
	if !value.Exists() || data.Len() > 1 {
		u.note(oddBox)
		return data
	}
	return value
}

// dropBoxFlag returns whether anything else is left of the metadata.
func (u *upgrader) dropBoxFlag(metadata tree.Value) bool {
	if metadata.Len() == 1 {
		return false
	}
	return u.filter(metadata, func(name string, _ tree.Value) bool { return name != boxFlag })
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
