package split

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// fetchCall reads what a browser's "Copy as fetch" gives: a call whose address and options are JSON.
func (s *splitter) fetchCall(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	arguments, isCall := strings.CutPrefix(strings.TrimPrefix(content[rest.From:], "await "), `fetch("`)
	if !isCall {
		return 0, false
	}
	parser := tree.Borrow()
	defer parser.Return()
	address, failure := parser.Parse(source, text.Span{From: rest.To - len(arguments) - len(`"`), To: rest.To})
	if failure != nil || !strings.HasPrefix(content[address.Span().To:], ",") {
		return 0, false
	}
	head := &Head{Command: true, Target: address.Str(), Span: rule.SpanOf(address)}
	options, _ := parser.Parse(source, text.Span{From: address.Span().To + len(","), To: rest.To})
	if options.Kind() != tree.Object {
		return 0, false
	}
	head.Verb = strings.ToUpper(cmp.Or(options.Get("method").Str(), "GET"))
	for name, value := range options.Get("headers").Members() {
		head.addString(name, value)
	}
	body := &text.Source{}
	if sent := options.Get("body"); sent.Kind() == tree.String {
		body = stringSource(sent)
		head.imply("Content-Type", "text/plain")
	}
	s.saw(Fetch)
	if s.announce(head, body.Text) {
		s.wholeBody(head, body)
	}
	return rest.To - len(strings.TrimLeft(content[options.Span().To:], "); ")), true
}
