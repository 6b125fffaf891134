package diff

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	interfaceGone  = say.T("The %s interface at %s is gone, so its clients can no longer call the agent.", "%s 接口（%s）已被移除，它的客户端无法再调用此智能体。")
	versionGone    = say.T("%s no longer speaks A2A %s at %s, so clients of that version are refused. List both versions until they have moved.", "%s 不再支持 A2A %s（%s），该版本的客户端会被拒绝。在它们迁移完之前，请同时列出两个版本。")
	interfaceMoved = say.T("The %s interface moved from %s to %s, so clients that stored the card or its address call the wrong place.", "%s 接口从 %s 移到了 %s，保存了名片或地址的客户端会调用到错误的位置。")
	tenantChanged  = say.T("The %s interface has the tenant %s instead of %s, so requests with the old one are refused or misrouted.", "%s 接口的租户改成了 %s，原为 %s，使用旧租户的请求会被拒绝或路由错误。")
	interfaceAdded = say.T("There is a new %s interface at %s.", "新增了 %s 接口（%s）。")
	newPreference  = say.T("Clients now prefer the %s interface at %s.", "客户端现在会优先使用 %s 接口（%s）。")
	oldURLGone     = say.T(`The card has no "url" any more. A 0.3 client reads only that, and so cannot find the 0.3 interface.`, `名片不再有 "url"。0.3 客户端只读取该成员，因此找不到 0.3 接口。`)
	oldURLAdded    = say.T(`The card now has a "url", which 0.3 clients read.`, `名片新增了供 0.3 客户端读取的 "url"。`)
)

// endpoint is one way to call an agent.
type endpoint struct{ binding, version, url, tenant string }

func (e endpoint) kind() string { return say.Clip(strings.TrimSpace(e.binding + " " + e.version)) }

// endpoints holds a card's, in its order of preference, with where each is declared.
type endpoints struct {
	list   []endpoint
	places map[endpoint]tree.Value
}

// endpointsOf reads the members of both versions, since a card may serve the clients of both.
func endpointsOf(card tree.Value) endpoints {
	found := endpoints{places: map[endpoint]tree.Value{}}
	add := func(holder tree.Value, binding, version string) {
		url := holder.Get("url")
		e := endpoint{cmp.Or(model.CoreBinding(binding), binding), version, usualURL(url.Str()), holder.Get("tenant").Str()}
		if e.url != "" && e.binding != "" && !found.places[e].Exists() {
			found.list, found.places[e] = append(found.list, e), url
		}
	}
	for entry := range card.Get("supportedInterfaces").Items() {
		version := entry.Get("protocolVersion").Str()
		add(entry, entry.Get("protocolBinding").Str(), cmp.Or(model.MinorVersion(version), version))
	}
	// Only clients before 1.0 read these members, whatever version the card claims.
	version := model.MinorVersion(card.Get("protocolVersion").Str())
	if !strings.HasPrefix(version, "0.") {
		version = model.V03.Number()
	}
	add(card, cmp.Or(card.Get("preferredTransport").Str(), model.JSONRPC), version)
	for entry := range card.Get("additionalInterfaces").Items() {
		add(entry, entry.Get("transport").Str(), version)
	}
	return found
}

// usualURL spells alike the URLs that reach the same place.
func usualURL(url string) string {
	scheme, rest, isURL := strings.Cut(url, "://")
	if !isURL {
		return url
	}
	host, path, _ := strings.Cut(rest, "/")
	scheme, host = strings.ToLower(scheme), strings.ToLower(host)
	host = strings.TrimSuffix(host, map[string]string{"https": ":443", "http": ":80"}[scheme])
	if path == "" {
		return scheme + "://" + host
	}
	return scheme + "://" + host + "/" + path
}

func (c *comparison) interfaces() {
	was, is := endpointsOf(c.before), endpointsOf(c.after)
	// An interface that is gone is best explained by a new one that differs in one respect.
	successors := map[endpoint]endpoint{}
	for _, e := range is.list {
		for _, partial := range partials(e) {
			if _, taken := successors[partial]; !taken && !was.places[e].Exists() {
				successors[partial] = e
			}
		}
	}
	explained := map[endpoint]bool{}
	for _, e := range was.list {
		if !is.places[e].Exists() {
			explained[c.lostInterface(e, was.places[e], successors, is)] = true
		}
	}
	for _, e := range is.list {
		if !was.places[e].Exists() && !explained[e] {
			c.notes(place{is: is.places[e]}, interfaceAdded, e.kind(), say.Clip(e.url))
		}
	}
	if len(was.list) > 0 && len(is.list) > 0 && was.list[0] != is.list[0] && is.places[was.list[0]].Exists() {
		first := is.list[0]
		c.notes(place{is: is.places[first]}, newPreference, first.kind(), say.Clip(first.url))
	}
	c.oldURL(len(explained) > 0)
}

// anything stands in a partial endpoint for the part that may differ.
const anything = "\x00"

// partials returns an endpoint without its tenant, without its URL, and without its version.
func partials(e endpoint) [3]endpoint {
	return [3]endpoint{
		{e.binding, e.version, e.url, anything},
		{e.binding, e.version, anything, anything},
		{e.binding, anything, e.url, anything},
	}
}

// lostInterface reports an interface that is gone, and returns the one that it names in its place, if any.
func (c *comparison) lostInterface(e endpoint, was tree.Value, successors map[endpoint]endpoint, is endpoints) endpoint {
	similar := partials(e)
	retenanted, moved, upgraded := successors[similar[0]], successors[similar[1]], successors[similar[2]]
	switch {
	case retenanted.url != "":
		c.breaks(place{was: was, is: is.places[retenanted]}, tenantChanged, e.kind(), say.Quote(retenanted.tenant), say.Quote(e.tenant))
		return retenanted
	case moved.url != "":
		c.breaks(place{was: was, is: is.places[moved]}, interfaceMoved, e.kind(), say.Clip(e.url), say.Clip(moved.url))
		return moved
	case upgraded.url != "" && e.version == "":
		c.notes(place{was: was, is: is.places[upgraded]}, interfaceAdded, upgraded.kind(), say.Clip(e.url))
		return upgraded
	case upgraded.url != "":
		c.breaks(place{was: was, is: is.places[upgraded]}, versionGone, say.Clip(e.binding), say.Clip(e.version), say.Clip(e.url))
	default:
		list := cmp.Or(c.after.Get("supportedInterfaces"), c.after.Get("additionalInterfaces"))
		c.breaks(place{was: was, holder: list}, interfaceGone, e.kind(), say.Clip(e.url))
	}
	return endpoint{}
}

// oldURL judges the member that 0.3 clients need besides the interface itself.
func (c *comparison) oldURL(interfaceLost bool) {
	at := member(c.before, c.after, "url")
	switch {
	case !isBlank(at.was) && isBlank(at.is) && !interfaceLost:
		c.breaks(at, oldURLGone)
	case isBlank(at.was) && !isBlank(at.is):
		c.notes(at, oldURLAdded)
	}
}
