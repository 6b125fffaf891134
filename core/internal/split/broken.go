package split

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var syntaxError = rule.Declare(rule.Rule{
	ID: "syntax-error", Severity: rule.Error, Spec: "5.5", Firm: true,
	Title: say.T("Broken JSON", "JSON 语法错误"),
	Why: say.T("The text stops being JSON at the marked character, so no client can read it. The slip is often just before the mark.",
		"文本从标记的字符起不再是 JSON，任何客户端都无法读取。笔误通常就在标记之前。"),
	Bad: rule.Vary(rule.ValidMessage, `"role":`, `"role"`), Good: rule.Show(rule.ValidMessage),
})

var tooDeep = rule.Declare(rule.Rule{
	ID: "too-deep", Severity: rule.Error, Firm: true,
	Title: say.T("Nested too deeply", "嵌套过深"),
	Why:   say.T("Values are judged to a depth of 256. Most parsers have such a limit, so deeper data is fragile anyway.", "最多检查 256 层嵌套。多数解析器都有类似限制，更深的数据本就不可靠。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": `+strings.Repeat("[", 256)+strings.Repeat("]", 256)),
	Good:  rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": [[]]`),
})

// broken reports a value that cannot be read, unless it is not A2A's, and returns where it ends.
func (s *splitter) broken(source *text.Source, rest text.Span, r reading) int {
	content := source.Text[:rest.To]
	end := r.end
	// A brace in code or prose opens no value, and one may begin soon after it.
	if s.setting != prose || strings.ContainsAny(content[rest.From:r.failure.At], `"'`) {
		end = brokenEnd(content, rest.From, r.end)
	}
	end = max(end, rest.From+1)
	value := text.Span{From: rest.From, To: max(text.SkipSpaceBack(content, end), rest.From)}
	confidence := identify.Meant(content[value.From:value.To])
	if s.setting == prose || s.setting == fenced {
		// In a text about A2A, an example may be broken on purpose.
		confidence = min(confidence, identify.Plausible)
		if confidence == identify.None {
			return end
		}
	}
	// Scraps after a broken value are more of the same fault.
	if s.afterBroken && confidence == identify.None {
		return end
	}
	switch at := r.failure.At; {
	case r.failure.TooDeep:
		s.pass.For(tooDeep).InText(source, text.Span{From: at, To: at + 1},
			say.T("Nesting goes past the limit of 256 levels here. Flatten the data.", "此处的嵌套超过了 256 层的上限。请减少层级。"))
	case startsBadByte(content[at:]):
		s.pass.For(notUTF8).InText(source, text.Span{From: at, To: at}, badBytes)
	case s.pass.For(syntaxError).Wanted() == rule.CountOnly:
		s.pass.For(syntaxError).Count()
	case !s.reportUnclosed(source, value):
		s.syntax(source, text.Span{From: at, To: rest.To})
	}
	s.emit(Piece{Text: content[value.From:value.To], Span: source.Origin(value), Confidence: confidence})
	s.afterBroken, s.stray.excused = true, true
	return end
}

func startsBadByte(s string) bool {
	char, size := utf8.DecodeRuneInString(s)
	return char == utf8.RuneError && size == 1
}

// syntax reports the character at the start of rest.
func (s *splitter) syntax(source *text.Source, rest text.Span) *rule.Finding {
	content := source.Text[:rest.To]
	if text.SkipSpace(content, rest.From) == rest.To {
		end := text.SkipSpaceBack(content, rest.To)
		return s.pass.For(syntaxError).InText(source, text.Span{From: end, To: end}, say.T(
			"The JSON ends before its brackets and quotes are closed. It was cut off, or a closing mark is missing.",
			"JSON 在括号或引号闭合之前就结束了：内容被截断，或缺少闭合符号。"))
	}
	at := rest.From + viablePrefix(content, rest.From)
	_, size := utf8.DecodeRuneInString(content[at:])
	return s.pass.For(syntaxError).InText(source, text.Span{From: at, To: at + size}, whyBroken(content, rest.From))
}

// viablePrefix returns how much of a bad literal or escape could still have been a good one.
func viablePrefix(content string, at int) int {
	rest, before := content[at:], content[:text.SkipSpaceBack(content, at)]
	if hex, isUnicode := strings.CutPrefix(rest, `\u`); isUnicode {
		if digits := len(hex) - len(strings.TrimLeft(hex, "0123456789abcdefABCDEF")); digits < 4 {
			return 2 + digits
		}
		return 0
	}
	if rest[0] == '\\' && !strings.HasPrefix(rest, `\"`) {
		return 1
	}
	size := 0
	for _, literal := range []string{"true", "false", "null"} {
		for size < min(len(literal), len(rest)) && rest[:size+1] == literal[:size+1] && strings.HasSuffix(before, ":") {
			size++
		}
	}
	return size
}

