package capture

import (
	"bytes"
	"encoding/base64"
	"io"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
)

// The members whose names start with an underscore are this program's; docs/live.md lists them.
type (
	harFile struct {
		Log harLog `json:"log"`
	}
	harLog struct {
		Version string     `json:"version"`
		Creator harCreator `json:"creator"`
		Entries []harEntry `json:"entries"`
	}
	harCreator struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	}
	harEntry struct {
		A2A        bool        `json:"_a2a"`
		Deliberate bool        `json:"_deliberate,omitempty"`
		Trial      *core.Trial `json:"_probe,omitempty"`
		Binding    string      `json:"_binding,omitempty"`
		Started    string      `json:"startedDateTime"`
		Time       float64     `json:"time"`
		Request    harRequest  `json:"request"`
		Response   harResponse `json:"response"`
		Cache      struct{}    `json:"cache"`
		Timings    harTimings  `json:"timings"`
	}
	harRequest struct {
		Method string `json:"method"`
		URL    string `json:"url"`
		harHead
		QueryString [0]struct{} `json:"queryString"`
		PostData    *harContent `json:"postData,omitempty"`
	}
	harResponse struct {
		Status     int    `json:"status"`
		StatusText string `json:"statusText"`
		harHead
		RedirectURL string     `json:"redirectURL"`
		Content     harContent `json:"content"`
		EventTimes  []float64  `json:"_eventTimes,omitempty"`
		Error       string     `json:"_error,omitempty"`
		Open        bool       `json:"_open,omitempty"`
		Stopped     bool       `json:"_stopped,omitempty"`
	}
	harHead struct {
		HTTPVersion string        `json:"httpVersion"`
		Headers     []core.Header `json:"headers"`
		Cookies     [0]struct{}   `json:"cookies"`
		HeadersSize int           `json:"headersSize"`
		BodySize    int           `json:"bodySize"`
	}
	harContent struct {
		Size     int    `json:"size"`
		MimeType string `json:"mimeType"`
		Encoding string `json:"encoding,omitempty"`
		Text     string `json:"text"`
	}
	harTimings struct {
		Send    float64 `json:"send"`
		Wait    float64 `json:"wait"`
		Receive float64 `json:"receive"`
	}
)

// notKnown is HAR's value for a size that was not measured.
const notKnown = -1

// HAR returns the capture as it stands.
func (c *Capture) HAR() []byte {
	var text bytes.Buffer
	if err := c.WriteHAR(&text); err != nil {
		panic(err) // These types hold nothing that JSON lacks.
	}
	return text.Bytes()
}

// WriteHAR writes the capture as it stands. A slow writer does not hold up the traffic.
func (c *Capture) WriteHAR(to io.Writer) error {
	c.mutex.Lock()
	records := make([]record, len(c.exchanges))
	for i, e := range c.exchanges {
		records[i] = e.record
	}
	c.mutex.Unlock()

	entries := make([]harEntry, len(records))
	for i, r := range records {
		entries[i] = r.entry()
	}
	file := harFile{harLog{Version: "1.2", Creator: harCreator{"a2a-playground", c.options.Version}, Entries: entries}}
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(file)
}

func (r record) entry() harEntry {
	since := func(t time.Time) float64 { return milliseconds(r.request.Time, t) }
	entry := harEntry{
		A2A: true, Deliberate: r.request.Deliberate, Trial: r.request.Trial, Binding: r.request.Binding,
		Started: r.request.Time.UTC().Format("2006-01-02T15:04:05.000000Z"),
		Time:    since(r.latest),
		Request: harRequest{Method: r.request.Method, URL: r.request.URL, harHead: head(r.request.Headers)},
		Response: harResponse{
			Status: r.response.Status, StatusText: http.StatusText(r.response.Status), harHead: head(r.response.Headers),
			RedirectURL: HeaderValue(r.response.Headers, "Location"),
			Content:     content(r.response.Headers, r.body),
			Error:       r.failure, Open: r.state == open, Stopped: r.state == stopped,
		},
		Timings: harTimings{Wait: since(r.latest)},
	}
	if len(r.request.Body) > 0 {
		entry.Request.PostData = new(content(r.request.Headers, string(r.request.Body)))
	}
	if r.response.Status != 0 {
		entry.Timings = harTimings{Wait: since(r.response.Time), Receive: milliseconds(r.response.Time, r.latest)}
	}
	for _, arrived := range r.eventTimes {
		entry.Response.EventTimes = append(entry.Response.EventTimes, since(arrived))
	}
	return entry
}

func milliseconds(from, to time.Time) float64 {
	return float64(max(0, to.Sub(from).Microseconds())) / 1000
}

func head(headers []core.Header) harHead {
	return harHead{Headers: append([]core.Header{}, headers...), HeadersSize: notKnown, BodySize: notKnown}
}

func content(headers []core.Header, body string) harContent {
	c := harContent{Size: len(body), MimeType: HeaderValue(headers, "Content-Type")}
	if utf8.ValidString(body) {
		c.Text = body
	} else {
		c.Encoding, c.Text = "base64", base64.StdEncoding.EncodeToString([]byte(body))
	}
	return c
}

// What the HAR text takes for an entry, a header and an event's time, besides their own text.
const (
	entrySize     = 1500
	headerSize    = 100
	eventTimeSize = 28
)

func headersSize(headers []core.Header) int {
	size := 0
	for _, header := range headers {
		size += headerSize + len(header.Name) + textSize([]byte(header.Value))
	}
	return size
}

// textSize is the length of a text as a JSON string.
func textSize(text []byte) int {
	size := len(text)
	for _, c := range text {
		switch {
		case c == '"' || c == '\\' || c == '\n' || c == '\r':
			size += len(`\`)
		case c < ' ':
			size += len(`\u000`)
		}
	}
	return size
}
