package printout

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// writer replaces a printout by JSON, token by token from left to right.
type writer struct {
	*syntax
	notation Notation
	out      *text.Builder
	// at is how far the printout has been replaced, and size is the length of the JSON so far.
	at, size int
	// separator goes before the next token, in place of whatever the printout has there.
	separator string
	unknown   []int
	scratch   []byte
}

func newWriter(source *text.Source, p *parser, notation Notation) *writer {
	// A member needs one for its name and one for the separator before it, and some need a third.
	marks := len(p.nodes) * 5 / 2
	root := p.nodes[0].span
	out := source.Derive(int(root.from)).Reserve(int(root.to-root.from), marks)
	return &writer{syntax: p.syntax(), notation: notation, out: out, at: int(root.from)}
}

// put writes a token in place of a span, or right here if the text has been passed already.
func (w *writer) put(place span, token string) {
	from := max(int(place.from), w.at)
	to := max(int(place.to), from)
	w.replace(w.at, from, w.separator)
	w.replace(from, to, token)
	w.size += len(w.separator) + len(token)
	w.at, w.separator = to, ""
}

// replace leaves alone what is JSON already.
func (w *writer) replace(from, to int, json string) {
	if w.text[from:to] != json {
		w.out.Replace(from, to, json)
	}
}

// insert writes a token that the printout has nothing for.
func (w *writer) insert(token string) { w.put(span{}, token) }

func (w *writer) putString(place span, content string) {
	w.scratch, _ = jsontext.AppendQuote(w.scratch[:0], content) // invalid UTF-8 is still written, as U+FFFD
	w.put(place, text.View(w.scratch))
}

func (w *writer) putName(place span, name string) {
	w.putString(place, name)
	w.separator = ": "
}

func (w *writer) putBytes(place span, content []byte) {
	w.putString(place, base64.StdEncoding.EncodeToString(content))
}

// nextOffset is where the next token will be in the JSON.
func (w *writer) nextOffset() int { return w.size + len(w.separator) }

// open writes the bracket that a node begins with, and returns its offset in the JSON.
func (w *writer) open(i int, bracket string) int {
	offset, from := w.nextOffset(), int(w.nodes[i].span.from)
	to := wordEnd(w.text, from)
	if strings.IndexByte("{[(", byteAt(w.text, to)) >= 0 {
		to++
	} else {
		to = from
	}
	w.put(spanOf(from, to), bracket)
	return offset
}

func (w *writer) close(i int, bracket string) {
	end := w.nodes[i].span.to
	w.separator = ""
	w.put(span{end - 1, end}, bracket)
}

// endEntry follows each member and item.
func (w *writer) endEntry() { w.separator = ", " }

// content returns the text of a string or a word.
func (w *writer) content(i int) string {
	switch k := w.nodes[i].kind; {
	case k == bytesLiteral || k == str && w.notation == Protobuf:
		return unquote(w.raw(i), escapesAreBytes)
	case k == str:
		return unquote(w.raw(i), escapesAreCharacters)
	}
	return w.raw(i)
}

// word writes a number, a boolean, an enum's value or a date.
func (w *writer) word(i int, t *model.Type) {
	place, raw := w.nodes[i].span, w.raw(i)
	if t != nil && (t.Enum == model.Role || t.Enum == model.TaskState) && text.IsDigit(raw[0]) {
		number, err := strconv.Atoi(raw)
		if err == nil && number < len(t.Enum.Values) {
			raw = t.Enum.Values[number]
		}
	}
	switch {
	case raw == "true" || raw == "True":
		w.put(place, "true")
	case raw == "false" || raw == "False":
		w.put(place, "false")
	case !isLetter(raw[0]) && jsontext.Value(raw).IsValid():
		w.put(place, raw)
	default:
		w.putString(place, raw)
	}
}

// unknownValue writes a stand-in of the right kind for a value that is not shown.
func (w *writer) unknownValue(i int, t *model.Type) {
	w.unknown = append(w.unknown, w.nextOffset())
	place, raw := w.nodes[i].span, w.raw(i)
	kind := model.Any
	if t != nil {
		kind = t.Kind
	}
	switch {
	case kind == model.List, kind == model.Any && raw == "[Array]":
		w.put(place, "[]")
	case kind == model.Object, kind == model.Map, kind == model.Struct, kind == model.Any && raw == "[Object]":
		w.put(place, "{}")
	default:
		w.putString(place, raw)
	}
}
