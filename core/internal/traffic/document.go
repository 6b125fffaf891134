package traffic

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Document is one value of a paste, with its place in the conversation. Its values live only as
// long as the visit that hands it over.
type Document struct {
	identify.Document
	// Text is that of a value which could not be read.
	Text string
	// Error is what an error response says, or nil.
	Error *Error
	// Exchange is nil for a document that is part of none.
	Exchange *Exchange
	// Answers is set for what comes back in an exchange.
	Answers bool
	// Bodiless is set if it only stands for an HTTP message that has no body.
	Bodiless bool
	// Abridged is set if parts of it were left out.
	Abridged bool
	// Section counts the Markdown headings before it. Each begins another conversation.
	Section int
	// Time is when it was sent or arrived. It is zero unless the paste tells.
	Time time.Time

	// opensList is set for the first item of a body that is an array.
	opensList bool
}

// Error is an error that an agent answered with, in any binding.
type Error struct {
	// Code is as it is written: JSON-RPC's, or an HTTP status.
	Code, Message string
	// Named is the protocol's error that it is, or nil.
	Named *model.Failure
}

// Name is the protocol's name for the error, or else its code.
func (e *Error) Name() string {
	if e.Named != nil {
		return e.Named.Name
	}
	return say.Clip(e.Code)
}

// StateValue returns the member that holds the content's state.
func (d *Document) StateValue() tree.Value { return d.Content.Find("status").Find("state") }

// State returns the state that the content carries.
func (d *Document) State() lifecycle.State { return lifecycle.Written(d.StateValue().Str(), d.Version) }

// Holds reports whether the payload is an object of a type, in any version.
func (d *Document) Holds(t *model.Message) bool {
	return d.PayloadType != nil && d.PayloadType.Message != nil && d.PayloadType.Message.Canonical == t && d.Payload.Kind() == tree.Object
}

// errorDetails returns an error's details, under the name that its binding gives them.
func (d *Document) errorDetails() tree.Value {
	if d.Type == model.HTTPError {
		return d.Value.Get("error").Get("details")
	}
	return d.Value.Get("error").Get("data")
}

// errorInfo returns the ErrorInfo among an error's details, if there is one.
func (d *Document) errorInfo() (info tree.Value) {
	for detail := range d.errorDetails().Items() {
		if strings.HasSuffix(detail.Get("@type").Str(), "google.rpc.ErrorInfo") {
			info = detail
		}
	}
	return info
}
