// Package say holds text in both of the product's languages.
package say

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Lang is a language code. Anything but Chinese reads English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Text is one statement in each language. Both are formats that take the same arguments.
type Text struct{ En, Zh string }

// T builds a Text.
func T(en, zh string) Text { return Text{en, zh} }

// In fills in the text of one language. An argument that is a Text is put into that language too.
func (t Text) In(lang Lang, args ...any) string {
	format := t.En
	if lang == Chinese {
		format = t.Zh
	}
	if len(args) == 0 {
		return format
	}
	// Most texts take one string, and wasm is slow to format.
	if only, isString := args[0].(string); isString && len(args) == 1 {
		if before, after, found := strings.Cut(format, "%s"); found {
			return before + only + after
		}
	}
	local := make([]any, 0, 8)
	for _, arg := range args {
		if nested, ok := arg.(Text); ok {
			arg = nested.In(lang)
		}
		local = append(local, arg)
	}
	return fmt.Sprintf(format, local...)
}

// With fills in both languages, for a Text that is shown later or inside another.
func (t Text) With(args ...any) Text { return Text{t.In(English, args...), t.In(Chinese, args...)} }

// Or lists alternatives.
func Or(items ...string) Text {
	last := len(items) - 1
	if last < 1 {
		return T(strings.Join(items, ""), strings.Join(items, ""))
	}
	return T(strings.Join(items[:last], ", ")+" or "+items[last], strings.Join(items[:last], "、")+" 或 "+items[last])
}

// Sentences joins whole sentences, and passes over empty ones.
func Sentences(sentences ...Text) (joined Text) {
	for _, sentence := range sentences {
		if joined.En != "" && sentence.En != "" {
			joined.En += " "
		}
		joined.En, joined.Zh = joined.En+sentence.En, joined.Zh+sentence.Zh
	}
	return joined
}

// Spaced sets Latin text off from the Chinese before it.
func Spaced(t Text) Text {
	if t.Zh != "" && t.Zh[0] < utf8.RuneSelf {
		t.Zh = " " + t.Zh
	}
	return t
}

// Clip shortens a user's text to a length that suits a sentence.
func Clip(s string) string { return ClipTo(s, 80) }

// ClipTo shortens a text to about so many bytes.
//
//go:noinline
func ClipTo(s string, most int) string {
	if len(s) <= most {
		return s
	}
	end := most
	for end > 0 && !utf8.RuneStart(s[end]) {
		end--
	}
	return s[:end] + "…"
}

// Quote shows a user's text in a sentence: clipped, quoted, and with invisible characters spelt out.
func Quote(s string) string { return strconv.Quote(Clip(s)) }
