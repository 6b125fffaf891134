package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// These sentences are made for every report, so they are joined instead of formatted.

func join(parts ...say.Text) (whole say.Text) {
	for _, part := range parts {
		whole.En, whole.Zh = whole.En+part.En, whole.Zh+part.Zh
	}
	return whole
}

func literal(s string) say.Text { return say.T(s, s) }

func counted(n int, one, zh string) say.Text {
	count := strconv.Itoa(n)
	if n != 1 {
		one += "s"
	}
	return say.T(count+" "+one, count+" "+zh)
}

func takenFor(result traffic.Result) say.Text {
	documents := result.Documents
	if len(documents) == 0 || len(documents) == 1 && documents[0].Type == nil {
		return result.Form.Name()
	}
	what := literal(typeName(documents[0].Type))
	if len(documents) > 1 {
		what = counted(len(documents), "document", "个文档")
	}
	var versions model.VersionSet
	for _, document := range documents {
		if document.Type != nil {
			versions |= model.Only(document.Version)
		}
	}
	var numbers []string
	for _, protocol := range model.Protocols {
		if versions.Has(protocol.Version) && !slices.Contains(numbers, protocol.Number) {
			numbers = append(numbers, protocol.Number)
		}
	}
	version := cmp.Or(strings.Join(numbers, " + "), documents[0].Version.Number())
	if result.Form == split.JSON {
		return join(what, literal(" · A2A "+version))
	}
	return join(result.Form.Name(), literal(" · "), what, literal(" · A2A "+version))
}

func verdict(r *Summary, own *input) say.Text {
	tally := func(errors int) say.Text {
		switch {
		case r.Warnings == 0:
			return counted(errors, "error", "个错误")
		case errors == 0:
			return counted(r.Warnings, "warning", "个警告")
		}
		return join(counted(errors, "error", "个错误"), say.T(" and ", "、"), counted(r.Warnings, "warning", "个警告"))
	}
	var cause say.Text
	spellings := 0
	for _, f := range own.list.Findings {
		if f.Severity == rule.Error && repair.Reports(f.Rule) {
			spellings++
			if cause.En == "" || cause == f.Rule.Title {
				cause = f.Rule.Title
			} else {
				cause = say.T("Not JSON", "不是合法的 JSON")
			}
		}
	}
	switch {
	case spellings > 0 && spellings == r.Errors:
		return join(cause, say.T("; the content passes.", "；内容本身通过检查。"))
	case spellings > 0:
		return join(cause, say.T("; the content has ", "；内容还有 "), tally(r.Errors-spellings), say.T(" too.", "。"))
	case r.Errors > 0:
		return join(say.T("Not valid: ", "未通过："), tally(r.Errors), say.T(".", "。"))
	case !r.Valid:
		return say.T("No verdict: what the text is checked against has errors.", "无法给出结论：用于对照的内容有错误。")
	case r.Warnings > 0:
		return join(say.T("Valid, with ", "通过，但有 "), tally(0), say.T(".", "。"))
	case slices.ContainsFunc(r.Documents, func(d DocumentInfo) bool { return d.Type == unknownType }):
		return say.T("Valid; what came back in place of A2A was not checked.", "通过；代替 A2A 返回的内容未做检查。")
	case len(r.Documents) == 1:
		return say.T("This "+r.Documents[0].Type+" is valid.", "这个 "+r.Documents[0].Type+" 通过检查。")
	case len(r.Documents) == 0:
		return say.T("Valid; there is no body to check.", "通过；没有需要检查的报文体。")
	}
	return join(say.T("All ", "全部 "), counted(len(r.Documents), "document", "个文档"), say.T(" are valid.", "通过检查。"))
}

// passedOver says that a verdict is not about all of the text.
func passedOver(result traffic.Result) say.Text {
	isProse := result.Form == split.Text || result.Form == split.Markdown
	if isProse && slices.ContainsFunc(result.Documents, func(d traffic.Summary) bool { return d.Type != nil }) {
		return say.T("The text around the A2A was passed over.", "A2A 内容以外的文本已被跳过。")
	}
	return say.Text{}
}

var referenceNames = map[string]say.Text{"card": say.T("the card", "名片"), "task": say.T("the task", "任务"), "profile": say.T("the profile", "规则集")}

// checkedAgainst names the card, task and profile that were used, and those that have errors.
func (j *judgement) checkedAgainst() say.Text {
	var sentences []say.Text
	for _, in := range j.others {
		switch name := referenceNames[in.name]; {
		case in.hasErrors():
			sentences = append(sentences, say.T("It could not be checked against %s, which has errors.", "%s有错误，无法用于对照检查。").With(name))
		case in.name != "profile":
			sentences = append(sentences, say.T("Checked against %s.", "已对照%s检查。").With(name))
		case in.text != "" && in.text != "spec" && in.text != lifecycle.BuiltIn["spec"]:
			sentences = append(sentences, say.T("Checked against the profile %s.", "已对照规则集 %s 检查。").With(say.Quote(j.config.Profile.Name)))
		}
	}
	return say.Sentences(sentences...)
}
