// Package jsonout appends JSON without reflection, which would double the engine's size.
package jsonout

import (
	"strconv"

	"github.com/goccy/go-json/jsontext"
)

// Quote returns s as a JSON string.
func Quote(s string) string { return string(appendQuote(nil, s)) }

func appendQuote(out []byte, s string) []byte {
	out, _ = jsontext.AppendQuote(out, s) // invalid UTF-8 is still written, as U+FFFD
	return out
}

// Indent lays valid JSON out over lines, keeping every name, string and number as it is spelt.
func Indent(json string) string {
	return format(json, jsontext.Multiline(true), jsontext.SpaceAfterColon(true), jsontext.WithIndent("  "))
}

// Compact takes the white space out of valid JSON.
func Compact(json string) string { return format(json) }

func format(json string, layout ...jsontext.Options) string {
	out, err := jsontext.AppendFormat(nil, json, append(layout, jsontext.AllowDuplicateNames(true), jsontext.PreserveRawStrings(true))...)
	if err != nil {
		return json
	}
	return string(out)
}

// Writer appends to Out and puts in the commas. A member is Name followed by a value; names are
// the program's own and are not escaped, so use Key for a user's.
type Writer struct {
	Out   []byte
	comma bool
}

func (w *Writer) separate() {
	if w.comma {
		w.Out = append(w.Out, ',')
	}
	w.comma = true
}

// Name starts a member.
func (w *Writer) Name(name string) *Writer {
	w.separate()
	w.Out = append(append(append(w.Out, '"'), name...), '"', ':')
	w.comma = false
	return w
}

// Key starts a member whose name needs escaping.
func (w *Writer) Key(name string) *Writer {
	w.String(name)
	w.Out, w.comma = append(w.Out, ':'), false
	return w
}

// Object writes an object whose members are written by body.
func (w *Writer) Object(body func()) { w.nest('{', '}', body) }

// Array writes an array whose items are written by body.
func (w *Writer) Array(body func()) { w.nest('[', ']', body) }

func (w *Writer) nest(opener, closer byte, body func()) {
	w.separate()
	w.Out, w.comma = append(w.Out, opener), false
	body()
	w.Out, w.comma = append(w.Out, closer), true
}

// Raw writes a value that is JSON already.
func (w *Writer) Raw(json string) {
	w.separate()
	w.Out = append(w.Out, json...)
}

// String writes a string.
func (w *Writer) String(s string) {
	w.separate()
	w.Out = appendQuote(w.Out, s)
}

// Int writes a number.
func (w *Writer) Int(n int) {
	w.separate()
	w.Out = strconv.AppendInt(w.Out, int64(n), 10)
}

// Bool writes true or false.
func (w *Writer) Bool(b bool) { w.Raw(strconv.FormatBool(b)) }

// Null writes null.
func (w *Writer) Null() { w.Raw("null") }

// Strings writes an array of strings.
func (w *Writer) Strings(items []string) {
	w.Array(func() {
		for _, item := range items {
			w.String(item)
		}
	})
}

// Objects writes one object for each item, its members written by members.
func Objects[T any](w *Writer, items []T, members func(*T)) {
	w.Array(func() {
		for i := range items {
			w.Object(func() { members(&items[i]) })
		}
	})
}

// Build returns the object whose members are written by body.
func Build(body func(w *Writer)) string {
	var w Writer
	w.Object(func() { body(&w) })
	return string(w.Out)
}
