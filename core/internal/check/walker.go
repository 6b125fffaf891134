package check

import (
	"cmp"
	"math/bits"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Walker goes through values beside the model.
type Walker struct {
	pass    *rule.Pass
	Profile *lifecycle.Profile
	rules   *ruleTable
	scope
	// supplied holds the members of the next object that its URL gives instead.
	supplied uint32
	// foundBelow holds the members of an object that the one just walked has in their place.
	foundBelow uint32
	scratch    []byte
	// trial counts the errors that a fix would leave.
	trial *Walker
}

// NewWalker returns a walker that reports to a pass.
func NewWalker(pass *rule.Pass, profile *lifecycle.Profile) *Walker {
	return &Walker{pass: pass, Profile: profile, rules: rules(), scope: scope{Protocol: model.Canonical.Protocol()}}
}

// Whole stands in for the field of a value that is no member.
var Whole = &model.Field{}

// Supply names the members of the next object that its URL gives, so that it need not.
func (w *Walker) Supply(t *model.Message, given map[string]string) {
	for name := range given {
		if i := t.Index(name); i >= 0 {
			w.supplied |= 1 << i
		}
	}
}

// Walk judges a value of type t that is, or is an item of, field f.
func (w *Walker) Walk(v tree.Value, t *model.Type, f *model.Field) {
	w.value(v, t, f)
	w.supplied, w.foundBelow = 0, 0
}

func (w *Walker) value(v tree.Value, t *model.Type, f *model.Field) {
	if v.Kind() != jsonKinds[t.Kind] && t.Kind != model.Any {
		w.report(w.diagnoseKind(v, t), mismatch{Value: v, Type: t, Field: f})
		return
	}
	switch t.Kind {
	case model.String:
		w.text(v, t.Format, f)
	case model.Object:
		w.object(v, t.Message)
	case model.List:
		if v.IsEmpty() && mustBeFilled(f) {
			w.report(emptyList, mismatch{Value: v, Type: t, Field: f})
		}
		for item := range v.Items() {
			w.value(item, t.Elem, f)
		}
	case model.Map:
		for _, entry := range v.Members() {
			w.value(entry, t.Elem, f)
		}
	default:
		w.scalar(v, t, f)
	}
}

var jsonKinds = [...]tree.Kind{
	model.String: tree.String, model.Bool: tree.Bool, model.Int32: tree.Number, model.Bytes: tree.String,
	model.Timestamp: tree.String, model.Enumeration: tree.String, model.Object: tree.Object, model.List: tree.Array,
	model.Map: tree.Object, model.Struct: tree.Object, model.Any: tree.Absent,
}

func (w *Walker) diagnoseKind(v tree.Value, t *model.Type) mismatchKind {
	switch {
	case t.Kind == model.Enumeration && v.Kind() == tree.Number && t.Enum.Name != "":
		return enumAsNumber
	case t.Kind == model.Int32 && w.inProtobuf() && isNumeral(v.Str()):
		return oddInteger
	case t.Kind == model.Object && t.Message.Is(model.StringList) && v.Kind() == tree.Array:
		return bareScopes
	}
	return wrongKind
}

func (w *Walker) scalar(v tree.Value, t *model.Type, f *model.Field) {
	var kind mismatchKind
	switch {
	case t.Kind == model.Enumeration && !isAllowed(v.Str(), t.Enum):
		kind = notInEnum
	case t.Kind == model.Int32 && plainInteger(v.Raw(), t.Format) != v.Raw():
		kind = oddInteger
	case t.Kind == model.Bytes && !w.isStandardBase64(v):
		kind = oddBase64
	case t.Kind == model.Timestamp && !w.isTimestamp(v.Str()):
		kind = oddTimestamp
	default:
		return
	}
	w.report(kind, mismatch{Value: v, Type: t, Field: f})
}

func isAllowed(value string, enum *model.Enum) bool {
	return enum.Has(value) && value != unspecifiedRole
}

func mustBeFilled(f *model.Field) bool {
	return f.Flags&(model.Required|model.MayBeEmpty) == model.Required
}

// isPlainText settles the commonest member: a string without a format, whose first byte shows that it is not blank.
func isPlainText(v tree.Value, t *model.Type) bool {
	return t.Kind == model.String && t.Format == model.Plain && v.Kind() == tree.String && !mayBeBlank(v.Raw()[1])
}

func mayBeBlank(first byte) bool { return first <= '"' || first >= 0x80 || first == '\\' }

func (w *Walker) text(v tree.Value, format model.Format, f *model.Field) {
	doubtful := mustBeFilled(f) && mayBeBlank(v.Raw()[1])
	if format == model.Plain && !doubtful {
		return
	}
	s := v.Str()
	if doubtful && strings.TrimSpace(s) == "" {
		w.report(blankText, mismatch{Value: v, Field: f})
		if w.Protocol.ProtoJSON {
			return
		}
	}
	if s == "" && f.Type.Kind == model.String && !f.Is(model.OneOf|model.Required) {
		return
	}
	for _, bound := range w.rules.formats[format] {
		if bound.Rule.HoldsFor(w.Protocol.Version) {
			bound.Subject.run(w.passOf(bound.Rule), v, s)
		}
	}
}

func (w *Walker) object(v tree.Value, t *model.Message) {
	around, protocol := w.around, w.Protocol
	if t.Variants != nil {
		w.Protocol = t.Protocol
		t = w.variant(v, t)
	}
	if t != nil {
		w.around = typedObject{w.current, w.Owner}
		w.current, w.Owner, w.Protocol = v, t, t.Protocol
		w.contents(v, t)
		w.current, w.Owner = w.around.object, w.around.t
	}
	w.around, w.Protocol = around, protocol
}

func (w *Walker) contents(object tree.Value, t *model.Message) {
	seen := w.supplied
	w.supplied = 0
	if !encloses(t) {
		w.members(object, t, seen)
		return
	}
	outer := w.enclosing
	w.enclose(object, t)
	w.members(object, t, seen)
	w.enclosing = outer
}

// members runs an object's rules, and walks its members. seen holds a bit for each field that is accounted for.
func (w *Walker) members(object tree.Value, t *model.Message, seen uint32) {
	if t.Canonical == model.AgentInterface {
		w.endpoint(object.Find("url"), cmp.Or(object.Find("protocolBinding"), object.Get("transport")).Str())
	}
	for _, bound := range w.rules.objects[t.ID] {
		bound.Subject.run(w.passOf(bound.Rule), object)
	}
	hasUnknownNames := false
	for name, member := range object.Members() {
		i := t.Index(name)
		if i < 0 {
			hasUnknownNames = true
			continue
		}
		f := &t.Fields[i]
		if member.Kind() != tree.Null || f.Type.Kind == model.Any {
			seen |= 1 << i
			if isPlainText(member, f.Type) {
				continue
			}
			w.value(member, f.Type, f)
			seen |= w.foundBelow
			w.foundBelow = 0
		} else if !f.Is(model.Required) {
			w.report(nullMember, mismatch{Value: member, Field: f})
		}
	}
	if hasUnknownNames {
		if w.otherShape(object, t, seen) {
			return
		}
		seen = w.unknownNames(object, t, seen)
	}
	for absent := t.RequiredSet &^ seen; absent != 0; absent &= absent - 1 {
		w.report(absentMember, mismatch{Object: object, Field: &t.Fields[bits.TrailingZeros32(absent)]})
	}
	if t.OneOfSet != 0 && bits.OnesCount32(t.OneOfSet&seen) != 1 {
		w.report(notOneAlternative, mismatch{Object: object, Present: t.OneOfSet & seen})
	}
}

// accepts reports whether a value would have no error as field f, so that no fix brings one in.
func (w *Walker) accepts(v tree.Value, t *model.Type, f *model.Field) bool {
	if !v.Exists() {
		return false
	}
	if w.trial == nil {
		w.trial = &Walker{pass: &rule.Pass{}, Profile: w.Profile, rules: w.rules}
	}
	w.trial.scope = w.scope
	w.trial.pass.Counts[rule.Error] = 0
	w.trial.Walk(v, t, f)
	return w.trial.pass.Counts[rule.Error] == 0
}

// acceptsDraft is accepts for JSON that a fix would write.
func (w *Walker) acceptsDraft(json string, t *model.Type, f *model.Field) bool {
	parser := tree.Borrow()
	defer parser.Return()
	return json != "" && w.accepts(parser.Read(json), t, f)
}

// AcceptsMember reports whether some JSON would have no error as a member of a type.
func (w *Walker) AcceptsMember(owner *model.Message, f *model.Field, json string) bool {
	outer := w.scope
	w.Owner, w.Protocol = owner, owner.Protocol
	accepted := w.acceptsDraft(json, f.Type, f)
	w.scope = outer
	return accepted
}
