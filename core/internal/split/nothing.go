package split

import (
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// The pastes that hold no readable value. Each gives one finding and one Unknown document.

// NotA2A is also for the checker, which meets values that are no A2A type.
var NotA2A = rule.Declare(rule.Rule{
	ID: "unknown-document", Severity: rule.Error, Firm: true,
	Title: say.T("No A2A document", "不是 A2A 文档"),
	Why: say.T("The text has too few A2A members to tell what it is meant to be. If it is a fragment, name its type and it will be judged as that.",
		"文本中的 A2A 成员太少，无法判断其类型。如果它只是片段，请指定类型后再检查。"),
	Bad: rule.Show(`{"greeting": "Hello"}`), Good: rule.Show(rule.ValidMessage),
})

var emptyInput = rule.Declare(rule.Rule{
	ID: "empty-input", Severity: rule.Error, Firm: true,
	Title: say.T("Nothing to check", "没有可检查的内容"),
	Why:   say.T("An empty file or response is no document. In a pipeline it usually means that the step before failed.", "空文件或空响应不是文档。在流水线中，这通常表示上一步失败了。"),
	Bad:   rule.Show(" "), Good: rule.Show(rule.ValidMessage),
})

var inputTooLarge = rule.Declare(rule.Rule{
	ID: "too-large", Severity: rule.Error, Firm: true,
	Title: say.T("Input too large", "输入过大"),
	Why:   say.T("Up to 64 MiB are judged. Split a longer log by task, or send large files as url parts.", "最多检查 64 MiB。更长的日志请按任务拆分，大文件请用 url 内容块发送。"),
})

var notUTF8 = rule.Declare(rule.Rule{
	ID: "not-utf8", Severity: rule.Error, Spec: "14.1.1", Firm: true,
	Title: say.T("Not UTF-8", "不是 UTF-8"),
	Why: say.T("JSON travels as UTF-8. A file in GBK or Latin-1 cannot be read without guessing, and a guess could change its text. UTF-16 is read if it has a byte order mark.",
		"JSON 使用 UTF-8 传输。GBK 或 Latin-1 文件只能靠猜测读取，而猜测可能改变文本。带字节顺序标记的 UTF-16 可以读取。"),
})

var htmlInstead = rule.Declare(rule.Rule{
	ID: "html-page", Severity: rule.Error, Firm: true,
	Title: say.T("HTML instead of JSON", "得到的是 HTML 而不是 JSON"),
	Why: say.T("A proxy, a sign-in page or a site's catch-all route answered in the agent's place.",
		"应答的不是智能体，而是代理、登录页或站点的兜底路由。"),
	Bad: rule.Show("<!doctype html><title>502 Bad Gateway</title>"), Good: rule.Show(rule.ValidCard),
})

// The messages for bytes that are no text to judge.
var (
	TooLarge = say.T("The input is past the limit of 64 MiB, so it was not read. Check a part of it.", "输入超过了 64 MiB 的上限，未予读取。请只检查其中一部分。")
	NotText  = say.T("These bytes are not UTF-8 text. Save the file as UTF-8.", "这些字节不是 UTF-8 文本。请把文件另存为 UTF-8。")
)

var badBytes = say.T("These bytes are not UTF-8, so a client cannot read the JSON. Send it, or save it, as UTF-8.",
	"这些字节不是 UTF-8，客户端无法读取这段 JSON。请以 UTF-8 发送或保存。")

func (s *splitter) refuse(r *rule.Rule, source *text.Source, span text.Span, message say.Text, confidence identify.Confidence) {
	s.pass.For(r).InText(source, span, message)
	s.noteRefusal(r, source, span)
	s.emit(Piece{Text: source.Text[span.From:span.To], Span: source.Origin(span), Confidence: confidence})
	s.forgetWritten()
}

func (s *splitter) tooLarge(source *text.Source) {
	s.saw(Text)
	s.refuse(inputTooLarge, source, text.Span{}, TooLarge, suspected(source.Text))
}

func (s *splitter) notText(source *text.Source) {
	s.saw(Text)
	at := 0
	for i, r := range source.Text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(source.Text[i:], "\ufffd") {
			at = i
			break
		}
	}
	s.refuse(notUTF8, source, text.Span{From: at, To: at}, NotText, suspected(source.Text))
}

// suspected says whether text that was not read looks like A2A by its beginning.
func suspected(s string) identify.Confidence { return identify.Meant(s[:min(len(s), 64<<10)]) }

func firstLine(source *text.Source, within text.Span) text.Span {
	from := text.SkipSpace(source.Text[:within.To], within.From)
	to, _ := text.LineEnd(source.Text[:within.To], from)
	return text.Span{From: from, To: to}
}

func (s *splitter) nothing(source *text.Source, all text.Span) {
	if !utf8.ValidString(source.Text) {
		s.notText(source)
		return
	}
	line := firstLine(source, all)
	s.saw(Text)
	if line.From == line.To {
		s.refuse(emptyInput, source, text.Span{}, say.T("There is nothing to check. Paste an Agent Card, a message or captured traffic.",
			"没有可检查的内容。请粘贴 Agent Card、消息或抓取的流量。"), identify.None)
		return
	}
	s.refuse(NotA2A, source, line, say.T("No A2A document was found in this text. Paste the JSON of an Agent Card, a message, a task or their traffic.",
		"这段文本中没有找到 A2A 文档。请粘贴 Agent Card、消息、任务或其流量的 JSON。"), identify.None)
}

func (s *splitter) htmlPage(source *text.Source, within text.Span) bool {
	from := text.SkipSpace(source.Text[:within.To], within.From)
	start := source.Text[from:min(from+2048, within.To)]
	if !strings.HasPrefix(start, "<") {
		return false
	}
	line := firstLine(source, within)
	start = strings.ToValidUTF8(start, "")
	lower := strings.Map(lowerASCII, start)
	if !strings.HasPrefix(lower, "<!doctype html") && !strings.HasPrefix(lower, "<h") && !strings.HasPrefix(lower, "<body") &&
		!strings.HasPrefix(lower, "<title") && !strings.Contains(lower, "<html") {
		return false
	}
	var titled say.Text
	if from, to := strings.Index(lower, "<title>"), strings.Index(lower, "</title>"); from >= 0 && to > from {
		titled = say.T(" titled %s", "（标题为 %s）").With(say.Quote(strings.TrimSpace(start[from+len("<title>") : to])))
	}
	if s.head == nil {
		s.saw(HTML)
	}
	s.refuse(htmlInstead, source, line, say.T("This is an HTML page%s, not JSON. Check the URL, and whether a proxy or a sign-in page answered instead of the agent.",
		"这是 HTML 页面%s，不是 JSON。请检查 URL，以及应答的是否为代理或登录页而非智能体。").With(titled), identify.None)
	return true
}

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r | 0x20
	}
	return r
}
