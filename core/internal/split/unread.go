package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/sdkerror"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/unread"
)

// The pastes that are about A2A but hold no document that can be read.

const (
	sdkErrorText = "a2a.client.errors.A2AClientTimeoutError: Client Request timed out\n"
	goStructText = "{ID:T-1 ContextID:C-1 Status:{Message:<nil> State:TASK_STATE_WORKING}}\n"
)

var unreadFormat = rule.Declare(rule.Rule{
	ID: "unread-format", Severity: rule.Error, Firm: true,
	Title: say.T("A format that is not read", "无法读取的格式"),
	Why: say.T("YAML, Go's fmt output, gzip, notebooks, Postman and Insomnia exports, source code and wrapped lines are not checked. The message says how to get JSON from each.",
		"YAML、Go 的 fmt 输出、gzip、笔记本、Postman 和 Insomnia 的导出文件、源代码以及被折行的文本都不会被检查。消息会说明如何从中得到 JSON。"),
	Bad: rule.Show("messageId: M-1\nrole: ROLE_USER\nparts:\n  - text: Hello\n"), Good: rule.Show(rule.ValidMessage),
})

var unreadValueInLog = rule.Declare(rule.Rule{
	ID: "unread-value", Severity: rule.Warning,
	Title: say.T("A value was not checked", "有值未被检查"),
	Why:   say.T("Beside its documents, the log has an A2A value in a form that is not read, so the verdict does not cover it.", "除了已读取的文档，日志中还有一个无法读取的 A2A 值，检查结论不涵盖它。"),
	Bad:   rule.Show("sent " + rule.ValidMessage + "\ngot " + goStructText), Good: rule.Show("sent " + rule.ValidMessage),
})

var sdkError = rule.Declare(rule.Rule{
	ID: "sdk-error", Severity: rule.Error, Firm: true,
	Title: say.T("An SDK's error text", "SDK 的报错文本"),
	Why: say.T("The text is an error of an official SDK, with no document to check. The message says what it means, which side to look at and what to paste next.",
		"这段文本是官方 SDK 的报错，其中没有可检查的文档。消息会说明其含义、应查看哪一侧，以及接下来粘贴什么。"),
	Bad: rule.Show(sdkErrorText), Good: rule.Show(rule.ValidMessage),
})

var sdkErrorInLog = rule.Declare(rule.Rule{
	ID: "sdk-error-in-log", Severity: rule.Info,
	Title: say.T("An SDK's error in the log", "日志中有 SDK 的报错"),
	Why:   say.T("Beside its documents, the log has an error of an official SDK. The message says what it means.", "除了文档，日志中还有官方 SDK 的报错。消息会说明其含义。"),
	Bad:   rule.Show("sent " + rule.ValidMessage + "\n" + sdkErrorText), Good: rule.Show("sent " + rule.ValidMessage),
})

// unreadText names a paste in a format that is not read, and reports whether it is one.
func (s *splitter) unreadText(source *text.Source) bool {
	format, found := unread.Whole(source.Text)
	if !found || isTrace(source.Text) {
		return false
	}
	s.refuseUnread(unreadFormat, source, format.Span, format.Message)
	return true
}

// unreadValue is unreadText for a paste that is one JSON value.
func (s *splitter) unreadValue(v tree.Value) bool {
	if message, found := unread.JSON(v); found {
		s.refuseUnread(unreadFormat, v.Source(), text.Span{From: v.Span().From, To: v.Span().From + 1}, message)
		return true
	}
	// The Inspector and other tools wrap an error's text in JSON of their own.
	for _, wrapped := range []tree.Value{v, v.Get("error"), v.Get("detail"), v.Get("message")} {
		if wrapped.Kind() != tree.String || s.options.Typed || holdsDocument(v, wrapped) {
			continue
		}
		content := stringSource(wrapped)
		if explanation, found := sdkerror.Explain(content.Text); found {
			s.refuseUnread(sdkError, content, explanation.Span, explanation.Message)
			return true
		}
	}
	return false
}

func holdsDocument(v, message tree.Value) bool {
	t, _ := identify.Type(v)
	// The raw text mostly tells, which spares decoding a long one.
	return t != nil || strings.Contains(message.Raw(), `{\"`) || strings.Contains(message.Str(), `{"`)
}

// refuseUnread leaves the confidence at None, so that such a file in a folder is skipped.
//
//go:noinline
func (s *splitter) refuseUnread(r *rule.Rule, source *text.Source, span text.Span, message say.Text) {
	s.saw(Text)
	s.refuse(r, source, span, message, identify.None)
}

// skipGoStruct passes over the line of a value that Go's fmt printed.
func (s *splitter) skipGoStruct(source *text.Source, rest text.Span) (int, bool) {
	if s.setting == wire || !unread.IsGoStruct(source.Text[rest.From:rest.To]) {
		return 0, false
	}
	end, _ := text.LineEnd(source.Text[:rest.To], rest.From)
	if s.printouts.goStruct.To == 0 {
		s.printouts.goStruct = source.Origin(text.Span{From: rest.From, To: end})
	}
	return end, true
}

// explainErrorText follows the search for documents. It says what an SDK's error in the paste
// means, and names what was passed over because it cannot be read.
func (s *splitter) explainErrorText(source *text.Source) {
	if s.pieces+s.heads > 0 {
		s.explainBesideDocuments(source)
		return
	}
	explanation, isError := sdkerror.Explain(source.Text)
	code, isCode := unread.SourceCode(source.Text)
	switch {
	case isError && s.mayShowError(source):
		s.refuseUnread(sdkError, source, explanation.Span, explanation.Message)
	case s.printouts.goStruct.To > 0:
		s.refuseUnread(unreadFormat, &text.Source{Text: source.Paste()}, s.printouts.goStruct, unread.GoStruct)
	case isCode:
		s.refuseUnread(unreadFormat, source, code.Span, code.Message)
	}
}

func (s *splitter) explainBesideDocuments(source *text.Source) {
	if s.form != Text && s.form != Printout || s.pieces == 0 {
		return
	}
	last := s.pieces - 1
	if s.printouts.goStruct.To > 0 {
		s.pass.For(unreadValueInLog).AtPlace(rule.Place{Span: s.printouts.goStruct, Document: last}, unread.GoStruct)
	}
	explanation, found := sdkerror.ExplainInLog(source.Text)
	if found && s.mayShowError(source) {
		s.pass.For(sdkErrorInLog).AtPlace(rule.Place{Span: source.Origin(explanation.Span), Document: last}, explanation.Message)
	}
}

// mayShowError is false for a program or a manual that only names errors.
func (s *splitter) mayShowError(source *text.Source) bool {
	return !s.sawCode && s.markdown.section == 0 || strings.Contains(source.Text, "Error: ")
}
