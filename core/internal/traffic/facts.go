package traffic

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// The facts that a rule on an exchange can demand with when. For a document, those of its exchange
// hold as far as that has been read.
const (
	// withCard holds if the agent's card is known.
	withCard rule.Facts = 1 << iota
	// withModes holds if the card or the request limits the media types of the answer.
	withModes
	// withWebhooks holds if a push notification configuration has been met.
	withWebhooks
	// probed holds for a call that a probe made.
	probed
	// routed holds if the request line names the operation.
	routed
	// overRPC holds if the binding is JSON-RPC.
	overRPC
	// refused holds if the first answer is an error.
	refused
	// responded holds if the agent sent an HTTP status.
	responded
	// troubled holds unless the answer is a whole HTTP success with a body.
	troubled

	// The rest are facts of a document.

	// enveloped holds for a document of JSON-RPC.
	enveloped
	// unrecognised holds for a document without a type, or a result without one.
	unrecognised
	// opensList holds for the first item of a body that is an array.
	opensList
	// ofMessage holds for a document whose content is a message.
	ofMessage
)

func (r *reader) factsOfDocument(e *Exchange) rule.Facts {
	doc := &r.doc
	return r.factsOfExchange(e) |
		enveloped.If(doc.Type == model.RPCRequest || doc.Type == model.RPCResponse) |
		unrecognised.If(doc.Type == nil || doc.Type == model.RPCResponse && doc.PayloadType == nil) |
		opensList.If(doc.opensList) |
		ofMessage.If(doc.ContentType == model.AMessage)
}

// factsOfExchange takes nil for the capture as a whole.
func (r *reader) factsOfExchange(e *Exchange) rule.Facts {
	if e == nil {
		return 0
	}
	return withCard.If(e.card != nil) |
		withModes.If(e.card != nil || e.Asked.OutputModes != nil) |
		overRPC.If(e.Binding == model.JSONRPC) |
		withWebhooks.If(r.webhooks.byAddress != nil) |
		probed.If(e.Trial() != nil) |
		routed.If(e.isRouted()) |
		refused.If(e.Refusal != nil) |
		responded.If(e.Status() > 0 && !e.Pushed) |
		troubled.If(e.Status()/100 != 2 || e.Failure() != "" || !e.Received.Shown)
}
