package check

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// How the walker tells what was meant by a name, or by a whole object, that the model does not have.

// unknownNames reports the members that t lacks. It returns seen with the fields that they stand
// for, so that one slip is not also reported as a missing member.
func (w *Walker) unknownNames(object tree.Value, t *model.Message, seen uint32) uint32 {
	var ofOuter uint32
	for name, v := range object.Members() {
		if t.Index(name) >= 0 || name == "$schema" || w.card.tolerates(t, name) {
			continue
		}
		kind, m := w.diagnoseName(object, v, t, seen)
		w.report(kind, m)
		if kind == requiredTooDeep {
			ofOuter |= 1 << w.around.t.Index(name)
		}
		if m.Field == nil || kind == requiredTooDeep || kind == optionalTooDeep || kind == tooShallow {
			continue
		}
		if v.IsSet() || kind == topLevelURL {
			seen |= 1 << t.Index(m.Field.Name)
		}
		if v.IsSet() && (kind == snakeCaseName || kind == misnamed && m.fits()) {
			w.value(v, m.Field.Type, m.Field)
		}
	}
	w.foundBelow = ofOuter
	return seen
}

// fits reports whether the value is of the JSON type that the field holds.
func (m mismatch) fits() bool {
	return !m.Value.IsSet() || m.Value.Kind() == jsonKinds[m.Field.Type.Kind] || m.Field.Type.Kind == model.Any
}

var draftNames = []string{"generation", "currentGeneration", "ifGenerationMatch"}

func (w *Walker) diagnoseName(object, v tree.Value, t *model.Message, seen uint32) (mismatchKind, mismatch) {
	name, plain := v.Key().Str(), mismatch{Value: v, Object: object}
	if w.Protocol.ProtoNames && t.Declared(name) != nil {
		plain.Field = t.Declared(name)
		return snakeCaseName, plain
	}
	if slices.Contains(draftNames, name) && w.Protocol.ProtoJSON {
		return draftName, plain
	}
	if secret := w.secretIn(name, v); secret.Exists() {
		return secretUnderName, mismatch{Value: secret}
	}
	if name == "url" && t.Is(model.AgentCard) && seen&(1<<t.Index("supportedInterfaces")) == 0 && !object.Find("supportedInterfaces").IsSet() {
		plain.Field = t.Field("supportedInterfaces")
		return topLevelURL, plain
	}
	needed := t.RequiredSet &^ seen
	if seen&t.OneOfSet == 0 {
		needed |= t.OneOfSet
	}
	i, likeness := -1, model.Unlike
	if name == "type" && t.TagValue() != "" && t.TagValue() == v.Str() {
		i, likeness = 0, model.Alias
	} else if needed != 0 || w.wantsAdvice(misspelt) || strings.Contains(name, "_") {
		i, likeness = t.Meant(name)
	}
	near := plain
	if i >= 0 {
		near.Field, near.Likeness, near.Taken = &t.Fields[i], likeness, seen&(1<<i) != 0
	}
	switch {
	case i >= 0 && w.inProtobuf() && strings.Contains(name, "_") && tree.SameLetters(name, near.Field.Name):
		return snakeCaseName, near
	case i >= 0 && needed&(1<<i) != 0 && v.IsSet():
		return misnamed, near
	case likeness != model.Respelt && isLeftover(object, v, t):
		return leftoverName, plain
	case i >= 0 && (!near.Taken || likeness != model.Alias) && !near.Field.Is(model.OneOf):
		return misspelt, near
	}
	if w.around.t == nil && !w.wantsAdvice(unknownName) {
		return unknownName, plain
	}
	return w.diagnosePlace(object, v, t)
}

// otherShape reports an object with unknown members as a whole, if it knows the shape.
func (w *Walker) otherShape(v tree.Value, t *model.Message, seen uint32) bool {
	if t.OneOfSet&seen != 0 || t.OneOfSet == 0 && t.RequiredSet&seen != 0 {
		return false
	}
	whole := mismatch{Object: v}
	switch wrapper := caseWrapperIn(v, t); {
	case wrapper.Exists():
		w.report(caseWrapper, mismatch{Object: v, Value: wrapper})
	case t.Is(model.Part) && v.Get("file").Kind() == tree.Object:
		w.report(oldFilePart, whole)
	case t.Is(model.SecurityScheme) && (v.Get("type").Exists() || v.Get("scheme").Exists() || v.Get("in").Exists() || v.Get("flows").Exists()):
		w.report(flatScheme, whole)
	case t.Is(model.SecurityRequirement) && seen == 0 && (v.First().Kind() == tree.Array || v.First().Get("list").Exists()):
		w.report(bareRequirement, whole)
	default:
		return w.lacksWrapper(v, t) || w.hasExtraWrapper(v, t)
	}
	return true
}

// caseWrapperIn returns the member that holds one of t's alternatives as {"$case", "value"}.
func caseWrapperIn(object tree.Value, t *model.Message) tree.Value {
	for _, wrapper := range object.Members() {
		if t.OneOfSet != 0 && t.Field(wrapper.Get("$case").Str()) != nil && wrapper.Get("value").Exists() {
			return wrapper
		}
	}
	return tree.Value{}
}

// lacksWrapper reports a value that stands bare where the wrapper t is expected.
func (w *Walker) lacksWrapper(v tree.Value, t *model.Message) bool {
	if t.Canonical != model.StreamResponse && t.Canonical != model.SendMessageResponse && t.Canonical != model.SendMessageRequest {
		return false
	}
	found, _ := identify.Type(v)
	i := slices.IndexFunc(t.Fields, func(f model.Field) bool {
		return found != nil && f.Type.Kind == model.Object && f.Type.Message.Canonical == found && f.Is(model.OneOf|model.Required)
	})
	if i < 0 {
		return false
	}
	m := mismatch{Object: v, Field: &t.Fields[i]}
	if t.OneOfSet != 0 && identify.Version(v, found).Protocol().Tagged {
		w.report(oldEvent, m)
	} else {
		w.report(missingWrapper, m)
		w.object(v, m.Field.Type.Message)
	}
	return true
}

// hasExtraWrapper reports a value of type t that is wrapped where it should be bare.
func (w *Walker) hasExtraWrapper(v tree.Value, t *model.Message) bool {
	if v.Len() != 1 || t.RequiredSet == 0 {
		return false
	}
	inner := v.First()
	if found, _ := identify.Type(inner); found == nil || found.Name != t.Name {
		return false
	}
	w.report(extraWrapper, mismatch{Object: v, Value: inner})
	w.object(inner, t)
	return true
}

// variant returns the member of a tagged union that v is, or reports why there is none.
func (w *Walker) variant(v tree.Value, union *model.Message) *model.Message {
	tag := v.Get(union.Tag)
	if variant := union.Variant(tag.Str()); variant != nil {
		return variant
	}
	found, _ := identify.Type(v)
	for _, variant := range union.Variants {
		holdsItsContent := union.Canonical == model.Part && v.Get(variant.TagValue()).Exists()
		if holdsItsContent || found != nil && found.Name == variant.Name || tree.SameLetters(tag.Str(), variant.TagValue()) {
			return variant
		}
	}
	m := mismatch{Object: v, Value: tag, Type: model.ObjectOf(union)}
	if tag.Exists() {
		w.report(unknownTag, m)
		return nil
	}
	for name := range v.Members() {
		if f := union.Canonical.Field(name); f != nil && f.Is(model.OneOf) {
			m.Field = f
			w.report(newShapeInOld, m)
			return nil
		}
	}
	w.report(missingTag, m)
	return nil
}