func whyBroken(content string, at int) say.Text {
	rest, before := content[at:], content[:text.SkipSpaceBack(content, at)]
	_, size := utf8.DecodeRuneInString(rest)
	word := len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
	found := say.Quote(rest[:max(size, word)])
	starts := func(prefixes ...string) bool {
		for _, prefix := range prefixes {
			if strings.HasPrefix(rest, prefix) {
				return true
			}
		}
		return false
	}
	switch {
	case starts("\n", "\r"):
		return say.T(`The line ends inside a string. Close the quote, or write the line break as \n.`, `字符串未结束就换行了。请补上引号，或把换行写成 \n。`)
	case rest[0] < ' ':
		return say.T("A control character stands in the text. Inside a string, write it as %s.", "文本中有控制字符。在字符串内请写成 %s。").With(found)
	case starts(`\u`):
		return say.T(`This \u escape is no whole character. It needs four hex digits, and half an emoji needs its other half.`, `这个 \u 转义不是完整的字符：需要四位十六进制数，代理对必须成对出现。`)
	case starts(`\"`):
		return say.T("These quotes are escaped, as inside a string. Remove the backslashes, or paste the string with its outer quotes.", "这些引号被转义了。请去掉反斜杠，或连同最外层引号一起粘贴。")
	case starts(`\`):
		return say.T(`JSON has no such escape. Write a backslash as \\.`, `JSON 没有这种转义。反斜杠请写成 \\。`)
	case starts(conflictOpening):
		return mergeConflict
	case starts("...", "…", "[Object", "Object]", "Array]"):
		return say.T("Part of the value was left out when it was printed. Paste all of it.", "这个值在打印时被省略了一部分。请粘贴完整内容。")
	case starts("NaN", "Infinity", "undefined"):
		return say.T("JSON has no NaN, Infinity or undefined. Write null, or leave the member out.", "JSON 没有 NaN、Infinity 或 undefined。请写 null，或省略该成员。")
	case starts(",") && (strings.HasSuffix(before, ",") || strings.HasSuffix(before, "{") || strings.HasSuffix(before, "[")):
		return say.T("This comma is one too many. Remove it.", "这个逗号是多余的。请删除。")
	case startsAfresh(rest[0]) && (strings.HasSuffix(content[:at], "\n") || strings.HasSuffix(content[:at], "\r")):
		return say.T("The JSON above is not closed when this line begins. It was cut off, or a closing bracket is missing.", "这一行开始时，上面的 JSON 还没有闭合：内容被截断，或缺少右括号。")
	case starts(`"`):
		return say.T("A string cannot begin here. Look just before it for a missing comma or colon, or a quote that should be written \\\".", "此处不能开始一个字符串。请检查其前面是否缺少逗号或冒号，或是否有引号应写成 \\\"。")
	case strings.HasSuffix(before, ":") || strings.HasSuffix(before, "["):
		return say.T("A value must come here, not %s. Text goes in double quotes.", "此处应是一个值，而不是 %s。文本需要加双引号。").With(found)
	case strings.HasSuffix(before, "{") || strings.HasSuffix(before, ","):
		return say.T("%s cannot come here. Write a name in double quotes with its colon or, in a list, a value.", "此处不能出现 %s。请写带双引号的名称和冒号；在数组中则写一个值。").With(found)
	}
	return say.T("%s cannot come here. Look just before it for a missing comma, colon or quote, or a bracket too many or too few.",
		"此处不能出现 %s。请检查其前面是否缺少逗号、冒号或引号，或括号是否多了、少了。").With(found)
}

// reportClingingText reports text that clings to a value, and returns where it ends.
func (s *splitter) reportClingingText(source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	after := strings.TrimLeft(content[rest.From:], "}],; \t\r\n")
	marks := text.Span{From: rest.From, To: text.SkipSpaceBack(content, rest.To-len(after))}
	if marks.To <= marks.From {
		marks.To, _ = text.LineEnd(content, rest.From)
	}
	stray := say.Quote(content[marks.From:marks.To])
	s.pass.For(syntaxError).InText(source, marks, say.T(
		"The value has ended, so %s cannot follow. Remove it; several values go in an array, or one on each line.",
		"值已经结束，后面不能再有 %s。请删除；多个值应放入数组，或每行一个。"), stray).
		UnsafeFix(rule.Remove.With(stray), text.Replace(marks, ""))
	return marks.To
}
