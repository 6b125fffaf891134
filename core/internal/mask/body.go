package mask

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const dataField = "data:"

// Body returns the body of an A2A request or response as it may be shared. It may be some whole
// events of a stream.
func (m *Masker) Body(body string) string {
	start := strings.TrimLeft(body, "\ufeff \t\r\n")
	switch {
	case start == "":
		return body
	case isStreamField(start):
		return m.events(body)
	case strings.HasPrefix(start, "<"):
		return m.htmlPage(start)
	case strings.ContainsAny(start[:1], `{["`), strings.HasPrefix(start, "｛"):
		return m.Document(body)
	}
	// Of a plain text, as much stays as a finding would quote.
	end, _ := text.LineEnd(start, 0)
	return m.plainWords(start[:end])
}

func isStreamField(line string) bool {
	name, _, found := strings.Cut(line[:min(len(line), len("event:"))], ":")
	return found && (name == "" || name == "data" || name == "event" || name == "id" || name == "retry")
}

func isUnknownField(line string) bool {
	return line != "" && alphanumerics[line[0]] && !isStreamField(line) && !strings.ContainsAny(line, "{}")
}

// events keeps a stream's framing, whose faults are the agent's, and leaves out fields that clients ignore.
func (m *Masker) events(stream string) string {
	var kept strings.Builder
	kept.Grow(len(stream) + 1)
	// The scanner knows a prefix by the line break before it.
	kept.WriteByte('\n')
	for line := range strings.Lines(stream) {
		content := strings.TrimRight(line, "\r\n")
		switch {
		case strings.HasPrefix(content, ":") && !strings.Contains(content, "\r"):
			kept.WriteString(m.plainWords(content) + line[len(content):])
		case isUnknownField(content):
			kept.WriteString(": " + Omitted + line[len(content):])
		default:
			kept.WriteString(line)
		}
	}
	return m.Document(kept.String())[1:]
}

// htmlPage keeps the title, which mostly says who answered in the agent's place.
func (m *Masker) htmlPage(page string) string {
	_, title, _ := strings.Cut(page, "<title>")
	title, _, _ = strings.Cut(title, "<")
	return "<!doctype html><title>" + m.plainWords(strings.TrimSpace(title)) + "</title>"
}

// plainWords keeps a short phrase, such as "upstream timed out", without any word that could be a key.
func (m *Masker) plainWords(phrase string) string {
	const longestPhrase = 500
	if len(phrase) > longestPhrase || strings.ContainsAny(phrase, "\r\n") {
		return Omitted
	}
	words := strings.Split(m.Text(phrase), " ")
	for i, word := range words {
		if !isPlain(word) {
			words[i] = Omitted
		}
	}
	return strings.Join(words, " ")
}
