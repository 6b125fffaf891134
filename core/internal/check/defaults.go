package check

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// What a card says in one place often tells what it lacks in another.

// likelyValue returns the JSON that the rest of a card suggests for a member which an object lacks, or "".
func (s *scope) likelyValue(object tree.Value, name string) string {
	var likely string
	switch s.Owner.Name + "." + name {
	case "AgentInterface.protocolVersion":
		likely = s.card.claimedVersion()
	case "AgentInterface.protocolBinding":
		likely = model.CoreBinding(s.card.member("preferredTransport").Str())
	case "AgentSkill.id":
		likely = slug(object.Get("name").Str())
	case "AgentSkill.name":
		likely = object.Get("id").Str()
	case "AgentSkill.tags":
		if tag := cmp.Or(object.Get("id").Str(), slug(object.Get("name").Str())); tag != "" {
			return "[" + jsonout.Quote(tag) + "]"
		}
	}
	if likely == "" {
		return ""
	}
	return jsonout.Quote(likely)
}

func (card *cardScope) member(name string) tree.Value {
	if card == nil {
		return tree.Value{}
	}
	return card.value.Find(name)
}

// claimedVersion is the card's own, if it gives one at the top.
func (card *cardScope) claimedVersion() string {
	return model.MinorVersion(cmp.Or(card.member("protocolVersion"), card.member("protocolVersions").First()).Str())
}

func slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}

// skillNamed returns the least skill that goes by a name.
func skillNamed(name tree.Value) string {
	id := jsonout.Quote(slug(name.Str()))
	return `{"id": ` + id + `, "name": ` + name.Raw() + `, "description": ` + name.Raw() + `, "tags": [` + id + "]}"
}

// interfaceNamed returns the interface that a URL stands for. Any other word stands for the one at
// the card's own URL, if it has that.
func (card *cardScope) interfaceNamed(name string) string {
	url, binding := name, model.JSONRPC
	if !strings.Contains(name, "://") {
		url = card.member("url").Str()
		binding = cmp.Or(model.CoreBinding(name), model.CoreBinding(card.member("preferredTransport").Str()))
	}
	if url == "" || binding == "" {
		return ""
	}
	version := cmp.Or(card.claimedVersion(), model.Canonical.Number())
	return `{"url": ` + jsonout.Quote(url) + `, "protocolBinding": "` + binding + `", "protocolVersion": "` + version + `"}`
}
