package mask

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// message writes the head in hand with its body, which may be empty. Every kind of command becomes
// curl's, and anything else raw HTTP.
func (w *writer) message(body *split.Passage) {
	head := w.head
	w.head, w.bodiless = nil, body.Text == ""
	if head.Unanswered {
		w.line(w.plainWords(head.Failure))
		return
	}
	if head.IsRequest() {
		w.inA2ACall = !w.last.Foreign || body.Text != "" && !body.Foreign
	}
	masked := w.bodyOf(head, body)
	mayBeWebhook := !w.inA2ACall && !isPlain(cutAddress(head.Target).path)
	target := w.target(head.Target, mayBeWebhook || body.Pushed || slices.ContainsFunc(head.Headers, isPushHeader))
	w.inA2ACall = w.inA2ACall && head.IsRequest()
	var headers []string
	for _, h := range head.Headers {
		value := w.Header(h.Name, h.Value)
		if strings.EqualFold(h.Name, "Content-Length") {
			value = resized(value, len(masked)-len(body.Text))
		}
		headers = append(headers, strings.TrimRight(w.headerName(h.Name)+": "+oneLine.Replace(value), " "))
	}
	if head.Command {
		w.curl(head.Verb, target, headers, masked, body.Expands)
		return
	}
	w.line(w.startLine(head, target))
	for _, header := range headers {
		w.line(header)
	}
	w.line("")
	w.out.WriteString(masked)
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

func isPushHeader(h split.Header) bool { return strings.EqualFold(h.Name, "X-A2A-Notification-Token") }

func (m *Masker) target(url string, isPush bool) string {
	if isPush {
		return m.webhook(url)
	}
	return m.URL(url)
}

// headerName leaves out what is only in a name's place, such as a key that a terminal wrapped.
func (m *Masker) headerName(name string) string {
	if !isPlain(name) {
		return Omitted
	}
	return name
}

// bodyOf keeps only the shape of JSON that may be any service's. A failure's is worth reading.
func (w *writer) bodyOf(head *split.Head, body *split.Passage) string {
	if body.Foreign && !w.inA2ACall && head.Status < 400 && !isStreamField(body.Text) && strings.Contains(body.Text, `"`) {
		return w.foreign(body.Text)
	}
	return w.Body(body.Text)
}

// resized keeps a Content-Length as true as it was.
func resized(length string, growth int) string {
	size, err := strconv.Atoi(length)
	if err != nil || size == 0 || size+growth <= 0 {
		return length
	}
	return strconv.Itoa(size + growth)
}

func (w *writer) startLine(head *split.Head, target string) string {
	version, words := "HTTP/1.1", strings.Fields(w.paste[head.Span.From:head.Span.To])
	if i := slices.IndexFunc(words, isHTTPVersion); i >= 0 {
		version = words[i]
	}
	if head.IsRequest() {
		return head.Verb + " " + target + " " + version
	}
	status := strconv.Itoa(head.Status)
	var reason []string
	if i := slices.Index(words, status); i >= 0 {
		reason = words[i+1:]
	}
	return strings.TrimRight(version+" "+status+" "+w.plainWords(strings.Join(reason, " ")), " ")
}

func isHTTPVersion(word string) bool {
	return slices.Contains([]string{"HTTP/1.0", "HTTP/1.1", "HTTP/2", "HTTP/2.0", "HTTP/3"}, word)
}

func (w *writer) curl(verb, target string, headers []string, body string, expands bool) {
	next := " \\" + w.lineBreak + "  "
	w.out.WriteString("curl " + singleQuoted(target))
	isImplied := verb == "GET" && body == "" || verb == "POST" && body != ""
	if !isImplied {
		w.out.WriteString(" -X " + singleQuoted(w.plainWords(verb)))
	}
	for _, header := range headers {
		w.out.WriteString(next + "-H " + singleQuoted(header))
	}
	if body != "" {
		w.out.WriteString(next + "--data-raw " + shellWord(body, expands))
	}
	w.line("")
}

var (
	inSingleQuotes = strings.NewReplacer("'", `'\''`)
	inDoubleQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "`", "\\`")
)

// shellWord quotes a text. Only one whose variables the user meant to be filled in leaves them open.
func shellWord(s string, expands bool) string {
	if expands {
		return `"` + inDoubleQuotes.Replace(s) + `"`
	}
	return singleQuoted(s)
}

func singleQuoted(s string) string { return "'" + inSingleQuotes.Replace(s) + "'" }
