package split

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// commandWords splits a command, which may be for a POSIX shell or, with carets, for cmd.exe.
func commandWords(source *text.Source, rest text.Span) ([]*text.Source, int) {
	content := source.Text[:rest.To]
	end, next := text.LineEnd(content, rest.From)
	if !strings.Contains(content[rest.From:end], `^"`) {
		return shellWords(source, rest)
	}
	for next < rest.To && (content[end-1] == '^' || text.IsSpace(content[end-1]) && content[text.SkipSpaceBack(content, end)-1] == '^') {
		end, next = text.LineEnd(content, next)
	}
	plain := withoutEscapes(source, text.Span{From: rest.From, To: end}, '^', "")
	words, _ := shellWords(plain, text.All(plain.Text))
	return words, end
}

// withoutEscapes drops the mark with which Windows escapes a character: one of only, or any.
func withoutEscapes(source *text.Source, within text.Span, mark byte, only string) *text.Source {
	content := source.Text[:within.To]
	plain := source.Derive(within.From)
	for at := within.From; at+1 < within.To; at++ {
		switch {
		case content[at] != mark || only != "" && strings.IndexByte(only, content[at+1]) < 0:
		case continuation(content, at) > at:
			plain.Replace(at, continuation(content, at), "")
		default:
			_, size := utf8.DecodeRuneInString(content[at+1:])
			plain.Replace(at, at+1+size, content[at+1:][:size])
			at += size
		}
	}
	return plain.Finish(within.To, func(s string) string {
		var escaped strings.Builder
		for i := range len(s) {
			if strings.IndexByte(cmp.Or(only, "\"\\^&|<>%{}[]"), s[i]) >= 0 {
				escaped.WriteByte(mark)
			}
			escaped.WriteByte(s[i])
		}
		return escaped.String()
	})
}

// promptLength returns the size of the prompt that a shell shows before a continued line, or 0.
func promptLength(line string) int {
	for _, prompt := range []string{"> ", ">> ", "quote> ", "dquote> "} {
		if strings.HasPrefix(line, prompt) {
			return len(prompt)
		}
	}
	return 0
}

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
	return next + promptLength(content[next:])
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
		case c == '\n' && promptLength(rest) > 0:
			at++
			drop(promptLength(rest), "")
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
