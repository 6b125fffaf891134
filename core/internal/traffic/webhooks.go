package traffic

import (
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// webhooks follows the push notification configurations of a capture.
type webhooks struct {
	byAddress map[string]*registration
	byID      map[configKey]*registration
}

type configKey struct{ taskID, id string }

// registration is a configuration that an agent was given.
type registration struct {
	Webhook
	at text.Span
	// shared is set if its URL was also configured with other credentials; reused is set if it was configured before at all.
	shared, reused bool
	// deletedBy is the exchange that deleted it, or nil.
	deletedBy *Exchange
}

func addressOfWebhook(link string) string {
	u, err := url.Parse(link)
	if err != nil {
		return ""
	}
	return plainHost(u.Host) + strings.TrimSuffix(u.EscapedPath(), "/")
}

// of returns the configuration that a push notification was sent for, or nil.
func (w *webhooks) of(delivery *Exchange) *registration {
	if !delivery.Pushed {
		return nil
	}
	found := w.byAddress[delivery.Address.Host+strings.TrimSuffix(delivery.Address.Path, "/")]
	if found == nil || found.shared {
		return nil
	}
	return found
}

func (w *webhooks) note(e *Exchange, doc *Document) {
	switch hook := e.Asked.Webhook; {
	case doc.FromClient && hook != nil:
		if w.byAddress == nil {
			w.byAddress, w.byID = map[string]*registration{}, map[configKey]*registration{}
		}
		address := addressOfWebhook(hook.URL)
		earlier := w.byAddress[address]
		shared := earlier != nil && (earlier.shared || earlier.Scheme != hook.Scheme || earlier.Credentials != hook.Credentials)
		w.byAddress[address] = &registration{Webhook: *hook, at: e.Sent.At.Span, shared: shared, reused: earlier != nil}
	case doc.Answers && doc.Error == nil && hook != nil && doc.Holds(model.PushConfig):
		if known := w.byAddress[addressOfWebhook(hook.URL)]; known != nil {
			w.byID[configKey{e.Asked.TaskID, webhookIn(doc.Payload).ID}] = known
		}
	}
}

func (w *webhooks) noteEnd(e *Exchange) {
	if !e.Calls(model.DeletePushConfig) {
		return
	}
	succeeded := e.Results > 0 || e.Answers == 0 && e.Status()/100 == 2
	if known := w.byID[configKey{e.Asked.TaskID, e.Asked.ConfigID}]; known != nil && succeeded {
		known.deletedBy = e
	}
}
