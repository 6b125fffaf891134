package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// scope is what the objects around a value say about it.
type scope struct {
	// Owner is the type of the object in hand, and Protocol is its version.
	Owner    *model.Message
	Protocol *model.Protocol
	// current is the object in hand, and around is the nearest that holds it.
	current tree.Value
	around  typedObject
	enclosing
}

// enclosing is what a task, an event or a card says about everything inside it.
type enclosing struct {
	// taskID and contextID are those of the task or event that a message is in.
	taskID, contextID outerID
	// card is the card that the value is in, or nil.
	card *cardScope
}

type typedObject struct {
	object tree.Value
	t      *model.Message
}

// outerID is unescaped once, since every message of a task is compared with it.
type outerID struct {
	value tree.Value
	text  string
}

func idAt(v tree.Value) outerID { return outerID{v, v.Str()} }

// cardScope is what a card says about the values inside it.
type cardScope struct {
	value tree.Value
	// readByOld is set if 0.3 clients can read it, whatever it declares. They need only its url.
	readByOld bool
	// schemes holds the declared names, unless they cannot be read.
	schemes    map[string]bool
	unreadable bool
	// servesOld is set if a 1.0 card lists a 0.3 interface.
	servesOld bool
}

// inProtobuf reports whether the object in hand is ProtoJSON, which an envelope is not.
func (s *scope) inProtobuf() bool {
	return s.Owner != nil && s.Owner.Version != model.NoVersion && s.Protocol.ProtoJSON
}

func encloses(t *model.Message) bool {
	return t.Canonical == model.Task || t.Canonical == model.StatusUpdate || t.Canonical == model.AgentCard
}

func (w *Walker) enclose(object tree.Value, t *model.Message) {
	switch t.Canonical {
	case model.Task:
		w.taskID, w.contextID = idAt(object.Find("id")), idAt(object.Find("contextId"))
	case model.StatusUpdate:
		w.taskID, w.contextID = idAt(object.Find("taskId")), idAt(object.Find("contextId"))
	case model.AgentCard:
		w.card = scopeOfCard(object)
		w.pass.Signed = w.pass.Signed || !object.Get("signatures").IsEmpty()
		if hasOwnURL(t) {
			w.endpoint(object.Get("url"), cmp.Or(object.Get("preferredTransport").Str(), model.JSONRPC))
		}
	}
}

// hasOwnURL reports whether a version of the card gives its address at the top, and not in a list.
func hasOwnURL(card *model.Message) bool { return card.Index("url") >= 0 }

func scopeOfCard(v tree.Value) *cardScope {
	card := &cardScope{value: v}
	for entry := range v.Find("supportedInterfaces").Items() {
		card.servesOld = card.servesOld || strings.HasPrefix(entry.Find("protocolVersion").Str(), "0.")
	}
	card.readByOld = card.servesOld || v.Get("url").Str() != ""
	if schemes := v.Find("securitySchemes"); schemes.IsSet() {
		card.schemes, card.unreadable = map[string]bool{}, schemes.Kind() != tree.Object
		for name := range schemes.Members() {
			card.schemes[name] = true
		}
	}
	return card
}

// keepsOldMembers reports whether no safe fix may take a 0.3 member away.
func (card *cardScope) keepsOldMembers() bool { return card != nil && card.readByOld }

// tolerates reports whether a member is one that the SDKs add on purpose, for 0.3 clients.
func (card *cardScope) tolerates(t *model.Message, name string) bool {
	if card == nil || !card.servesOld {
		return false
	}
	old := t.As03()
	if t.Is(model.SecurityScheme) {
		return isFlatSchemeMember(name)
	}
	return old != nil && !t.Is(model.AgentInterface) && t.OneOfSet == 0 && old.Index(name) >= 0 && !strings.HasSuffix(t.Name, "Scheme")
}

func isFlatSchemeMember(name string) bool {
	return slices.ContainsFunc(model.OldSecurityScheme.Variants, func(variant *model.Message) bool { return variant.Index(name) >= 0 })
}

// declaresAll reports whether a 0.3 requirement, or a list of them, names only declared schemes.
func (card *cardScope) declaresAll(v tree.Value) bool {
	for requirement := range v.Items() {
		if !card.declaresAll(requirement) {
			return false
		}
	}
	for scheme := range v.Members() {
		if card != nil && !card.schemes[scheme] {
			return false
		}
	}
	return true
}
