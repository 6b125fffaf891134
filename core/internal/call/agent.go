// Package call knows what a client must: where a card says to call, and how to write each request.
package call

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Agent is what a client needs from a card of any version.
type Agent struct {
	Name string `json:"name"`
	// Interfaces are in the card's order, which is that of preference, without repeats.
	Interfaces         []Interface `json:"interfaces"`
	Streaming          bool        `json:"streaming"`
	PushNotifications  bool        `json:"pushNotifications"`
	ExtendedCard       bool        `json:"extendedCard"`
	RequiredExtensions []string    `json:"requiredExtensions"`
	Signed             bool        `json:"signed"`
}

// Interface is one way to call an agent.
type Interface struct {
	URL string `json:"url"`
	// Binding is JSONRPC, GRPC or HTTP+JSON however the card spells those, or else as written.
	Binding string `json:"binding"`
	// Version has no patch number.
	Version string `json:"version"`
	Tenant  string `json:"tenant"`
}

// ReadAgent reads a card, faults and all.
func ReadAgent(card tree.Value) Agent {
	capabilities := card.Find("capabilities")
	agent := Agent{
		Name:              card.Find("name").Str(),
		Streaming:         capabilities.Find("streaming").IsTrue(),
		PushNotifications: capabilities.Find("pushNotifications").IsTrue(),
		ExtendedCard:      capabilities.Find("extendedAgentCard").IsTrue() || card.Find("supportsAuthenticatedExtendedCard").IsTrue(),
		Signed:            !card.Find("signatures").IsEmpty(),
	}
	for extension := range capabilities.Find("extensions").Items() {
		if extension.Find("required").IsTrue() {
			agent.RequiredExtensions = append(agent.RequiredExtensions, extension.Find("uri").Str())
		}
	}
	for _, declared := range declaredInterfaces(card) {
		if !slices.Contains(agent.Interfaces, declared.Interface) {
			agent.Interfaces = append(agent.Interfaces, declared.Interface)
		}
	}
	return agent
}

// Redirect returns the edits that give each interface of a card the URL that newURL names.
func Redirect(card tree.Value, newURL func(Interface) string) []text.Edit {
	var edits []text.Edit
	for _, declared := range declaredInterfaces(card) {
		if url := newURL(declared.Interface); url != declared.URL {
			edits = append(edits, declared.url.SetString(url))
		}
	}
	text.Sort(edits)
	return edits
}

// mostInterfaces bounds the work that a card can cause.
const mostInterfaces = 100

type declaration struct {
	Interface
	url tree.Value
}

func declaredInterfaces(card tree.Value) []declaration {
	var all []declaration
	add := func(owner tree.Value, binding, version string) {
		url := owner.Find("url")
		if url.Str() == "" || len(all) == mostInterfaces {
			return
		}
		all = append(all, declaration{url: url, Interface: Interface{
			URL:     url.Str(),
			Binding: cmp.Or(model.CoreBinding(binding), binding),
			Version: cmp.Or(model.MinorVersion(version), version),
			Tenant:  owner.Find("tenant").Str(),
		}})
	}
	for item := range card.Find("supportedInterfaces").Items() {
		add(item, item.Find("protocolBinding").Str(), cmp.Or(item.Find("protocolVersion").Str(), model.V1.Number()))
	}
	// A 1.0 card may carry these 0.3 members too, for older clients.
	version := cmp.Or(card.Find("protocolVersion").Str(), model.V03.Number())
	add(card, cmp.Or(card.Find("preferredTransport").Str(), model.JSONRPC), version)
	for item := range card.Find("additionalInterfaces").Items() {
		add(item, item.Find("transport").Str(), version)
	}
	return all
}
