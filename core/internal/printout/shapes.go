package printout

import (
	"math/bits"
	"strings"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// shape holds the fields of a type in both versions, under their JSON and snake_case names. A
// printout is translated without knowing its version, which is then told from the JSON.
type shape struct {
	message *model.Message
	fields  map[string]*model.Field
}

// field returns nil for an unknown name, and in an unknown shape.
func (s *shape) field(name string) *model.Field {
	if s == nil {
		return nil
	}
	return s.fields[name]
}

// printedAlone are the types that a printout may be, the likeliest first.
var printedAlone = []*model.Message{
	model.StreamResponse, model.Task, model.AMessage, model.StatusUpdate, model.ArtifactUpdate, model.AgentCard,
	model.SendMessageRequest, model.RPCRequest, model.RPCResponse, model.ListTasksResponse, model.Artifact, model.TaskStatus,
	model.Part, model.PushConfig, model.ListPushConfigsResponse, model.GetTaskRequest, model.ListTasksRequest,
	model.OldGetPushConfigRequest, model.AgentSkill, model.AgentInterface, model.AgentCapabilities, model.SendConfiguration,
	model.SecurityScheme,
}

// shapeSet has bit i for printedAlone[i].
type shapeSet uint32

const anyShape = ^shapeSet(0)

func (set shapeSet) first() *shape { return shapeOf(printedAlone[bits.TrailingZeros32(uint32(set))]) }

type vocabulary struct {
	// shapes is indexed by a message's ID.
	shapes []*shape
	owners map[string]shapeSet
}

// words is built when the first text that is not JSON is met.
var words = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{owners: map[string]shapeSet{}}
	for _, message := range model.Messages {
		v.shapes = append(v.shapes, newShape(message))
	}
	for i, message := range printedAlone {
		for name := range v.shapes[message.ID].fields {
			v.owners[name] |= 1 << i
		}
	}
	return v
})

func shapeOf(message *model.Message) *shape { return words().shapes[message.ID] }

// ownersOf returns the types printed alone that have a field of this name.
func ownersOf(name string) shapeSet { return words().owners[name] }

func newShape(message *model.Message) *shape {
	s := &shape{message: message, fields: map[string]*model.Field{}}
	old := message.In(model.V03)
	versions := []*model.Message{message, message.In(model.V1), old}
	if old == model.OldPart || old == model.OldSecurityScheme {
		versions = append(versions, old.Variants...)
	}
	for _, version := range versions {
		for i := 0; version != nil && i < len(version.Fields); i++ {
			field := &version.Fields[i]
			if s.fields[field.Name] == nil {
				s.fields[field.Name], s.fields[snakeCase(field.Name)] = field, field
			}
		}
	}
	if message == model.AMessage {
		// The protobuf form of 0.3 has this name for the parts.
		s.fields["content"] = &model.Field{Name: "content", Type: message.Field("parts").Type}
	}
	return s
}

func snakeCase(name string) string {
	var snake []byte
	for _, c := range []byte(name) {
		if isUpper(c) {
			snake = append(snake, '_')
		}
		snake = append(snake, c)
	}
	return strings.ToLower(string(snake))
}

// camelCase also drops the underscore by which Python avoids a keyword, as in in_.
func camelCase(name string) string {
	parts := strings.Split(name, "_")
	for i, part := range parts {
		if i > 0 && part != "" {
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "")
}

// bestShape returns the type that has most of an object's members, or nil.
func (w *writer) bestShape(object int) *shape {
	var scores [32]int
	for i := range w.children(object) {
		nameNode, _ := w.chosenCase(i)
		name := w.name(i)
		if nameNode >= 0 {
			name = w.content(nameNode)
		}
		for set := uint32(ownersOf(name)); set != 0; set &= set - 1 {
			scores[bits.TrailingZeros32(set)]++
		}
	}
	best := 0
	for i := range printedAlone {
		if scores[i] > scores[best] {
			best = i
		}
	}
	if scores[best] == 0 {
		return nil
	}
	return shapeOf(printedAlone[best])
}

// ownerOf returns the likeliest type with a field of this name, or nil.
func ownerOf(name string) *shape {
	owners := ownersOf(name)
	if owners == 0 {
		return nil
	}
	return owners.first()
}
