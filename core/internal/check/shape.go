package check

import (
	"math/bits"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// checker walks a value beside the model. It allocates nothing for a valid one.
type checker struct {
	pass    *rule.Pass
	profile *lifecycle.Profile
	scope
	// supplied holds the members of the next object that its URL gives instead.
	supplied uint32
	scratch  []byte
	// trial counts the faults that a fix would leave.
	trial *checker
}

// scope is what the objects around a value say about it.
type scope struct {
	owner *model.Message
	// taskID and contextID are those of the task or event that a message is in.
	taskID, contextID tree.Value
	// card is the card that the value is in.
	card *cardScope
}

// meanings holds, by type, the rules that look past shape. Each runs before the object's members
// are walked, and may set the scope for them. To add a rule about an object, call it from here.
var meanings []func(c *checker, v tree.Value)

func init() {
	// Not an initialiser, since a rule may walk values itself.
	meanings = make([]func(*checker, tree.Value), len(model.Messages))
	for t, meaning := range map[*model.Message]func(*checker, tree.Value){
		model.AgentCard:          (*checker).agentCard,
		model.AgentInterface:     (*checker).agentInterface,
		model.AgentExtension:     (*checker).extension,
		model.AgentSkill:         (*checker).requirementsOf,
		model.AgentCardSignature: (*checker).signature,
		model.HTTPAuthScheme:     (*checker).authScheme,
		model.Task:               (*checker).task,
		model.StatusUpdate:       (*checker).statusUpdate,
		model.AMessage:           (*checker).message,
		model.SendMessageRequest: (*checker).sendRequest,
	} {
		meanings[t.ID], meanings[t.In(model.V03).ID] = meaning, meaning
	}
}

// whole stands in for the field of a value that is no member.
var whole = &model.Field{}

// value checks a value that is, or is an item of, field f.
func (c *checker) value(v tree.Value, t *model.Type, f *model.Field) {
	kind := v.Kind()
	if kind != jsonKinds[t.Kind] && t.Kind != model.Any {
		c.otherKind(v, t, f)
		return
	}
	switch t.Kind {
	case model.String:
		c.text(v, t.Format, f)
	case model.Object:
		c.object(v, t.Message)
	case model.List:
		if v.IsEmpty() && c.mustBeFilled(f) {
			c.emptyList(v, t, f)
		}
		for item := range v.Items() {
			c.value(item, t.Elem, f)
		}
	case model.Map:
		for _, entry := range v.Members() {
			c.value(entry, t.Elem, f)
		}
	case model.Enumeration:
		c.enum(v, t.Enum, f)
	case model.Int32:
		c.integer(v, t.Format)
	case model.Bytes:
		c.base64(v)
	case model.Timestamp:
		c.timestamp(v)
	case model.Any:
		if kind == tree.Null && c.owner == model.Part {
			c.nullData(v)
		}
	case model.Bool, model.Struct:
	}
}

var jsonKinds = [...]tree.Kind{
	model.String: tree.String, model.Bool: tree.Bool, model.Int32: tree.Number, model.Bytes: tree.String,
	model.Timestamp: tree.String, model.Enumeration: tree.String, model.Object: tree.Object, model.List: tree.Array,
	model.Map: tree.Object, model.Struct: tree.Object, model.Any: tree.Absent,
}

func (c *checker) old() bool { return c.owner != nil && c.owner.Version == model.V03 }

func (c *checker) mustBeFilled(f *model.Field) bool {
	return f.Flags&(model.Required|model.MayBeEmpty) == model.Required && !c.old()
}

func (c *checker) object(v tree.Value, m *model.Message) {
	if m.Variants != nil {
		if m = c.variant(v, m); m == nil {
			return
		}
	}
	outer := c.scope
	seen, strangers := c.supplied, false
	c.owner, c.supplied = m, 0
	if meaning := meanings[m.ID]; meaning != nil {
		meaning(c, v)
	}
	for name, member := range v.Members() {
		i := m.Index(name)
		if i < 0 {
			strangers = true
			continue
		}
		f := &m.Fields[i]
		if member.Kind() != tree.Null || f.Type.Kind == model.Any {
			seen |= 1 << i
			c.value(member, f.Type, f)
		} else if m.Version == model.V03 && !f.Is(model.Required) {
			c.nullInOld(member)
		}
	}
	if !strangers || !c.otherShape(v, m, seen) {
		if strangers {
			seen = c.strangers(v, m, seen)
		}
		if m.RequiredSet&^seen != 0 {
			c.missing(v, m, m.RequiredSet&^seen)
		}
		if m.OneOfSet != 0 && bits.OnesCount32(m.OneOfSet&seen) != 1 {
			c.notOneOf(v, m, m.OneOfSet&seen)
		}
	}
	c.scope = outer
}

// accepts reports whether a value would have no error as field f, so that no fix brings one in.
func (c *checker) accepts(v tree.Value, t *model.Type, f *model.Field) bool {
	if !v.Exists() {
		return false
	}
	if c.trial == nil {
		c.trial = &checker{pass: &rule.Pass{}, profile: c.profile}
	}
	c.trial.scope, c.trial.pass.Counts[rule.Error] = c.scope, 0
	c.trial.value(v, t, f)
	return c.trial.pass.Counts[rule.Error] == 0
}

// acceptsDraft is accepts for JSON that a fix would write.
func (c *checker) acceptsDraft(json string, t *model.Type, f *model.Field) bool {
	parser := tree.Borrow()
	defer parser.Return()
	return json != "" && c.accepts(parser.Read(json), t, f)
}

// section makes a finding cite the section of the object in hand.
func (c *checker) section(f *rule.Finding) *rule.Finding {
	if c.owner == nil {
		return f
	}
	return f.Section(c.owner.Spec)
}

func (c *checker) forFixing() bool {
	_, is := c.pass.Collector.(*rule.FixList)
	return is
}
