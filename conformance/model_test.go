package conformance

import (
	"slices"
	"testing"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// shape is what the model and the descriptors both say of a field.
type shape struct {
	name, holds                           string
	required, oneOf, explicit, deprecated bool
}

func TestModelMatchesTheDescriptors(t *testing.T) {
	messages, fields := model.ProtoMessages(), 0
	for _, m := range messages {
		descriptor := official.ByName(protoreflect.Name(m.Name))
		if descriptor == nil {
			t.Errorf("a2a.proto has no %s", m.Name)
			continue
		}
		var ours, theirs []shape
		for _, f := range m.Fields {
			ours = append(ours, shape{f.Name, ourType(f.Type), f.Is(model.Required), f.Is(model.OneOf), f.Is(model.Explicit), f.Is(model.Deprecated)})
		}
		for i := range descriptor.Fields().Len() {
			theirs = append(theirs, theirShape(descriptor.Fields().Get(i)))
		}
		if fields += len(ours); !slices.Equal(ours, theirs) {
			t.Errorf("%s\n  ours %+v\ntheirs %+v", m.Name, ours, theirs)
		}
	}
	if len(messages) != 44 || official.Len() != 44 || fields != 176 {
		t.Errorf("%d of %d messages, with %d fields", len(messages), official.Len(), fields)
	}
}

func TestEnumsMatchTheDescriptors(t *testing.T) {
	enums := official.Get(0).ParentFile().Enums()
	ours := []*model.Enum{model.Role, model.TaskState}
	if enums.Len() != len(ours) {
		t.Errorf("a2a.proto has %d enums", enums.Len())
	}
	for _, enum := range ours {
		values := enums.ByName(protoreflect.Name(enum.Name)).Values()
		var theirs []string
		for number := range values.Len() {
			theirs = append(theirs, string(values.ByNumber(protoreflect.EnumNumber(number)).Name()))
		}
		if !slices.Equal(enum.Values, theirs) {
			t.Errorf("%s\n  ours %v\ntheirs %v", enum.Name, enum.Values, theirs)
		}
	}
}

var protoNames = map[model.Kind]string{
	model.String: "string", model.Bool: "bool", model.Int32: "int32", model.Bytes: "bytes",
	model.Timestamp: "Timestamp", model.Struct: "Struct", model.Any: "Value",
}

func ourType(t *model.Type) string {
	switch {
	case t.Kind == model.List:
		return "repeated " + ourType(t.Elem)
	case t.Kind == model.Map:
		return "map of " + ourType(t.Elem)
	case t.Kind == model.Object:
		return t.Message.Name
	case t.Enum == model.KeyLocation:
		// a2a.proto lists these values in a comment.
		return "string"
	case t.Kind == model.Enumeration:
		return t.Enum.Name
	}
	return protoNames[t.Kind]
}

func theirShape(f protoreflect.FieldDescriptor) shape {
	holds := theirType(f)
	if f.IsMap() {
		holds = "map of " + theirType(f.MapValue())
	} else if f.IsList() {
		holds = "repeated " + holds
	}
	options := f.Options().(*descriptorpb.FieldOptions)
	behaviours := proto.GetExtension(options, annotations.E_FieldBehavior).([]annotations.FieldBehavior)
	return shape{
		f.JSONName(), holds, slices.Contains(behaviours, annotations.FieldBehavior_REQUIRED),
		f.ContainingOneof() != nil && !f.HasOptionalKeyword(), f.HasOptionalKeyword(), options.GetDeprecated(),
	}
}

func theirType(f protoreflect.FieldDescriptor) string {
	switch {
	case f.Message() != nil:
		return string(f.Message().Name())
	case f.Enum() != nil:
		return string(f.Enum().Name())
	}
	return f.Kind().String()
}
