package split

import (
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var encodedTwice = rule.Declare(rule.Rule{
	ID: "encoded-twice", Severity: rule.Error, Spec: "11.7",
	Title: say.T("JSON encoded twice", "JSON 被编码了两次"),
	Why: say.T("The sender serialised a value and then its framework serialised the result. A client gets a string where it needs an object.",
		"发送方先序列化了一次，框架又把结果序列化了一次。客户端得到的是字符串而不是对象。"),
	Bad: rule.Events(rule.Opened, jsonout.Quote(rule.Status("COMPLETED"))), Good: rule.Events(rule.Opened, rule.Status("COMPLETED")),
})

// Each layer of string costs a copy, so their number is bounded.
const maxLayers = 4

// quotedDocuments reads the documents inside a string, and reports whether there were any.
func (s *splitter) quotedDocuments(v tree.Value) bool {
	inner := stringSource(v)
	content := strings.TrimSpace(inner.Text)
	if s.layers == maxLayers || !startsValue(content) && !identify.Mentions(content) {
		return false
	}
	if s.setting != wire {
		s.saw(Quoted)
		s.forgetWritten()
		before := s.pieces
		s.inside(s.place, func() { s.layer(inner) })
		return s.pieces > before || s.setting == prose
	}
	if !startsValue(content) {
		return false
	}
	f := s.pass.For(encodedTwice).InText(v.Source(), v.Span(), say.T(
		"This JSON is encoded twice, so a client gets a string instead of an object. Serialise it once.",
		"这段 JSON 被编码了两次，客户端得到的是字符串而不是对象。请只序列化一次。"))
	if tree.Read(content).Exists() {
		f.Fix(say.T("Decode one layer", "解码一层"), v.Replace(content))
	}
	s.layers++
	s.wireValues(inner, text.All(inner.Text))
	s.layers--
	return true
}

func (s *splitter) insideString(v tree.Value) {
	if s.layers < maxLayers {
		s.layer(stringSource(v))
	}
}

// stringSource derives the content of a string.
func stringSource(v tree.Value) *text.Source {
	const usualEscapes = 64
	from, to := v.Span().From+1, v.Span().To-1
	raw, content := v.Source().Text[:to], v.Source().Derive(from)
	at := text.IndexEither(raw, from, '\\', '\\')
	content.Reserve(to-from, min((to-at)/2, usualEscapes))
	// JSON in a string has an escape every few bytes, too often for a search to pay.
	for at < to {
		if raw[at] != '\\' {
			at++
			continue
		}
		size, decoded := unescape(raw[at:])
		content.Replace(at, at+size, decoded)
		at += size
	}
	return content.Finish(to, escapeForString)
}

func unescape(s string) (size int, decoded string) {
	if s[1] == '"' {
		return 2, `"`
	}
	if i := strings.IndexByte(`\/bfnrt`, s[1]); i >= 0 {
		return 2, "\\/\b\f\n\r\t"[i : i+1]
	}
	size = len(`\u0000`)
	if s[2]|0x20 == 'd' && s[3] >= '8' {
		size *= 2 // a surrogate pair
	}
	character, _ := jsontext.AppendUnquote(nil, `"`+s[:size]+`"`) // cannot fail: the string was validated
	return size, string(character)
}

func escapeForString(s string) string {
	quoted := jsonout.Quote(s)
	return quoted[1 : len(quoted)-1]
}
