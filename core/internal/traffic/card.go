package traffic

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Card is what an Agent Card promises and demands, in a form that is quick to ask.
type Card struct {
	capabilities map[string]bool
	// served names each binding and version, and tenants holds their tenants by that name.
	served  []string
	tenants map[string]*tenants
	// bases holds the interfaces' paths by host.
	bases map[string][]string
	// guessedHost is a host that the card was fetched from, but that it does not list.
	guessedHost        string
	inputs, outputs    model.Modes
	hasExtensions      bool
	requiredExtensions []string
	// credentials lists alternatives: any one suffices, and each needs all of its own.
	credentials [][]credential
}

type tenants struct {
	first string
	all   map[string]bool
}

// credential is where a request must carry something. Both names are "" for one that no head shows.
type credential struct{ header, parameter string }

// A card with more interfaces on a host, or more security requirements, is not judged by them.
const mostCompared = 32

// CardOf reads a card of any version.
func CardOf(v tree.Value) *Card {
	capabilities := v.Find("capabilities")
	card := &Card{tenants: map[string]*tenants{}, bases: map[string][]string{}, capabilities: map[string]bool{
		"streaming": capabilities.Find("streaming").IsTrue(), "pushNotifications": capabilities.Find("pushNotifications").IsTrue(),
		"extendedAgentCard": capabilities.Find("extendedAgentCard").IsTrue() || v.Get("supportsAuthenticatedExtendedCard").IsTrue(),
	}}
	listed := map[string]bool{}
	for extension := range capabilities.Find("extensions").Items() {
		card.hasExtensions = true
		if uri := extension.Find("uri").Str(); uri != "" && extension.Find("required").IsTrue() && !listed[uri] {
			listed[uri], card.requiredExtensions = true, append(card.requiredExtensions, uri)
		}
	}
	card.readInterfaces(v)
	card.readCredentials(v)
	card.inputs, card.outputs = modesOf(v, "defaultInputModes", "inputModes"), modesOf(v, "defaultOutputModes", "outputModes")
	return card
}

func (card *Card) readInterfaces(v tree.Value) {
	for entry := range v.Find("supportedInterfaces").Items() {
		card.addInterface(entry, cmp.Or(entry.Find("protocolBinding"), entry.Get("transport")).Str(), model.MinorVersion(entry.Find("protocolVersion").Str()))
	}
	if card.served != nil || !v.Get("url").Exists() {
		return
	}
	card.addInterface(v, cmp.Or(v.Get("preferredTransport").Str(), model.JSONRPC), model.V03.Number())
	for entry := range v.Get("additionalInterfaces").Items() {
		card.addInterface(entry, entry.Get("transport").Str(), model.V03.Number())
	}
}

func servedName(binding, version string) string { return strings.TrimSpace(binding + " " + version) }

func (card *Card) addInterface(entry tree.Value, binding, version string) {
	binding = model.CoreBinding(binding)
	tenant := entry.Find("tenant").Str()
	if name := servedName(binding, version); card.tenants[name] == nil {
		card.served = append(card.served, say.Clip(name))
	}
	// A request that does not show its version may be for any interface of its binding.
	for _, name := range []string{servedName(binding, version), servedName(binding, anyVersion)} {
		if card.tenants[name] == nil {
			card.tenants[name] = &tenants{tenant, map[string]bool{}}
		}
		card.tenants[name].all[tenant] = true
	}
	if u, err := url.Parse(entry.Find("url").Str()); err == nil && u.Host != "" {
		host := plainHost(u.Host)
		card.bases[host] = append(card.bases[host], strings.TrimSuffix(u.EscapedPath(), "/"))
	}
}

const anyVersion = "*"

// serving returns the tenants of the interfaces with a binding and version, or nil if there is none.
func (card *Card) serving(binding, version string) *tenants {
	return cmp.Or(card.tenants[servedName(binding, cmp.Or(version, anyVersion))], card.tenants[binding])
}

// hasBase reports whether a path is an interface's on a host, with or without a tenant or /v1 after it.
func (card *Card) hasBase(host, path string) bool {
	bases := card.bases[host]
	shorter := path[:max(strings.LastIndexByte(path, '/'), 0)]
	last := strings.TrimPrefix(path[len(shorter):], "/")
	rest := card.serving(model.REST, "")
	if rest == nil || last != "v1" && !rest.all[last] {
		shorter = path
	}
	return len(bases) > mostCompared || slices.Contains(bases, path) || slices.Contains(bases, shorter)
}

func (card *Card) readCredentials(v tree.Value) {
	schemes, requirements := v.Find("securitySchemes"), cmp.Or(v.Find("securityRequirements"), v.Get("security"))
	if requirements.Len() > mostCompared {
		return
	}
	for requirement := range requirements.Items() {
		var needed []credential
		for name := range cmp.Or(requirement.Get("schemes"), requirement).Members() {
			if len(needed) < mostCompared {
				needed = append(needed, credentialOf(schemes.Get(name)))
			}
		}
		card.credentials = append(card.credentials, needed)
	}
}

func credentialOf(scheme tree.Value) credential {
	kind, body := scheme.Get("type").Str(), scheme
	if kind == "" && !scheme.IsEmpty() {
		kind, body = strings.TrimSuffix(scheme.First().Key().Str(), "SecurityScheme"), scheme.First()
	}
	switch name, location := body.Get("name").Str(), cmp.Or(body.Get("location"), body.Get("in")).Str(); {
	case kind == "http" || kind == "httpAuth" || kind == "oauth2" || kind == "openIdConnect":
		return credential{header: "Authorization"}
	case kind == "apiKey" && location == "header":
		return credential{header: name}
	case kind == "apiKey" && location == "query":
		return credential{parameter: name}
	case kind == "apiKey" && location == "cookie":
		return credential{header: "Cookie"}
	}
	return credential{}
}

func modesOf(card tree.Value, defaults, ofSkill string) model.Modes {
	lists := []tree.Value{card.Find(defaults)}
	for skill := range card.Find("skills").Items() {
		lists = append(lists, skill.Find(ofSkill))
	}
	return model.ModesOf(lists...)
}
