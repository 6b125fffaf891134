package split

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// cutFinder knows the rest of a value whose beginning is lost, so that the objects inside it are
// not taken for documents.
type cutFinder struct {
	*splitter
	source *text.Source
	start  int
	// searched is how far the text is known to hold no such rest.
	searched int
}

// read takes the rest of a value if one is at the start of rest, and returns where it ends.
func (f *cutFinder) read(rest text.Span) (int, bool) {
	content := f.source.Text[:rest.To]
	opensText := rest.From == f.start
	if rest.From < f.searched || f.sawCode || !opensText && strings.IndexByte(`"'}]`, content[rest.From]) < 0 {
		return 0, false
	}
	isWhole := startsValue(content[rest.From:])
	if isWhole && (f.layers > 0 || f.inFence) {
		return 0, false
	}
	found := followTail(content, rest.From)
	f.searched = found.stop
	// A brace after a whole object is more often one too many than the end of a cut value.
	if isWhole && found.firstCloser != ']' && (content[rest.From] != '[' || found.firstCloser == 0) {
		return 0, false
	}
	if found.end == 0 && opensText && f.layers == 0 {
		found = tailFromMidToken(content, rest.From)
	}
	if found.end == 0 {
		return 0, false
	}
	span := text.Span{From: rest.From, To: found.end}
	if f.isExample() && found.firstCloser == 0 {
		f.exampleMembers(f.source, span)
	} else {
		f.report(span, opensText && text.SkipSpace(content, span.To) == rest.To)
	}
	return span.To, true
}

func (f *cutFinder) report(span text.Span, isWholeText bool) {
	confidence := identify.Meant(f.source.Text[span.From:span.To])
	meantAsJSON := f.inJSONFile() || isWholeText && f.layers == 0 && !f.inFence
	if f.afterBroken || f.inCode || confidence == identify.None && !meantAsJSON {
		return
	}
	f.stray.excused = true
	f.pass.For(syntaxError).InText(f.source, firstLine(f.source, span), say.T(
		"The beginning of this JSON is cut off. Paste it from its opening brace, or put these members between { and }.",
		"这段 JSON 的开头被截掉了。请从左花括号开始粘贴，或把这些成员放在 { 和 } 之间。"))
	f.emit(Piece{Text: f.source.Text[span.From:span.To], Span: f.source.Origin(span), Confidence: confidence})
}

// tail is a run of JSON tokens.
type tail struct {
	// end is after the last sign of a lost beginning: a bracket that closes nothing, or a member
	// that is in no object. It is 0 if there is none.
	end int
	// firstCloser is the first bracket that closes nothing, or 0.
	firstCloser byte
	// stop is where the run ends.
	stop int
}

func followTail(s string, at int) (found tail) {
	depth, inMember := 0, false
	for previous := byte(0); ; {
		at = text.SkipSpace(s, at)
		found.stop = at
		end := tokenEnd(s, at)
		if end == at {
			return found
		}
		c := s[at]
		if depth == 0 && previous != 0 && !mayFollow(previous, c) {
			return found
		}
		switch {
		case c == '{' || c == '[':
			depth++
		case (c == '}' || c == ']') && depth > 0:
			depth--
		case c == '}' || c == ']':
			found.end, found.firstCloser = end, cmp.Or(found.firstCloser, c)
		}
		if depth == 0 {
			if inMember {
				found.end = end
			}
			inMember = c == ':'
		}
		previous, at = c, end
	}
}

// mayFollow reports whether two tokens, known by their first bytes, can be neighbours in one value.
func mayFollow(previous, next byte) bool {
	switch next {
	case '}', ']', ',':
		return true
	case ':':
		return previous == '"' || previous == '\''
	}
	return previous == ',' || previous == ':'
}

// tokenEnd returns where the token of JSON or Python at an offset ends, or the offset if there is none.
func tokenEnd(s string, at int) int {
	if at == len(s) {
		return at
	}
	switch c := s[at]; c {
	case '{', '}', '[', ']', ':', ',':
		return at + 1
	case '"', '\'':
		if end := quoteEnd(s, at+1, c); end > 0 {
			return end
		}
		return at
	}
	for _, word := range []string{"true", "false", "null", "True", "False", "None"} {
		if strings.HasPrefix(s[at:], word) {
			return at + len(word)
		}
	}
	return len(s) - len(strings.TrimLeft(s[at:], "0123456789+-.eE"))
}

// quoteEnd returns the offset after the next quote on the line that is not escaped, or 0.
func quoteEnd(s string, at int, quote byte) int {
	for ; at < len(s) && s[at] != '\n' && s[at] != '\r'; at++ {
		switch s[at] {
		case quote:
			return at + 1
		case '\\':
			at++
		}
	}
	return 0
}

// tailFromMidToken tries a text that was cut within a word or a string. Its first quote then opens
// the next string, or closes the cut one.
func tailFromMidToken(s string, at int) tail {
	afterQuote := quoteEnd(s, at, '"')
	if afterQuote == 0 || strings.ContainsAny(s[at:afterQuote], "{[") {
		return tail{}
	}
	if found := followTail(s, afterQuote-1); found.firstCloser != 0 {
		return found
	}
	if found := followTail(s, afterQuote); found.firstCloser != 0 {
		return found
	}
	return tail{}
}
