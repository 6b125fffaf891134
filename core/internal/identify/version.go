package identify

import (
	"math/bits"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Version returns the version that a value of a 1.0 type is nearer to, or NoVersion if nothing in it tells.
func Version(v tree.Value, t *model.Message) model.Version { return weigh(evidence{}, v, t) }

// VersionOfExcerpt is Version for a value that leaves things out, so that a missing tag says nothing.
func VersionOfExcerpt(v tree.Value, t *model.Message) model.Version {
	return weigh(evidence{excerpt: true}, v, t)
}

func weigh(e evidence, v tree.Value, t *model.Message) model.Version {
	if t == model.AgentCard {
		return cardVersion(v)
	}
	// Only an event with tags could outweigh a wrapper, which 0.3 never has.
	if t == model.StreamResponse && !e.excerpt && isWrapper(v) && !v.HoldsName("kind", "type") {
		return model.V1
	}
	e.gather(v, t)
	old, now := 3*bits.OnesCount(e.unreadableNow)+bits.OnesCount(e.leftover), 3*bits.OnesCount(e.unreadableOld)
	switch {
	case old > now && t.In(model.V03) != nil:
		return model.V03
	case now > 0:
		return model.V1
	}
	return model.NoVersion
}

func isWrapper(v tree.Value) bool {
	return v.Len() == 1 && v.First().Kind() == tree.Object && model.StreamResponse.Index(v.First().Key().Str()) >= 0
}

func cardVersion(card tree.Value) model.Version {
	if card.Find("supportedInterfaces").IsSet() {
		return model.V1
	}
	if card.Get("url").Exists() || card.Get("preferredTransport").Exists() || card.Get("additionalInterfaces").Exists() ||
		strings.HasPrefix(card.Get("protocolVersion").Str(), "0.") {
		return model.V03
	}
	return model.V1
}

// evidence holds one bit for each kind of sign, so that a long list does not outvote the rest.
// What one version cannot read weighs more than a leftover that 1.0 ignores.
type evidence struct {
	unreadableNow, unreadableOld, leftover uint
	excerpt                                bool
}

const (
	signRole = 1 << iota
	signState
	signMessage
	signTaskOrEvent
	signPart
	signMember
	signWrapper
	signFinal
)

func (e *evidence) gather(v tree.Value, t *model.Message) {
	if v.Kind() != tree.Object {
		return
	}
	tagged, shared := false, sharedFields[t.ID]
	for name, member := range v.Members() {
		i := t.Index(name)
		switch {
		case name == "kind" || name == "type" && t == model.Part:
			tagged = true
		case name == "final":
			e.leftover |= signFinal
		case i < 0:
			if old := t.In(model.V03); old != nil && hasField(old, name) {
				e.unreadableNow |= signMember
			}
		case t == model.StreamResponse || t == model.SendMessageResponse:
			e.unreadableOld |= signWrapper
			e.member(member, t.Fields[i].Type)
		case shared&(1<<i) == 0:
			e.unreadableOld |= signMember
		default:
			e.member(member, t.Fields[i].Type)
		}
	}
	if sign := tagSign(t); tagged {
		e.leftover |= sign
	} else if !e.excerpt {
		e.unreadableOld |= sign
	}
}

func (e *evidence) member(v tree.Value, t *model.Type) {
	switch {
	case t.Kind == model.Object:
		e.gather(v, t.Message)
	case t.Kind == model.List && t.Elem.Kind == model.Object:
		// The signs repeat, so the first few items tell as much as all.
		left := 2
		for item := range v.Items() {
			e.gather(item, t.Elem.Message)
			if left == 0 {
				break
			}
			left--
		}
	case t.Enum == model.Role:
		e.spelling(v.Str(), "ROLE_", model.OldRole, signRole)
	case t.Enum == model.TaskState:
		e.spelling(v.Str(), "TASK_STATE_", model.OldTaskState, signState)
	}
}

func (e *evidence) spelling(value, prefix string, old *model.Enum, sign uint) {
	if strings.HasPrefix(value, prefix) {
		e.unreadableOld |= sign
	} else if old.Has(value) {
		e.unreadableNow |= sign
	}
}

// sharedFields holds, by a type's ID, the set of its fields that 0.3 has too.
var sharedFields = func() []uint32 {
	sets := make([]uint32, len(model.Messages))
	for id, t := range model.Messages {
		for i := range t.Fields {
			if old := t.In(model.V03); old != nil && hasField(old, t.Fields[i].Name) {
				sets[id] |= 1 << i
			}
		}
	}
	return sets
}()

func hasField(m *model.Message, name string) bool {
	for _, variant := range m.Variants {
		if variant.Index(name) >= 0 {
			return true
		}
	}
	return m.Index(name) >= 0
}

func tagSign(t *model.Message) uint {
	switch t {
	case model.AMessage:
		return signMessage
	case model.Part:
		return signPart
	case model.Task, model.StatusUpdate, model.ArtifactUpdate:
		return signTaskOrEvent
	}
	return 0
}
