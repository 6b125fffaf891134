package core

import (
	"cmp"
	"slices"
	"sort"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// FixResult is a mended text.
type FixResult struct {
	Text    []byte `json:"text"`
	Applied int    `json:"applied"`
	// Valid is set if no error is left.
	Valid bool `json:"valid"`
	// Notes say what an upgrade asks of the user, and what 1.0 had no place for.
	Notes []string `json:"notes"`
	// Unwritable says why Text should not replace the file that it came from, or is "".
	Unwritable string `json:"unwritable"`
}

// Fix applies every safe fix, and leaves all other bytes as they are.
func Fix(paste []byte, options Options) *FixResult {
	m := mender{text: text.View(paste), lang: options.Lang}
	m.mend(prepare(options))
	return m.finish()
}

// Upgrade is Fix that also turns every 0.3 document into 1.0.
func Upgrade(paste []byte, options Options) *FixResult {
	m := mender{text: text.View(paste), lang: options.Lang}
	// A demand for 1.0 is about the result; the text must first be read as what it is.
	asItIs := Options{As: options.As, Lang: options.Lang}
	if options.Protocol == string(model.V03) {
		asItIs.Protocol, options.Protocol = options.Protocol, ""
	}
	m.mend(prepare(asItIs))
	m.upgrade(prepare(asItIs))
	m.mend(prepare(options))
	return m.finish()
}

type mender struct {
	FixResult
	text  string
	lang  Lang
	noted map[say.Text]bool
}

func (m *mender) finish() *FixResult {
	m.Text = []byte(m.text)
	return &m.FixResult
}

// mend goes in rounds, since fixes may overlap and one may bring the next to light.
func (m *mender) mend(j *judgement) {
	// A round takes only so many edits as keep its memory in proportion to the text. The densest
	// faults then need about thirty rounds, whatever the size.
	const mostRounds, bytesPerEdit, fewestEdits = 100, 60, 50_000
	for round := 0; ; round++ {
		found := &rule.FixList{Limit: max(fewestEdits, len(m.text)/bytesPerEdit)}
		in, result, _ := j.judge(m.text, reading{collector: found})
		m.Valid = in.pass.Counts[rule.Error] == 0 &&
			!slices.ContainsFunc(j.others, func(other *input) bool { return other.pass.Counts[rule.Error] > 0 })
		if len(found.Fixes) == 0 || round == mostRounds {
			return
		}
		if found.DeletesComments && m.Unwritable == "" {
			m.Unwritable = say.T("This would delete comments, which JSON cannot hold. The file is unchanged; move the comments, or print the fix instead.",
				"这会删除注释，因为 JSON 不支持注释。文件未作改动；请先移走注释，或改为打印修复结果。").In(m.lang)
		}
		m.apply(compatible(found.Fixes), result)
	}
}

// compatible drops each fix that overlaps or touches an earlier one.
func compatible(fixes [][]text.Edit) [][]text.Edit {
	type claim struct {
		text.Span
		fix int
	}
	claims := make([]claim, 0, len(fixes))
	for i, fix := range fixes {
		for _, edit := range fix {
			claims = append(claims, claim{edit.Span, i})
		}
	}
	text.SortFunc(claims, func(a, b claim) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	held := claim{text.Span{To: -1}, 0}
	for _, c := range claims {
		if c.From <= held.To && c.fix != held.fix && fixes[c.fix] != nil && fixes[held.fix] != nil {
			fixes[max(c.fix, held.fix)] = nil
		}
		if fixes[c.fix] != nil {
			held = c
		}
	}
	return slices.DeleteFunc(fixes, func(fix []text.Edit) bool { return fix == nil })
}

func (m *mender) apply(fixes [][]text.Edit, result check.Result) {
	for _, fix := range fixes {
		at := fix[0].From
		if i := sort.Search(len(result.Code), func(i int) bool { return result.Code[i].To >= at }); i < len(result.Code) && result.Code[i].From <= at {
			m.Unwritable = say.T("This would rewrite a literal inside source code, which may then not run. The file is unchanged; print the fix and copy what you need.",
				"这会改写源代码中的字面量，可能导致代码无法运行。文件未作改动；请打印修复结果，按需复制。").In(m.lang)
		}
	}
	m.text = text.Apply(m.text, text.All(m.text), slices.Concat(fixes...))
	m.Applied += len(fixes)
}

func (m *mender) note(note say.Text) {
	if m.noted == nil {
		m.noted = map[say.Text]bool{}
	}
	if !m.noted[note] {
		m.noted[note], m.Notes = true, append(m.Notes, note.In(m.lang))
	}
}

func (m *mender) upgrade(j *judgement) {
	var fixes [][]text.Edit
	stream := 0
	_, result, _ := j.judge(m.text, reading{collector: &rule.List{}, visit: func(doc *identify.Document) {
		opens := doc.Stream != stream && doc.Stream > 0
		if stream = doc.Stream; doc.Version != model.V03 || doc.Type == nil {
			return
		}
		if opens && (doc.ContentType == model.StatusUpdate || doc.ContentType == model.ArtifactUpdate) {
			m.note(say.T("A stream opens with an update. 0.3 allowed that, but in 1.0 the server must send the Task first.",
				"有一个事件流以更新开头。0.3 允许这样做，但在 1.0 中服务端必须先发送 Task。"))
		}
		upgraded := upgrade.Document(doc.Value, doc.Type, doc.Method, doc.Payload, wireType(doc))
		for i, edit := range upgraded.Edits {
			var carried bool
			if upgraded.Edits[i], carried = doc.Value.Source().OriginEdit(edit); !carried {
				m.note(say.T("A body that is in base64, in chunks or in mixed shell quotes was left as 0.3. Paste it alone to upgrade it.",
					"以 base64、分块传输或混合 shell 引号形式出现的报文体仍保持 0.3。请单独粘贴后再升级。"))
				return
			}
		}
		for _, note := range upgraded.Notes {
			m.note(note)
		}
		if len(upgraded.Edits) > 0 {
			fixes = append(fixes, upgraded.Edits)
		}
	}})
	for _, header := range result.OldHeaders {
		fixes = append(fixes, []text.Edit{text.Replace(header, string(model.V1))})
	}
	if len(fixes) > 0 {
		m.apply(fixes, result)
	}
}

// wireType is the payload's type, widened to the union that 1.0 wraps wherever one is expected.
func wireType(doc *identify.Document) *model.Type {
	if doc.PayloadType == nil || doc.PayloadType.Message == nil || doc.PayloadType.Message.TagValue() == "" || doc.ContentType == nil {
		return doc.PayloadType
	}
	wrapped := doc.Stream > 0 || doc.Pushed || doc.Method != nil && doc.Method.Now.Result.Message.OneOfSet != 0
	if wrapped || doc.Type == model.RPCResponse && doc.ContentType != model.Task {
		return model.ObjectOf(model.OldStreamResponse)
	}
	return doc.PayloadType
}
