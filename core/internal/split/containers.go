package split

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// containerLog reads the lines that docker compose or kubectl prefixed with their container's name.
// Each container's text is read without the prefixes, and without the lines of others that cut into it.
func (s *splitter) containerLog(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	if s.layers == maxLayers {
		return 0, false
	}
	// taken holds how far each container's lines have been read.
	var taken map[string]int
	at := rest.From
	for {
		line, isPrefixed := containerLineAt(content, at)
		if !isPrefixed || line.goesOnUnprefixed(content) {
			return at, at > rest.From
		}
		if at >= taken[line.container] {
			if taken == nil {
				taken = map[string]int{}
			}
			run, end := containerRun(source, content, line)
			taken[line.container] = end
			s.saw(Text)
			s.setting = prose
			s.layer(run)
		}
		at = line.next
	}
}

type containerLine struct {
	container string
	// from is where the line begins, text is what follows its prefix, and next is the next line.
	from, next int
	text       text.Span
}

// containerLineAt reads "name  | text" or "[pod/name/container] text".
func containerLineAt(content string, at int) (containerLine, bool) {
	rest, isPod := strings.CutPrefix(content[at:], "[pod/")
	if rest == "" || !isPod && (rest[0] < 'a' || rest[0] > 'z') {
		return containerLine{}, false
	}
	size := 0
	for size < len(rest) && isContainerNameByte(rest[size]) {
		size++
	}
	mark := "|"
	if isPod {
		mark = "]"
	}
	after, isPrefixed := strings.CutPrefix(strings.TrimLeft(rest[size:], " "), mark)
	if !isPrefixed || after != "" && !text.IsSpace(after[0]) {
		return containerLine{}, false
	}
	from := len(content) - len(withoutDockerTime(strings.TrimPrefix(after, " ")))
	end, next := text.LineEnd(content, from)
	return containerLine{container: rest[:size], from: at, next: next, text: text.Span{From: from, To: end}}, true
}

func isContainerNameByte(c byte) bool {
	return 'a' <= c && c <= 'z' || text.IsDigit(c) || c == '-' || c == '_' || c == '.' || c == '/'
}

// withoutDockerTime drops the time that --timestamps adds.
func withoutDockerTime(s string) string {
	const model = "2006-01-02T15:04:05.000000000Z "
	if len(s) >= len(model) && s[len(model)-1] == ' ' && sharedPrefix(model, s[:len(model)]) == len(model) {
		return s[len(model):]
	}
	return s
}

// goesOnUnprefixed reports whether the line opens a value whose further lines have no prefix. The
// prefix is then a logger's, which writes it once for each record.
func (l containerLine) goesOnUnprefixed(content string) bool {
	if l.next == len(content) || !text.IsSpace(content[l.next]) && content[l.next] != '"' {
		return false
	}
	return nesting(content[l.text.From:l.text.To]) > 0
}

// containerRun derives a container's text from a line on, and returns where it ends. The run goes
// on past the lines of other containers while a value or a stream is open.
func containerRun(source *text.Source, content string, first containerLine) (*text.Source, int) {
	// Giving up after so many lines of others keeps the cost linear.
	const mostInterleaved = 100
	run, last := source.Derive(first.text.From), first
	depth, streaming, skipped, interleaved := 0, false, 0, false
	for line, isPrefixed := first, true; isPrefixed; line, isPrefixed = containerLineAt(content, line.next) {
		if line.container != first.container {
			skipped++
			if depth == 0 && !streaming || skipped > mostInterleaved {
				break
			}
			continue
		}
		if line.goesOnUnprefixed(content) {
			break
		}
		if line.from > first.from {
			run.Replace(last.next, line.text.From, "")
		}
		if own := content[line.text.From:line.text.To]; own != "" {
			depth, streaming = max(depth+nesting(own), 0), isStreamField(own)
		}
		interleaved = interleaved || skipped > 0
		last, skipped = line, 0
	}
	if interleaved {
		// An edit across the gap would delete the other containers' lines.
		return run.Finish(last.text.To, nil), last.next
	}
	return run.Finish(last.text.To, escapeLineBreaks(cmp.Or(content[first.text.To:first.next], "\n"), content[first.from:first.text.From])), last.next
}
