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
	if verbose || strings.Contains(content, meterTitle) {
		source = s.withoutCurlsOwnText(source, all, verbose)
		all = text.All(source.Text)
	}
	return source, all
}

const meterTitle = "% Received % Xferd"

func (s *splitter) withoutCurlsOwnText(source *text.Source, all text.Span, verbose bool) *text.Source {
	quiet := source.Derive(all.From)
	for at := all.From; at < all.To; {
		kept, next := trafficInLine(source.Text, at, verbose)
		if kept.From > at {
			quiet.Replace(at, kept.From, "")
		}
		if kept.To < next {
			quiet.Replace(kept.To, next, "")
		}
		if kept.From > at || kept.To < next {
			s.saw(CurlOutput)
			s.noteStrayText(source, text.Span{From: at, To: all.To})
		}
		at = next
	}
	return quiet.Finish(all.To, text.Verbatim)
}

// trafficInLine returns the part of a line that is not curl's own, and where to read on.
func trafficInLine(content string, at int, verbose bool) (kept text.Span, next int) {
	const closing = "* Connection #"
	end, next := text.LineEnd(content, at)
	line := strings.TrimRight(content[at:end], " \t")
	kept = text.Span{From: at, To: next}
	switch meter := meterLength(line); {
	case meter == len(line) && meter > 0, isCommentary(line, verbose):
		return text.Span{From: next, To: next}, next
	case meter > 0:
		return text.Span{From: at + meter, To: at + meter}, at + meter
	case verbose && (line == ">" || line == "<" || strings.HasPrefix(line, "> ") || strings.HasPrefix(line, "< ")):
		kept.From += min(len("> "), len(line))
	case verbose && strings.Contains(line, closing):
		return text.Span{From: at, To: at + strings.LastIndex(line, closing)}, next
	}
	// The meter redraws itself after a bare CR, in the middle of whatever was being written.
	if content[end:next] == "\r" && meterLength(content[next:]) > 0 {
		kept.To = end
	}
	return kept, next
}

func isCommentary(line string, verbose bool) bool {
	return strings.Contains(line, meterTitle) || strings.HasPrefix(strings.TrimLeft(line, " "), "Dload ") ||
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
