package mask

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// zone is a part of a document in which names mean something of their own.
type zone byte

const (
	// In the protocol's own members, token and credentials are credentials, and a url may be a webhook.
	protocol zone = iota
	// content is the user's.
	content
	// security declares kinds of credentials, under names such as apiKey, and holds none.
	security
	// scopes are named freely, as in read:token.
	scopes
)

var zoneByName = map[string]zone{
	"parts": content, "data": content, "metadata": content, "extensions": content, "skills": content,
	"securityschemes": security, "securityrequirements": security, "security": security, "scopes": scopes,
}

// scope is an object, a list or a call that is open.
type scope struct {
	// name is the letters of the member that it is the value of.
	name string
	zone zone
	// inherited is the least secrecy of its values, as in "apiKeys": […], and label is what they go by.
	inherited secrecy
	label     string
	// pairName is the header or variable that it names, as in {"name": …, "value": …}.
	pairName string
	// lastItem is the latest string without a name, which may name the next, as in ("x-api-key", …).
	lastItem string
	// url is its url member. Whether that is a webhook shows only once all members are known.
	url text.Span
	// described is set once it has a member that no webhook's configuration has.
	described bool
}

// describingNames are members of the other things that have a url: a card, its interfaces and
// provider, and a part.
var describingNames = []string{
	"name", "description", "version", "capabilities", "skills", "protocolversion", "protocolbinding", "transport",
	"organization", "mediatype", "filename", "metadata",
}

// namesWebhook reports whether a member or a printed type holds a webhook.
func namesWebhook(letters string) bool {
	return strings.Contains(letters, "pushnotification") && letters != "pushnotifications" ||
		strings.Contains(letters, "webhook") || strings.HasPrefix(letters, "callback")
}

func (s *scope) isWebhook() bool {
	mayBeConfig := slices.Contains([]string{"", "params", "result", "config", "configs"}, s.name)
	return namesWebhook(s.name) || s.zone == protocol && mayBeConfig && !s.described
}
