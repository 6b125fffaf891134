package mask

import (
	"encoding/base64"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// harWriter writes an entry of a HAR file anew, with only the members that tell of the exchange.
type harWriter struct {
	*Masker
	out *jsonout.Writer
}

func (m *Masker) harEntry(p *split.Passage) string {
	entry := p.Entry
	return jsonout.Indent(jsonout.Build(func(out *jsonout.Writer) {
		w := harWriter{m, out}
		w.phrases(entry, "startedDateTime", "_binding")
		w.figures(entry, "time", "_a2a", "_deliberate")
		w.trial(entry.Get("_probe"))
		w.request(entry.Get("request"), p.Pushed)
		w.response(entry.Get("response"), p.Pushed)
		out.Name("cache").Raw("{}")
		out.Name("timings").Object(func() {
			w.figures(entry.Get("timings"), "blocked", "dns", "connect", "ssl", "send", "wait", "receive")
		})
		if messages := entry.Get("_eventSourceMessages"); messages.Exists() {
			w.objects("_eventSourceMessages", messages, w.eventSourceMessage)
		}
	}))
}

func (w harWriter) request(request tree.Value, isPush bool) {
	w.out.Name("request").Object(func() {
		w.phrases(request, "method", "httpVersion")
		w.out.Name("url").String(w.target(request.Get("url").Str(), isPush))
		w.headers(request)
		w.out.Name("queryString").Raw("[]")
		w.content("postData", request.Get("postData"))
	})
}

func (w harWriter) response(response tree.Value, fromWebhook bool) {
	w.out.Name("response").Object(func() {
		w.figures(response, "status", "_open", "_stopped")
		w.phrases(response, "statusText", "httpVersion")
		w.headers(response)
		w.out.Name("redirectURL").String(w.URL(response.Get("redirectURL").Str()))
		// No A2A client reads the body of a redirect, or of a webhook's reply.
		if fromWebhook || strings.HasPrefix(response.Get("status").Raw(), "3") {
			w.out.Name("content").Raw(`{"size": 0, "mimeType": "", "text": ""}`)
		} else {
			w.content("content", response.Get("content"))
		}
		if failure := response.Get("_error").Str(); failure != "" {
			w.out.Name("_error").String(w.Text(failure))
		}
		if times := response.Get("_eventTimes"); times.Exists() {
			w.out.Name("_eventTimes").Array(func() {
				for time := range times.Items() {
					w.figure(time)
				}
			})
		}
	})
}

// headers also writes the members that HAR demands of a message, with nothing in them.
func (w harWriter) headers(message tree.Value) {
	w.objects("headers", message.Get("headers"), func(header tree.Value) {
		name := header.Get("name").Str()
		w.out.Name("name").String(w.headerName(name))
		w.out.Name("value").String(w.Header(name, header.Get("value").Str()))
	})
	w.out.Name("cookies").Raw("[]")
	w.out.Name("headersSize").Int(-1)
	w.out.Name("bodySize").Int(-1)
}

func (w harWriter) content(name string, content tree.Value) {
	if !content.Exists() {
		return
	}
	w.out.Name(name).Object(func() {
		w.figures(content, "size")
		w.phrases(content, "mimeType")
		body := content.Get("text")
		if body.Kind() != tree.String {
			return
		}
		if content.Get("encoding").Str() == "base64" {
			w.out.Name("encoding").String("base64")
			w.out.Name("text").String(w.base64Body(body.Str()))
		} else {
			w.out.Name("text").String(w.Body(body.Str()))
		}
	})
}

func (w harWriter) base64Body(encoded string) string {
	body, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		// Some tools claim base64 for every body.
		return w.Body(encoded)
	}
	return base64.StdEncoding.EncodeToString(text.Bytes(w.Body(text.View(body))))
}

func (w harWriter) eventSourceMessage(message tree.Value) {
	w.figures(message, "time")
	w.phrases(message, "eventName")
	if data := message.Get("data"); data.Kind() == tree.String {
		w.out.Name("data").String(w.Body(data.Str()))
	}
}

func (w harWriter) objects(name string, list tree.Value, members func(tree.Value)) {
	w.out.Name(name).Array(func() {
		for item := range list.Items() {
			w.out.Object(func() { members(item) })
		}
	})
}

// figures copies the members that are numbers or truth values.
func (w harWriter) figures(object tree.Value, names ...string) {
	for _, name := range names {
		if v := object.Get(name); v.Exists() {
			w.out.Name(name)
			w.figure(v)
		}
	}
}

func (w harWriter) figure(v tree.Value) {
	if v.Kind() < tree.String {
		w.out.Raw(v.Raw())
	} else {
		w.out.Null()
	}
}

// phrases copies the members that are short and plain strings.
func (w harWriter) phrases(object tree.Value, names ...string) {
	for _, name := range names {
		if v := object.Get(name); v.Kind() == tree.String {
			w.out.Name(name).String(w.plainWords(v.Str()))
		}
	}
}
