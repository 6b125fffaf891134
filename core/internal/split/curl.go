package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// afterProgram returns the offset after a program's name, if a line runs it after at most a prompt.
func afterProgram(s, program string) (int, bool) {
	const longestPrompt = 120
	end := text.IndexEither(s[:min(len(s), longestPrompt)], 0, '\n', '{')
	prompt, rest, found := strings.Cut(s[:end], program)
	if !found {
		return 0, false
	}
	rest = strings.TrimPrefix(rest, ".exe")
	mark := strings.TrimRight(prompt, " ")
	prompted := mark == "" || mark != "#" && strings.ContainsAny(mark[len(mark)-1:], "$%>#") || strings.HasSuffix(mark, "❯")
	return end - len(rest), prompted && strings.HasPrefix(rest, " ") && !strings.Contains(prompt, "\r")
}

// curlArguments returns the offset after the word curl, if a line is a curl command.
func curlArguments(s string) (int, bool) {
	at, runs := afterProgram(s, "curl")
	if !runs {
		return 0, false
	}
	// An option, a quote or an address follows; a plain word is prose about curl.
	first := strings.TrimLeft(s[at:], " ")
	if end := strings.IndexAny(first, " \t\r\n:/"); end >= 0 {
		first = first[:end+1]
	}
	return at, first != "" && strings.IndexByte("-'\"$\\^`", first[0]) >= 0 || strings.ContainsAny(first, ":/")
}

func isCurlCommand(s string) bool {
	_, isCommand := curlArguments(s)
	return isCommand
}

// curlCommand reads a curl command line as a request.
func (s *splitter) curlCommand(source *text.Source, rest text.Span) (int, bool) {
	skip, isCommand := curlArguments(source.Text[rest.From:rest.To])
	if !isCommand {
		return 0, false
	}
	arguments := text.Span{From: rest.From + skip, To: rest.To}
	head := &Head{Command: true, Span: source.Origin(text.Span{From: rest.From, To: arguments.From})}
	if s.layers == 0 {
		head.NewHeader = HeaderSlot{head.Span.To, ` -H "%s: %s"`}
	}
	body, end := readCommand(head, source, arguments)
	s.saw(CurlCommand)
	switch {
	case !s.announce(head, body.Text):
	case body.Text == "@-" || strings.HasPrefix(body.Text, catHereDocument):
		if mark := strings.Index(source.Text[arguments.From:end], "<<"); mark >= 0 {
			end = s.hereDocument(head, source, text.Span{From: arguments.From + mark, To: rest.To})
		}
	case strings.HasPrefix(body.Text, `{\"`) && strings.HasSuffix(source.Text[:arguments.From], ".exe"):
		s.wholeBody(head, withoutEscapes(body.Source, text.All(body.Text), '\\', `"`))
	case isUnseen(body.Text):
	case body.expands:
		s.wholeBody(head, s.withoutExpansions(body.Source))
	default:
		s.wholeBody(head, body.Source)
	}
	return end, true
}

// curlFailure reads the line that a terminal shows in place of a response when the call failed.
func (s *splitter) curlFailure(source *text.Source, rest text.Span) (int, bool) {
	// Without -i, the body of Starlette's 500 is all that shows of it.
	const serverError = "Internal Server Error"
	content := source.Text[rest.From:rest.To]
	isAwaited := s.awaited != nil && s.awaited.Section == s.markdown.section
	if !isAwaited || !strings.HasPrefix(content, "curl: (") && !strings.HasPrefix(content, serverError) {
		return 0, false
	}
	line := firstLine(source, rest)
	failure := source.Text[line.From:line.To]
	if strings.HasPrefix(failure, serverError) {
		// The shell's prompt follows on the same line, and may hold the next command.
		failure, line.To = serverError, line.From+len(serverError)
	}
	s.announce(&Head{Span: source.Origin(line), Failure: failure, Unanswered: true}, "")
	return line.To, true
}

// isUnseen reports whether a command's body only names a file or a variable.
func isUnseen(body string) bool { return strings.HasPrefix(body, "@") || strings.HasPrefix(body, "$") }

// readCommand reads the arguments, which may be for a POSIX shell or, with carets, for cmd.exe.
func readCommand(head *Head, source *text.Source, arguments text.Span) (body word, end int) {
	content := source.Text[:arguments.To]
	end, next := text.LineEnd(content, arguments.From)
	if !strings.Contains(content[arguments.From:end], `^"`) {
		words := shell{source: source, content: content, at: arguments.From}
		body = readOptions(head, &words)
		end, _ = text.LineEnd(content, words.at)
		return body, end
	}
	for next < arguments.To && content[text.SkipSpaceBack(content, end)-1] == '^' {
		end, next = text.LineEnd(content, next)
	}
	plain := withoutEscapes(source, text.Span{From: arguments.From, To: end}, '^', "")
	return readOptions(head, &shell{source: plain, content: plain.Text}), end
}

const catHereDocument = "$(cat <<"

// hereDocument reads the body on the lines after the << at the start of rest.
func (s *splitter) hereDocument(head *Head, source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	lineEnd, from := text.LineEnd(content, rest.From)
	delimiter, _, _ := strings.Cut(strings.TrimLeft(content[rest.From:lineEnd], "<- "), " ")
	// A quoted delimiter turns expansions off.
	if delimiter == "" || strings.ContainsAny(delimiter, `'"\`) {
		return s.body(head, source, text.Span{From: from, To: rest.To})
	}
	to := from
	for to < rest.To && !isCurlCommand(content[to:]) {
		end, next := text.LineEnd(content, to)
		if strings.TrimLeft(content[to:end], "> \t") == delimiter {
			break
		}
		to = next
	}
	body := s.withoutExpansions(source.Derive(from).Finish(to, text.Verbatim))
	s.body(head, body, text.All(body.Text))
	return to
}
