package split

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// curl --trace-ascii dumps the bytes in blocks, each a title and rows like "0040: text". A row ends
// after 64 bytes or at a CRLF, and shows every byte outside printable ASCII as a dot.

const firstTraceTitle, crlf = "=> Send header, ", "\r\n"

func isTrace(content string) bool {
	title := strings.Index(content, firstTraceTitle)
	if title < 0 {
		return false
	}
	_, next := text.LineEnd(content, title)
	_, _, isRow := traceRow(content, next)
	return isRow
}

// tracer turns the blocks back into raw HTTP.
type tracer struct {
	out     *text.Builder
	content string
	// size is that of the block in hand, and is 0 in one that is not HTTP.
	size   int
	isBody bool
	// inString and escaping follow the JSON of a body, to tell its dots from line feeds.
	inString, escaping bool
	previous           byte
}

func withoutTrace(source *text.Source, all text.Span) *text.Source {
	t := tracer{out: source.Derive(all.From), content: source.Text[:all.To]}
	// kept is where the text that is neither kept nor dropped yet begins. Between two blocks, that
	// is curl's commentary, or its own copy of the body.
	kept := all.From + strings.LastIndexAny(t.content[all.From:strings.Index(t.content, firstTraceTitle)], crlf) + 1
	for at := kept; at < all.To; {
		end, next := text.LineEnd(t.content, at)
		if offset, from, isRow := traceRow(t.content, at); !isRow {
			t.title(t.content[at:end], kept)
		} else if t.size > 0 {
			t.out.Replace(kept, from, "")
			t.row(offset, text.Span{From: from, To: end}, next)
			kept = next
		}
		at = next
	}
	return t.out.Finish(kept, nil)
}

func (t *tracer) title(line string, kept int) {
	wasBody := t.isBody
	t.size = 0
	for _, kind := range []string{"=> Send header, ", "<= Recv header, ", "=> Send data, ", "<= Recv data, "} {
		if _, size, found := strings.Cut(line, kind); found {
			size, _, _ = strings.Cut(size, " ")
			t.size, _ = strconv.Atoi(size)
			t.isBody = strings.Contains(kind, "data")
		}
	}
	if wasBody && !t.isBody {
		t.out.Replace(kept, kept, "\n")
		t.inString, t.escaping = false, false
	}
}

// traceRow returns a row's offset in its block, and where its text begins.
func traceRow(content string, at int) (offset, from int, isRow bool) {
	digits, rest, found := strings.Cut(content[at:min(at+10, len(content))], ":")
	number, err := strconv.ParseUint(digits, 16, 31)
	from = at + len(digits) + len(":")
	if strings.HasPrefix(rest, " ") {
		from++
	}
	return int(number), from, found && len(digits) >= 4 && err == nil
}

func (t *tracer) row(offset int, row text.Span, next int) {
	const width = 64
	// Copying adds or drops spaces at a row's end, so the offsets say how many it has.
	row.To = row.From + len(strings.TrimRight(t.content[row.From:row.To], " "))
	following, followingFrom, isRow := traceRow(t.content, next)
	if !isRow {
		following, followingFrom = t.size, len(t.content)
	}
	lacking := min(following-offset-(row.To-row.From), width)
	for at := row.From; t.isBody && at < row.To; at++ {
		after := t.content[at+1 : row.To]
		if after == "" && lacking == 0 {
			after = t.content[followingFrom:]
		}
		if t.isLineFeed(t.content[at], after) {
			t.out.Replace(at, at+1, "\n")
		}
	}
	ending := strings.Repeat(" ", max(lacking, 0))
	mayBeFull := following-offset == width && (lacking > len(crlf) || t.inString)
	if lacking >= len(crlf) && !mayBeFull {
		ending = ending[len(crlf):] + crlf
	}
	t.out.Replace(row.To, next, ending)
}

// isLineFeed reports whether a byte is a dot that neither a string nor a number can hold. It must
// be called for each byte in order.
func (t *tracer) isLineFeed(c byte, after string) bool {
	escaped, afterDigit := t.escaping, text.IsDigit(t.previous)
	t.escaping, t.previous = t.inString && c == '\\' && !escaped, c
	if c == '"' && !escaped {
		t.inString = !t.inString
	}
	isDecimalPoint := afterDigit && after != "" && text.IsDigit(after[0])
	return c == '.' && !t.inString && !isDecimalPoint
}
