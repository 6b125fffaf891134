package assist

import (
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// token is a string or a bare word of text that need not be JSON. It may be empty.
type token struct {
	text.Span
	// closed is set for a string that has both of its quotes.
	closed bool
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("_.+-", c) >= 0
}

func wordEnd(s string, at int) int {
	for at < len(s) && isWordByte(s[at]) {
		at++
	}
	return at
}

// readToken reads the token that starts at an offset. No string goes on past its line.
func readToken(s string, from, caret int) token {
	if s[from] != '"' {
		return token{Span: text.Span{From: from, To: wordEnd(s, from)}}
	}
	end := from + 1
	for ; end < len(s) && s[end] != '"' && s[end] != '\n' && s[end] != '\r'; end++ {
		if strings.HasPrefix(s[end:], `\"`) || strings.HasPrefix(s[end:], `\\`) {
			end++
		}
	}
	closed := strings.HasPrefix(s[end:], `"`)
	// While a string is being typed, the next quote on its line opens the next string.
	if from < caret && caret <= end && (!closed || wordEnd(s, end+1) > end+1) {
		return token{Span: text.Span{From: from, To: wordEnd(s, caret)}}
	}
	if closed {
		end++
	}
	return token{text.Span{From: from, To: end}, closed}
}

// touches reports whether typing at an offset would change the token.
func (t token) touches(at int) bool { return t.From < at && (at < t.To || at == t.To && !t.closed) }

// asString returns the token as a JSON string. No long string tells anything about a type.
func (t token) asString(s string) string {
	const longest = 256
	raw := s[t.From:t.To]
	switch {
	case len(raw) > longest:
		return `""`
	case t.closed && jsontext.Value(text.Bytes(raw)).IsValid():
		return raw
	}
	return jsonout.Quote(strings.Trim(raw, `"`))
}

// asValue returns the token as a JSON value.
func (t token) asValue(s string) string {
	switch raw := s[t.From:t.To]; {
	case strings.HasPrefix(raw, `"`):
		return t.asString(s)
	case raw != "" && jsontext.Value(text.Bytes(raw)).IsValid():
		return raw
	}
	return "null"
}
