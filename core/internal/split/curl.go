package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// curlArguments returns the offset after the word curl on a command line, or -1.
func curlArguments(s string) int {
	const longestPrompt = 120
	end, _ := text.LineEnd(s[:min(len(s), longestPrompt)], 0)
	prompt, rest, found := strings.Cut(s[:end], "curl")
	rest = strings.TrimPrefix(rest, ".exe")
	mark := strings.TrimRight(prompt, " ")
	prompted := mark == "" || mark != "#" && strings.ContainsAny(mark[len(mark)-1:], "$%>#") || strings.HasSuffix(mark, "❯")
	if !found || !prompted || !strings.HasPrefix(rest, " ") || strings.Contains(prompt, "{") {
		return -1
	}
	if first := strings.TrimLeft(rest, " "); first == "" || !strings.ContainsAny(first[:1], `-'"$\`) && !strings.ContainsAny(strings.Fields(first + " .")[0], ":/") {
		return -1
	}
	return end - len(rest)
}

// curlCommand reads a curl command line as a request.
func (s *splitter) curlCommand(source *text.Source, rest text.Span) (int, bool) {
	skip := curlArguments(source.Text[rest.From:rest.To])
	if skip < 0 {
		return 0, false
	}
	arguments := text.Span{From: rest.From + skip, To: rest.To}
	words, end := commandWords(source, arguments)
	head := &Head{Command: true, Span: source.Origin(text.Span{From: rest.From, To: arguments.From})}
	body := readOptions(head, words)
	if body == nil {
		body = &text.Source{}
	}
	s.saw(CurlCommand)
	switch {
	case !s.announce(head, body.Text):
	case body.Text == "@-" || strings.HasPrefix(body.Text, "$(cat <<"):
		// The body is a here-document, on the lines after the mark.
		if mark := strings.Index(source.Text[arguments.From:end], "<<"); mark >= 0 {
			_, next := text.LineEnd(source.Text[:rest.To], arguments.From+mark)
			end = s.body(head, source, text.Span{From: next, To: rest.To})
		}
	case strings.HasPrefix(body.Text, `{\"`) && strings.HasSuffix(source.Text[:arguments.From], ".exe"):
		s.wholeBody(head, withoutEscapes(body, text.All(body.Text), '\\', `"`))
	case !strings.HasPrefix(body.Text, "@") && !strings.HasPrefix(body.Text, "$"):
		s.wholeBody(head, body)
	}
	return end, true
}

// The options that take a value. Short ones may end a cluster, as in -sX POST.
const shortWithValue = "XHdoAubcmeEwxFT"

var longOptions = map[string]byte{
	"--request": 'X', "--header": 'H', "--url": 'U', "--json": 'J',
	"--data": 'd', "--data-raw": 'd', "--data-binary": 'd', "--data-ascii": 'd',
	"--output": 'o', "--user": 'o', "--user-agent": 'o', "--cookie": 'o', "--max-time": 'o', "--cacert": 'o', "--cert": 'o',
	"--key": 'o', "--proxy": 'o', "--resolve": 'o', "--connect-timeout": 'o', "--write-out": 'o', "--oauth2-bearer": 'o', "--retry": 'o',
}

// readOptions fills in the request that curl would send, and returns its body, or nil.
func readOptions(head *Head, words []*text.Source) (body *text.Source) {
	contentType := "application/x-www-form-urlencoded"
	for i := 0; i < len(words); i++ {
		value := words[i]
		option, attached := optionOf(value.Text)
		if attached > 0 {
			value = value.Derive(attached).Finish(len(value.Text), text.Verbatim)
		} else if option != 0 && i+1 < len(words) {
			i++
			value = words[i]
		}
		switch {
		case option == 'X':
			head.Verb = strings.ToUpper(value.Text)
		case option == 'H':
			if h, ok := header(value, text.All(value.Text)); ok {
				head.Headers = append(head.Headers, h)
			}
		case option == 'J':
			body, contentType = value, "application/json"
		case option == 'd':
			body = value
		case option == 'U' || option == 0 && head.Target == "" && !strings.HasPrefix(value.Text, "-"):
			head.Target, head.Span = value.Text, value.Origin(text.All(value.Text))
		}
	}
	if body != nil && head.Get("Content-Type") == nil {
		head.Headers = append(head.Headers, Header{"Content-Type", contentType, head.Span})
	}
	if head.Verb == "" && body != nil {
		head.Verb = "POST"
	} else if head.Verb == "" {
		head.Verb = "GET"
	}
	return body
}

// optionOf returns the option that a word is, if it takes a value, and where in the word that begins.
func optionOf(word string) (option byte, attached int) {
	if strings.HasPrefix(word, "--") {
		return longOptions[word], 0
	}
	i := strings.IndexAny(word, shortWithValue)
	switch {
	case i < 0 || word[0] != '-':
		return 0, 0
	case i+1 < len(word):
		return word[i], i + 1
	}
	return word[i], 0
}
