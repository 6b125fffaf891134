// Package layout makes a document and its ids easy to read on a screen.
package layout

import (
	"strconv"
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// A screen gets only so much of a document, so that choosing any of them is quick.
const mostValues, mostBytes, longestString = 2000, 200_000, 20_000

// Document is a text laid out over lines, with its \u escapes written as the characters that they are.
type Document struct {
	Text string
	// Abridged is set if long strings, or the end of a long document, are left out.
	Abridged bool
	root     tree.Value
}

// Of lays out a text. One that is not JSON stays as it is.
func Of(text string) Document {
	value := tree.Read(text)
	if !value.Exists() {
		return Document{Text: say.ClipTo(text, longestString), Abridged: len(text) > longestString}
	}
	var c copier
	c.copy(value)
	indented := jsonout.Indent(string(c.Out))
	return Document{Text: indented, Abridged: c.abridged, root: tree.Read(indented)}
}

// IsJSON reports whether the text could be read.
func (d Document) IsJSON() bool { return d.root.Exists() }

// LineOf returns the line, from 1, of the value at a pointer or else of the nearest value around it.
// It is 0 for the document as a whole.
func (d Document) LineOf(pointer string) int {
	if pointer == "" || !d.IsJSON() {
		return 0
	}
	value := d.root
	for token := range jsontext.Pointer(pointer).Tokens() {
		inner := child(value, token)
		if !inner.Exists() {
			break
		}
		value = inner
	}
	return 1 + strings.Count(d.Text[:value.Span().From], "\n")
}

func child(parent tree.Value, token string) tree.Value {
	index := 0
	for item := range parent.Items() {
		if strconv.Itoa(index) == token {
			return item
		}
		index++
	}
	return parent.Get(token)
}

// copier writes as much of a value as a screen gets.
type copier struct {
	jsonout.Writer
	values   int
	abridged bool
}

func (c *copier) isFull() bool { return c.values >= mostValues || len(c.Out) >= mostBytes }

func (c *copier) copy(v tree.Value) {
	c.values++
	switch v.Kind() {
	case tree.Object:
		c.Object(func() { c.copyMembers(v) })
	case tree.Array:
		c.Array(func() { c.copyItems(v) })
	case tree.String:
		c.String(c.shorten(v.Str()))
	default:
		c.Raw(v.Raw())
	}
}

func (c *copier) copyMembers(object tree.Value) {
	for name, member := range object.Members() {
		if c.isFull() {
			c.abridged = true
			return
		}
		c.Key(c.shorten(name))
		c.copy(member)
	}
}

func (c *copier) copyItems(array tree.Value) {
	for item := range array.Items() {
		if c.isFull() {
			c.abridged = true
			return
		}
		c.copy(item)
	}
}

func (c *copier) shorten(s string) string {
	c.abridged = c.abridged || len(s) > longestString
	return say.ClipTo(s, longestString)
}

// Unescaped returns JSON with its \u escapes written as characters, which is how a search must see it.
func Unescaped(json string) string {
	if !strings.Contains(json, `\u`) && !strings.Contains(json, `\/`) {
		return json
	}
	plain, err := jsontext.AppendFormat(nil, json, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return json
	}
	return string(plain)
}
