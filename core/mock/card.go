package mock

import (
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// servedCard is the user's card, made to say what is true of the mock.
type servedCard struct {
	original string
	declared core.Agent
	outdated bool
	// interfaces have only a path as their URL.
	interfaces []core.Interface
}

var (
	latestRPC  = core.Interface{Binding: core.JSONRPC, Version: model.Canonical.Number()}
	latestREST = core.Interface{Binding: core.HTTPJSON, Version: model.Canonical.Number()}
	oldRPC     = core.Interface{Binding: core.JSONRPC, Version: model.V03.Number()}
)

func sameDialect(one core.Interface) func(core.Interface) bool {
	return func(other core.Interface) bool { return one.Binding == other.Binding && one.Version == other.Version }
}

func canServe(to core.Interface) bool {
	return slices.ContainsFunc([]core.Interface{latestRPC, latestREST, oldRPC}, sameDialect(to))
}

func readCard(paste string) (card servedCard, found bool) {
	traffic.Read(paste, &rule.Pass{}, traffic.Config{Visit: func(doc *traffic.Document) {
		if !found && doc.Holds(model.AgentCard) {
			card, found = servedCard{original: doc.Payload.Raw(), outdated: doc.Version.Precedes(model.V1)}, true
		}
	}})
	card.declared = core.ReadAgent([]byte(card.original))
	for _, to := range card.declared.Interfaces {
		if canServe(to) && (!card.outdated || to.Version == oldRPC.Version) {
			card.add(to)
		}
	}
	if card.outdated {
		card.add(oldRPC)
	} else {
		card.add(latestRPC)
		card.add(latestREST)
	}
	return card, found
}

// add keeps an interface's path, so that a client which knows it needs only another host.
func (card *servedCard) add(to core.Interface) {
	address, err := url.Parse(to.URL)
	to.URL = ""
	if err == nil && address.Host != "" {
		to.URL = address.EscapedPath()
	}
	if !card.serves(to) {
		card.interfaces = append(card.interfaces, to)
	}
}

func (card *servedCard) serves(dialect core.Interface) bool {
	return slices.ContainsFunc(card.interfaces, sameDialect(dialect))
}

func (card *servedCard) notes() (notes []say.Text) {
	for _, to := range card.declared.Interfaces {
		if !card.serves(to) {
			notes = append(notes, say.T("the mock does not speak %s %s, so its card leaves that interface out", "模拟智能体不支持 %s %s，因此名片中略去了该接口").With(say.Clip(to.Binding), say.Clip(to.Version)))
		}
	}
	if card.declared.PushNotifications {
		notes = append(notes, say.T("the mock calls no webhook, so its card offers no push notifications", "模拟智能体不会调用 Webhook，因此名片不提供推送通知"))
	}
	if card.declared.Signed {
		notes = append(notes, say.T("the card now points at the mock, so its signatures are left out", "名片现已指向模拟智能体，因此略去了签名"))
	}
	return notes
}

// at returns the card of a mock at an origin.
func (card *servedCard) at(origin string) string {
	original := tree.Read(card.original)
	old := slices.IndexFunc(card.interfaces, sameDialect(oldRPC))
	return jsonout.Indent(jsonout.Build(func(w *jsonout.Writer) {
		copyExcept(w, original, "supportedInterfaces", "url", "preferredTransport", "additionalInterfaces", "protocolVersion", "capabilities", "signatures")
		w.Name("capabilities").Object(func() { copyExcept(w, original.Get("capabilities"), "pushNotifications") })
		if old >= 0 && (card.outdated || original.Get("url").Exists()) {
			w.Name("url").String(origin + card.interfaces[old].URL)
			w.Name("preferredTransport").String(core.JSONRPC)
			w.Name("protocolVersion").String("0.3.0")
		}
		if !card.outdated {
			card.writeInterfaces(w, origin)
		}
	}))
}

func (card *servedCard) writeInterfaces(w *jsonout.Writer, origin string) {
	jsonout.Objects(w.Name("supportedInterfaces"), card.interfaces, func(to *core.Interface) {
		w.Name("url").String(origin + to.URL)
		w.Name("protocolBinding").String(to.Binding)
		w.Name("protocolVersion").String(to.Version)
		if to.Tenant != "" {
			w.Name("tenant").String(to.Tenant)
		}
	})
}

// copyExcept leaves out some members, however they are spelt.
func copyExcept(w *jsonout.Writer, object tree.Value, names ...string) {
	for name, member := range object.Members() {
		if !slices.ContainsFunc(names, func(left string) bool { return tree.SameLetters(name, left) }) {
			w.Key(name).Raw(member.Raw())
		}
	}
}

func isForCard(request core.Request) bool {
	path := addressOf(request).Path
	return request.Method == get && (strings.HasSuffix(path, core.CardPath) || strings.HasSuffix(path, core.OldCardPath))
}

func addressOf(request core.Request) *url.URL {
	address, err := url.Parse(request.URL)
	if err != nil {
		return &url.URL{}
	}
	return address
}

func originOf(request core.Request) string {
	address := addressOf(request)
	return address.Scheme + "://" + address.Host
}

func (card *servedCard) answer(request core.Request) Answer {
	body := []byte(card.at(originOf(request)))
	answer := answerWith(statusOK, plainJSON, body)
	tag := strconv.Quote(strconv.FormatUint(uint64(crc32.ChecksumIEEE(body)), 16))
	// The next mock on this port may have another card.
	answer.Headers = append(answer.Headers, core.Header{Name: "Cache-Control", Value: "max-age=0"}, core.Header{Name: "ETag", Value: tag})
	return answer
}
