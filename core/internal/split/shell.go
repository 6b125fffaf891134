package split

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// shell splits one command as a POSIX shell does, keeping each character's place.
type shell struct {
	source  *text.Source
	content string
	at      int
}

// word is one argument, without its quotes. Its Source is nil after the last one.
type word struct {
	*text.Source
	// expands is set if the shell would fill in a variable or a command's output.
	expands bool
}

func (sh *shell) next() word {
	for sh.at < len(sh.content) {
		switch c := sh.content[sh.at]; {
		case c == ' ' || c == '\t':
			sh.at++
		case strings.IndexByte("\\^`", c) >= 0 && continuation(sh.content, sh.at) > sh.at:
			sh.at = continuation(sh.content, sh.at)
		case strings.IndexByte("\r\n|;<>&#", c) >= 0:
			return word{}
		default:
			return sh.word()
		}
	}
	return word{}
}

// word reads the one in hand twice. Measuring it first spares a long one the garbage of growing.
func (sh *shell) word() word {
	measured := wordReader{content: sh.content, at: sh.at}
	measured.read()
	w := wordReader{content: sh.content, at: sh.at, out: sh.source.Derive(sh.at).Reserve(measured.at-sh.at, measured.replacements)}
	w.read()
	sh.at = w.at
	if w.mixed {
		return word{w.out.Finish(w.at, nil), w.expands}
	}
	return word{w.out.Finish(w.at, shellEscapes[w.first]), w.expands}
}

// quoting is a kind of quotes, named by the character that opens it.
type quoting byte

const (
	unquoted     quoting = 0
	singleQuoted quoting = '\''
	doubleQuoted quoting = '"'
	// dollarQuoted is $'…', which has the escapes of C.
	dollarQuoted quoting = '$'
)

var shellEscapes = map[quoting]text.Escape{
	singleQuoted: strings.NewReplacer(`'`, `'\''`).Replace,
	doubleQuoted: strings.NewReplacer(`"`, `\"`, `\`, `\\`, `$`, `\$`, "`", "\\`").Replace,
	dollarQuoted: strings.NewReplacer(`'`, `\'`, `\`, `\\`).Replace,
}

type wordReader struct {
	content string
	at      int
	// out is nil while the word is only measured.
	out          *text.Builder
	replacements int
	// Edits are escaped for the first kind of quotes, and are refused if kinds are mixed.
	open, first    quoting
	mixed, expands bool
}

func (w *wordReader) read() {
	for w.at < len(w.content) && (w.open != unquoted || strings.IndexByte(" \t\r\n|;", w.content[w.at]) < 0) {
		switch rest := w.content[w.at:]; rest[0] {
		case '\'', '"':
			w.quote(quoting(rest[0]))
		case '$':
			w.dollar(rest)
		case '`':
			w.backtick(rest)
		case '\\':
			w.backslash(rest)
		case '\n':
			w.at++
			w.replace(promptLength(rest[1:]), "")
		default:
			w.at++
		}
	}
}

func (w *wordReader) replace(size int, with string) {
	if size == 0 {
		return
	}
	if w.out != nil {
		w.out.Replace(w.at, w.at+size, with)
	}
	w.at += size
	w.replacements++
}

func (w *wordReader) quote(kind quoting) {
	switch {
	case w.open == unquoted:
		w.openQuotes(kind, 1)
	case w.open == kind, w.open == dollarQuoted && kind == singleQuoted:
		w.open = unquoted
		w.replace(1, "")
	default:
		w.at++
	}
}

func (w *wordReader) openQuotes(kind quoting, size int) {
	w.open, w.first = kind, cmp.Or(w.first, kind)
	w.mixed = w.mixed || kind != w.first
	w.replace(size, "")
}

func (w *wordReader) dollar(rest string) {
	switch {
	case w.open == unquoted && strings.HasPrefix(rest, "$'"):
		w.openQuotes(dollarQuoted, len("$'"))
	case w.open == singleQuoted, w.open == dollarQuoted, strings.HasPrefix(rest, catHereDocument):
		w.at++
	default:
		size := expansionLength(rest)
		w.expands = w.expands || size > 0
		w.at += max(size, 1)
	}
}

// backtick reads the older form of $(…). Before a quote it is rather PowerShell's escape.
func (w *wordReader) backtick(rest string) {
	end := quoteEnd(rest[:min(len(rest), longestExpansion)], 1, '`')
	if end == 0 || w.open == singleQuoted || w.open == dollarQuoted || rest[1] == '"' {
		w.at++
		return
	}
	w.expands = true
	w.replace(end, someCommand)
}

func (w *wordReader) backslash(rest string) {
	switch {
	case w.open == singleQuoted || len(rest) == 1:
		w.at++
	case w.open == dollarQuoted:
		if decoded, size := cEscape(rest); size > 0 {
			w.replace(size, decoded)
		} else {
			w.at++
		}
	case continuation(w.content, w.at) > w.at:
		w.replace(continuation(w.content, w.at)-w.at, "")
	case w.open == unquoted && rest[1] < utf8.RuneSelf, strings.IndexByte("\"\\$`", rest[1]) >= 0:
		w.replace(2, rest[1:2])
	default:
		w.at++
	}
}

// cEscape decodes the escape that s begins with, and returns its size, or 0. \x and octal give a byte.
func cEscape(s string) (decoded string, size int) {
	char, isCharacter, tail, err := strconv.UnquoteChar(s, '\'')
	switch {
	case err != nil:
		return "", 0
	case isCharacter:
		return string(char), len(s) - len(tail)
	}
	return string([]byte{byte(char)}), len(s) - len(tail)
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

// withoutEscapes drops the mark with which Windows escapes a character: one of only, or any.
func withoutEscapes(source *text.Source, within text.Span, mark byte, only string) *text.Source {
	content := source.Text[:within.To]
	plain := source.Derive(within.From).Reserve(within.To-within.From, strings.Count(content[within.From:], string(mark)))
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
