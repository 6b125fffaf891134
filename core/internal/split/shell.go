package split

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// shellWords splits one command as a POSIX shell does, keeping each character's place.
func shellWords(source *text.Source, rest text.Span) (words []*text.Source, end int) {
	content := source.Text[:rest.To]
	for at := rest.From; at < rest.To; {
		switch c := content[at]; {
		case c == ' ' || c == '\t':
			at++
		case strings.IndexByte("\\^`", c) >= 0 && continuation(content, at) > at:
			at = continuation(content, at)
		case strings.IndexByte("\r\n|;<>&#", c) >= 0:
			end, _ = text.LineEnd(content, at)
			return words, end
		default:
			var word *text.Source
			word, at = shellWord(source, content, at)
			words = append(words, word)
		}
	}
	return words, rest.To
}

// continuation returns the start of the next line if the mark at an offset ends its own.
func continuation(content string, at int) int {
	end := len(content) - len(strings.TrimLeft(content[at+1:], " \t"))
	if end == len(content) || content[end] != '\n' && content[end] != '\r' {
		return at
	}
	_, next := text.LineEnd(content, end)
	return next
}

var shellEscapes = map[byte]text.Escape{
	'\'': strings.NewReplacer(`'`, `'\''`).Replace,
	'"':  strings.NewReplacer(`"`, `\"`, `\`, `\\`, `$`, `\$`, "`", "\\`").Replace,
	'$':  strings.NewReplacer(`'`, `\'`, `\`, `\\`).Replace,
}

func shellWord(source *text.Source, content string, at int) (*text.Source, int) {
	word := source.Derive(at)
	// quote is the open one, with $ for $'…'. Edits are escaped for the first, if it is the only kind.
	var quote, first byte
	mixed := false
	drop := func(size int, with string) {
		word.Replace(at, at+size, with)
		at += size
	}
	for at < len(content) && (quote != 0 || strings.IndexByte(" \t\r\n|;", content[at]) < 0) {
		c, rest := content[at], content[at+1:]
		switch {
		case quote == 0 && (c == '\'' || c == '"' || c == '$' && strings.HasPrefix(rest, "'")):
			if quote, mixed = c, mixed || first != 0 && first != c; first == 0 {
				first = c
			}
			if c == '$' {
				drop(1, "")
			}
			drop(1, "")
		case quote == c && c != '$' || quote == '$' && c == '\'':
			quote = 0
			drop(1, "")
		case c != '\\' || quote == '\'' || rest == "":
			at++
		case quote == '$':
			if r, _, tail, err := strconv.UnquoteChar(content[at:], '\''); err == nil {
				drop(len(content)-at-len(tail), string(r))
			} else {
				at++
			}
		case continuation(content, at) > at:
			drop(continuation(content, at)-at, "")
		case quote == 0 && rest[0] < 0x80 || strings.IndexByte("\"\\$`", rest[0]) >= 0:
			drop(2, rest[:1])
		default:
			at++
		}
	}
	if mixed {
		first = 0
	}
	return word.Finish(at, shellEscapes[first]), at
}
