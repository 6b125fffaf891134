package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// isExample reports whether the text in hand may be shortened on purpose.
func (s *splitter) isExample() bool {
	return s.inFence || s.inline || s.options.Abridged || s.options.Example
}

// isElidedLine reports whether a line of an example stands for headers, events or a body.
func (s *splitter) isElidedLine(line string) bool {
	return s.isExample() && repair.StartsElision(strings.TrimLeft(line, " "))
}

// elide notes that the value at an offset of source is incomplete, so that nothing is reported on it.
func (s *splitter) elide(source *text.Source, at int) {
	if s.pass.Elided == nil {
		s.pass.Elided = map[int]bool{}
	}
	// The limit bounds the memory of a value that is nothing but elisions.
	const most = 100_000
	if len(s.pass.Elided) < most {
		s.pass.Elided[source.Origin(text.Span{From: at, To: at + 1}).From] = true
	}
}

// elideStrings notes the strings of an example that stand in for a value. One that
// is only dots and stands for members or items makes the example abridged.
func (s *splitter) elideStrings(v tree.Value) {
	for name, member := range v.Members() {
		if isEllipsis(name) {
			s.elide(member.Source(), member.Span().From)
			s.abridged = true
		}
		s.elideStrings(member)
	}
	for item := range v.Items() {
		s.abridged = s.abridged || isEllipsis(item.Str())
		s.elideStrings(item)
	}
	if v.Kind() == tree.String && mayHoldStandIn(v.Raw()) && isStandIn(v.Str()) {
		s.elide(v.Source(), v.Span().From)
	}
}

func isEllipsis(s string) bool { return s == "..." || s == "…" }

// isStandIn knows "iVBORw0KGgo...", "<your token>" and "base64_encoded_image".
func isStandIn(s string) bool {
	return strings.Contains(s, "...") || strings.Contains(s, "…") || strings.HasPrefix(s, "base64") ||
		strings.HasPrefix(s, "<") && strings.HasSuffix(s, ">")
}

// mayHoldStandIn spares most values the walk.
func mayHoldStandIn(json string) bool {
	return strings.Contains(json, "...") || strings.Contains(json, "…") || strings.Contains(json, "base64") || strings.Contains(json, "<")
}

var cardExcerpt = rule.Declare(rule.Rule{
	ID: "card-excerpt", Severity: rule.Info,
	Title: say.T("Read as an excerpt of a card", "已按卡片节选读取"),
	Why: say.T("Documents often show only the members of a card that they discuss. A block under a heading that lacks half of a card's required members is taken for such an excerpt.",
		"文档常常只展示正在讨论的卡片成员。标题之下的代码块若缺少一半的必填成员，就视为节选。"),
	Bad:  rule.Show("# Streaming\n\n```json\n" + `{"name": "Refund helper", "capabilities": {"streaming": true}}` + "\n```\n"),
	Good: rule.Show("# Streaming\n\n```json\n" + rule.ValidCard + "\n```\n"),
})

// noteExcerpt reports whether a card in a document is an excerpt that nothing marks as one.
func (s *splitter) noteExcerpt(card tree.Value) bool {
	if s.setting != fenced || s.markdown.section == 0 || s.abridged || s.options.Abridged {
		return false
	}
	required := model.AgentCard.Names(model.AgentCard.RequiredSet)
	lacking := 0
	for _, name := range required {
		if !card.Find(name).Exists() {
			lacking++
		}
	}
	if 2*lacking < len(required) {
		return false
	}
	s.pass.For(cardExcerpt).InText(card.Source(), text.Span{From: card.Span().From, To: card.Span().From + 1}, say.T(
		"This block shows only some members of a card, so what it lacks is not reported. Check the whole card by itself.",
		"此代码块只展示了卡片的部分成员，因此不报告缺少的内容。完整的卡片请单独检查。"))
	return true
}

// exampleMembers reads members that an example shows without the object around them.
func (s *splitter) exampleMembers(source *text.Source, members text.Span) {
	builder := source.Derive(members.From)
	builder.Replace(members.From, members.From, "{")
	builder.Replace(members.To, members.To, "}")
	object := builder.Finish(members.To, text.Verbatim)
	excerpt := s.nested(fenced)
	excerpt.abridged = true
	s.inside(excerpt, func() { s.document(object, text.All(object.Text)) })
}
