package split

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Head is the start of an HTTP request or response. Its spans are in the paste.
type Head struct {
	// Verb and Target are a request's, and Status is a response's.
	Verb, Target string
	Status       int
	Span         text.Span
	Headers      []Header
	// Command is set for a command, such as curl's, whose headers are complete even if there are none.
	Command bool
	// Time is when a request began, or when a response's head arrived. End is when a response's
	// body ended. Each is zero unless the paste tells.
	Time, End time.Time
	// Failure is why a response did not arrive, or was cut off, in the client's words.
	Failure string
	// Unanswered is set for a response that never came: it has a Failure and no Status.
	Unanswered bool
	// FromWebhook is set for the reply to a push notification. Its body is not A2A's, and is not read.
	FromWebhook bool
	// toPreflight is set for the answer to OPTIONS, which a browser sends before the call itself.
	toPreflight bool
	// Deliberate is set, on both heads, if the request is bad on purpose.
	Deliberate bool
	// Trial is set for a request that a probe made.
	Trial *Trial
	// Binding names the binding of an exchange that is only shown as JSON, such as GRPC.
	Binding string
	// Open is set for a response that had not ended when the capture did.
	Open bool
	// BodyUnknown is set where a HAR file or an example leaves the body out.
	BodyUnknown bool
	// Section counts the Markdown headings before it.
	Section int
	// NewHeader is where a request can be given a further header. It is zero if it cannot.
	NewHeader HeaderSlot
	// writtenType is the content type that mediaType was last read from. Several rules ask for it.
	writtenType, mediaType string
}

// HeaderSlot is an offset of the paste, with a format that takes a header's name and value.
type HeaderSlot struct {
	At     int
	Format string
}

// IsRequest tells a request from a response.
func (h *Head) IsRequest() bool { return h.Verb != "" }

// hasForeignBody reports whether no A2A client reads the body: that of a webhook's reply, a preflight or a redirect.
func (h *Head) hasForeignBody() bool { return h.FromWebhook || h.toPreflight || h.Status/100 == 3 }

func (h *Head) hasA2AHeader() bool {
	return h.Get("A2A-Version") != nil || h.Get("A2A-Extensions") != nil || h.Get("X-A2A-Extensions") != nil
}

// Header is one header, with the span of its value.
type Header struct {
	Name, Value string
	Span        text.Span
}

// Get returns the first header of a name, or nil.
func (h *Head) Get(name string) *Header {
	for i := range h.Headers {
		if own := h.Headers[i].Name; own == name || len(own) == len(name) && strings.EqualFold(own, name) {
			return &h.Headers[i]
		}
	}
	return nil
}

// Value returns the first value of a header, or "".
func (h *Head) Value(name string) string {
	if header := h.Get(name); header != nil {
		return header.Value
	}
	return ""
}

// MediaType returns the content type without its parameters.
func (h *Head) MediaType() string {
	if written := h.Value("Content-Type"); written != h.writtenType {
		mediaType, _, _ := strings.Cut(written, ";")
		h.writtenType, h.mediaType = written, strings.ToLower(strings.TrimSpace(mediaType))
	}
	return h.mediaType
}

// HasJSONLines reports whether the content type is one for a value on each line.
func (h *Head) HasJSONLines() bool {
	t := h.MediaType()
	return strings.Contains(t, "ndjson") || strings.Contains(t, "jsonl") || strings.Contains(t, "json-seq")
}

// mostHeaders is as many as any server would take. Keeping no more keeps looking one up cheap.
const mostHeaders = 1000

func (h *Head) add(header Header) {
	if len(h.Headers) < mostHeaders {
		h.Headers = append(h.Headers, header)
	}
}

// addString adds a header whose value is a string of JSON.
func (h *Head) addString(name string, value tree.Value) {
	if content := value.Str(); content != "" {
		inside := text.Span{From: value.Span().From + 1, To: value.Span().To - 1}
		h.add(Header{name, content, value.Source().Origin(inside)})
	}
}

// imply adds a header that a tool sends unless it is given another.
func (h *Head) imply(name, value string) {
	if h.Get(name) == nil {
		h.add(Header{name, value, h.Span})
	}
}
