package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Offer is what a card promises and demands. A nil one judges nothing.
type Offer struct {
	capabilities    map[string]bool
	interfaces      []offeredInterface
	inputs, outputs []string
	extensions      []string
}

type offeredInterface struct{ binding, version, tenant string }

// OfferOf reads a card of either version.
func OfferOf(card tree.Value) *Offer {
	capabilities := card.Find("capabilities")
	o := &Offer{capabilities: map[string]bool{
		"streaming": capabilities.Find("streaming").IsTrue(), "pushNotifications": capabilities.Find("pushNotifications").IsTrue(),
		"extendedAgentCard": capabilities.Find("extendedAgentCard").IsTrue() || card.Get("supportsAuthenticatedExtendedCard").IsTrue(),
	}}
	for extension := range capabilities.Find("extensions").Items() {
		if uri := extension.Find("uri").Str(); uri != "" && extension.Find("required").IsTrue() {
			o.extensions = append(o.extensions, uri)
		}
	}
	for entry := range card.Find("supportedInterfaces").Items() {
		binding := cmp.Or(entry.Find("protocolBinding").Str(), entry.Get("transport").Str())
		o.interfaces = append(o.interfaces, offeredInterface{model.CoreBinding(binding), model.MinorVersion(entry.Find("protocolVersion").Str()), entry.Find("tenant").Str()})
	}
	if o.interfaces == nil && card.Get("url").Exists() {
		o.interfaces = []offeredInterface{{model.CoreBinding(cmp.Or(card.Get("preferredTransport").Str(), model.JSONRPC)), string(model.V03), ""}}
		for entry := range card.Get("additionalInterfaces").Items() {
			o.interfaces = append(o.interfaces, offeredInterface{model.CoreBinding(entry.Get("transport").Str()), string(model.V03), ""})
		}
	}
	o.inputs, o.outputs = modesOf(card, "defaultInputModes", "inputModes"), modesOf(card, "defaultOutputModes", "outputModes")
	return o
}

func modesOf(card tree.Value, defaults, ofSkill string) []string {
	var modes []string
	add := func(list tree.Value) {
		for mode := range list.Items() {
			modes = append(modes, essence(mode.Str()))
		}
	}
	add(card.Find(defaults))
	for skill := range card.Find("skills").Items() {
		add(skill.Find(ofSkill))
	}
	slices.Sort(modes)
	return slices.Compact(modes)
}

func essence(mode string) string {
	mode, _, _ = strings.Cut(strings.ToLower(mode), ";")
	return cmp.Or(modeWords[mode], strings.TrimSpace(mode))
}

// listed reports whether a media type is among sorted modes. Either side may have a wildcard.
func listed(modes []string, mediaType string) bool {
	mediaType = essence(mediaType)
	family, subtype, _ := strings.Cut(mediaType, "/")
	has := func(mode string) bool {
		_, found := slices.BinarySearch(modes, mode)
		return found
	}
	next, _ := slices.BinarySearch(modes, family+"/")
	return len(modes) == 0 || family == "*" || has(mediaType) || has(family+"/*") || has("*/*") ||
		subtype == "*" && next < len(modes) && strings.HasPrefix(modes[next], family+"/")
}
