package repair

import (
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

type cause byte

const (
	python cause = iota
	javaScript
	trailingComma
	missingComma
	comment
	curlyQuotes
	fullWidthMark
	noBreakSpace
	singleQuotes
	elision
	// abridgement is an edit that needs no finding: it is part of an example's brevity, or of an elision.
	abridgement
	causeCount
)

type description struct {
	rule         *rule.Rule
	message, fix say.Text
}

func describe(id, good, bad string, title, message, fix say.Text) description {
	return description{rule.Declare(rule.Rule{
		ID: id, Severity: rule.Error, Spec: "5.5", Title: title,
		Why: say.T("%s An A2A client reads strict JSON and would stop here. The content is checked all the same.",
			"%sA2A 客户端只读取严格的 JSON，会在此处失败。其内容仍会接受检查。").With(message),
		Bad: rule.Vary(rule.ValidMessage, good, bad), Good: rule.Show(rule.ValidMessage),
	}), message, fix}
}

var descriptions = [abridgement]description{
	python: describe("python-literal", `"Hello"`, `"Hello", "metadata": None`, say.T("Python, not JSON", "是 Python 字面量，不是 JSON"),
		say.T("This is a Python literal, not JSON. Write it with json.dumps: double quotes, true, false and null.",
			"这是 Python 字面量，不是 JSON。请用 json.dumps 输出：双引号，以及 true、false、null。"),
		say.T("Convert to JSON", "转换为 JSON")),
	javaScript: describe("javascript-literal", `"role"`, `role`, say.T("JavaScript, not JSON", "是 JavaScript 字面量，不是 JSON"),
		say.T("This is a JavaScript literal, not JSON. Write it with JSON.stringify: names and strings in double quotes.",
			"这是 JavaScript 字面量，不是 JSON。请用 JSON.stringify 输出：名称和字符串都用双引号。"),
		say.T("Convert to JSON", "转换为 JSON")),
	trailingComma: describe("trailing-comma", `}]`, `},]`, say.T("Trailing comma", "多余的尾随逗号"),
		say.T("JSON allows no trailing comma before a closing bracket. Remove the comma.", "JSON 不允许在右括号前出现尾随逗号。请删除该逗号。"),
		say.T("Remove trailing commas", "删除尾随逗号")),
	missingComma: describe("missing-comma", `, "role"`, "\n \"role\"", say.T("Missing comma", "缺少逗号"),
		say.T("A comma is missing before this. Add one at the end of the line above.", "此处之前缺少逗号。请在上一行末尾补上。"),
		say.T("Add the missing commas", "补上逗号")),
	comment: describe("json-comment", `"role"`, `/* who speaks */ "role"`, say.T("Comment in JSON", "JSON 中有注释"),
		say.T("JSON has no comments. Remove the comment, or keep the note in a description or in metadata.", "JSON 不支持注释。请删除注释，或把说明放入 description 或 metadata。"),
		say.T("Remove comments", "删除注释")),
	curlyQuotes: describe("curly-quotes", `"role"`, `“role”`, say.T("Curly quotes", "弯引号"),
		say.T(`These are curly quotes, as a word processor or chat writes them. JSON needs straight ones (").`, `这是文字处理或聊天软件产生的弯引号。JSON 需要直引号（"）。`),
		say.T("Straighten the quotes", "改为直引号")),
	fullWidthMark: describe("full-width-punctuation", `, "role"`, `，"role"`, say.T("Full-width punctuation", "全角标点"),
		say.T("This is full-width punctuation, as a Chinese input method types it. JSON needs the ASCII mark.", "这是中文输入法产生的全角标点。JSON 需要半角标点。"),
		say.T("Use ASCII punctuation", "改为半角标点")),
	noBreakSpace: describe("no-break-space", ` "role"`, "\u00a0\"role\"", say.T("Invisible character", "不可见字符"),
		say.T("This is a no-break space or another invisible character, as web pages and chats insert them. JSON needs plain spaces.",
			"这是不换行空格或其他不可见字符，常由网页或聊天软件带入。JSON 需要普通空格。"),
		say.T("Use plain spaces", "改为普通空格")),
	singleQuotes: describe("single-quotes", `"Hello"`, `'Hello'`, say.T("Single quotes", "单引号"),
		say.T("JSON has no single quotes. Put the text in double quotes.", "JSON 不支持单引号。请改用双引号。"),
		say.T("Use double quotes", "改为双引号")),
	elision: describe("elided-json", `}]`, `}, ...]`, say.T("Parts left out", "部分内容被省略"),
		say.T("Part of the JSON was left out here. Paste all of it to have that part checked too.", "此处的 JSON 被省略了一部分。请粘贴完整内容，这部分才能得到检查。"),
		say.Text{}),
}

// slips are the messages for a language's spelling in a text that is not written in that language.
var slips = map[cause]say.Text{
	python: say.T("%s is Python's spelling. JSON writes true, false and null, and lists in square brackets.",
		"%s 是 Python 的写法。JSON 应写 true、false、null，数组用方括号。"),
	javaScript: say.T("%s is JavaScript's spelling. JSON puts every name in double quotes, and has no undefined.",
		"%s 是 JavaScript 的写法。JSON 的名称都要加双引号，也没有 undefined。"),
}

// Report gives one finding for each cause, with the edits that remove it.
func (r *Repair) Report(pass *rule.Pass) {
	for c, d := range descriptions {
		found := r.causes[c]
		if found.edits == nil {
			continue
		}
		message := d.message
		if slip, named := slips[cause(c)]; named && !r.isLiteral {
			message = slip.With(say.Quote(r.from.Text[found.first.From:found.first.To]))
		}
		finding := pass.For(d.rule).InText(r.from, found.first, message)
		if r.hasComments {
			finding.DeletesComments()
		}
		finding.Fix(d.fix, r.fix(cause(c))...)
	}
}

// fix returns the edits that remove a cause. None hides that something was left out.
func (r *Repair) fix(c cause) []text.Edit {
	switch {
	case c == elision, r.wholesale && (r.has(elision) || r.has(abridgement)):
		return nil
	case r.wholesale:
		return []text.Edit{text.Replace(text.Span{From: r.start, To: r.End}, r.Source.Text)}
	}
	return r.causes[c].edits
}

// Reports tells whether a rule is one of this package's, which leave the content checked.
func Reports(r *rule.Rule) bool {
	for _, d := range descriptions {
		if d.rule == r {
			return true
		}
	}
	return false
}
