package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// withoutNoise takes out what a terminal adds to traffic: colours, curl's progress meter, and the
// commentary and prefixes of curl -v. What is left is raw HTTP.
func (s *splitter) withoutNoise(source *text.Source, all text.Span) (*text.Source, text.Span) {
	if first := strings.IndexByte(source.Text, escapeCharacter); first >= 0 {
		s.noteStrayText(source, text.Span{From: first, To: all.To})
		source = withoutColours(source, all)
		all = text.All(source.Text)
	}
	content := source.Text
	if isTrace(content[all.From:]) {
		s.saw(CurlTrace)
		s.noteStrayText(source, all)
		source = withoutTrace(source, all)
		return source, text.All(source.Text)
	}
	verbose := strings.Contains(content, "< HTTP/") || strings.Contains(content, "> POST /") || strings.Contains(content, "> GET /")
	if !verbose && !strings.Contains(content, "% Received % Xferd") {
		return source, all
	}
	quiet := source.Derive(all.From)
	for at := all.From; at < all.To; {
		end, next := text.LineEnd(content, at)
		line := strings.TrimRight(content[at:end], " \t")
		keep, noise := text.Span{From: at, To: next}, true
		switch meter := meterLength(line); {
		case meter == len(line) && meter > 0, isCommentary(line, verbose):
			keep.From = next
		case meter > 0:
			keep, next = text.Span{From: at + meter, To: at + meter}, at+meter
		case verbose && (line == ">" || line == "<" || strings.HasPrefix(line, "> ") || strings.HasPrefix(line, "< ")):
			keep.From = at + min(2, len(line))
		case verbose && strings.Contains(line, "* Connection #"):
			keep.To = at + strings.LastIndex(line, "* Connection #")
		default:
			noise = false
		}
		// The meter redraws itself after a bare CR, in the middle of whatever was being written.
		if keep.To == next && next == end+1 && content[end] == '\r' && keep.From <= end && meterLength(content[next:]) > 0 {
			keep.To = end
		}
		if keep.From > at {
			quiet.Replace(at, keep.From, "")
		}
		if keep.To < next {
			quiet.Replace(keep.To, next, "")
		}
		if noise {
			s.saw(CurlOutput)
			s.noteStrayText(source, text.Span{From: at, To: all.To})
		}
		at = next
	}
	source = quiet.Finish(all.To, text.Verbatim)
	return source, text.All(source.Text)
}

func isCommentary(line string, verbose bool) bool {
	return strings.Contains(line, "% Received % Xferd") || strings.HasPrefix(strings.TrimLeft(line, " "), "Dload ") ||
		verbose && (strings.HasPrefix(line, "* ") || strings.HasSuffix(line, " bytes data]") && len(line) < 40)
}

// meterLength returns the length of the progress meter's row that s begins with, or 0. A row is
// eight figures, three times and the current speed, which the next output follows at once.
func meterLength(s string) int {
	const figures, columns = 8, 12
	at := 0
	for column := range columns {
		rest := strings.TrimLeft(s[at:], " ")
		allowed := "0123456789.kMGT"
		if column >= figures && column < columns-1 {
			allowed = "0123456789:-"
		} else if column == columns-1 {
			allowed = "0123456789.kM"
		}
		after := strings.TrimLeft(rest, allowed)
		if len(after) == len(rest) || column < columns-1 && !strings.HasPrefix(after, " ") {
			return 0
		}
		at = len(s) - len(after)
	}
	return at
}
