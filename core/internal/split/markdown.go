package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// markdown is what the prose of a document says about its blocks.
type markdown struct {
	section int
	blocks  int
	// headed is set from a heading until the next block, so that a shell's comments begin no section.
	headed bool
	// ignoreNext is set from the comment that asks for it until the next block; ignored counts those blocks.
	ignoreNext bool
	ignored    int
	// info is what followed the latest opening fence, and isCode is set if that names a programming language.
	info   string
	isCode bool
}

// isIgnoreComment knows the comment of HTML, and that of MDX, which is {/* written so */}.
func isIgnoreComment(line string) bool {
	inside, isComment := strings.CutPrefix(line, "<!--")
	if !isComment {
		inside, isComment = strings.CutPrefix(line, "{/*")
	}
	return isComment && strings.HasPrefix(strings.TrimLeft(inside, " "), "a2a-playground: ignore")
}

// noteLine reads a line of prose outside the blocks.
func (m *markdown) noteLine(line string) {
	switch line[0] {
	case '#':
		m.headed = m.headed || strings.HasPrefix(strings.TrimLeft(line, "#"), " ")
	case '=', '-':
		// An underline makes a heading of the line above. MkDocs begins a tab with === "Title".
		isRule := strings.TrimRight(line, line[:1]+" ") == ""
		m.headed = m.headed || isRule && len(line) > 2 || strings.HasPrefix(line, `=== "`)
	case '<', '{':
		m.ignoreNext = m.ignoreNext || isIgnoreComment(line)
	}
}

func isFence(s string) bool { return strings.HasPrefix(s, "```") || strings.HasPrefix(s, "~~~") }

// fence reads a fenced block.
func (s *splitter) fence(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	if s.inFence || !isFence(content[rest.From:]) {
		return 0, false
	}
	lineEnd, from := text.LineEnd(content, rest.From)
	opening := content[rest.From:lineEnd]
	info := strings.TrimLeft(opening, opening[:1])
	// Chats put a whole block on one line.
	if info != s.markdown.info && strings.Contains(info, `{"`) {
		return 0, false
	}
	to, end := closingFence(content, from, opening[:len(opening)-len(info)])
	s.saw(Markdown)
	s.setting, s.sawCode = prose, false
	if s.markdown.headed {
		s.markdown.section, s.markdown.headed = s.markdown.section+1, false
	}
	if s.markdown.ignoreNext {
		s.markdown.ignored, s.markdown.ignoreNext = s.markdown.ignored+1, false
		return end, true
	}
	s.markdown.blocks++
	if info != s.markdown.info {
		s.markdown.info, s.markdown.isCode = info, isProgrammingLanguage(fenceLanguage(info))
	}
	block := place{setting: fenced, inFence: true, inCode: s.markdown.isCode}
	s.inside(block, func() { s.scan(source, text.Span{From: from, To: to}) })
	s.sawCode, s.afterBroken = false, false
	return end, true
}

// closingFence returns where a block's content ends, and where the line after the block begins.
func closingFence(content string, at int, mark string) (to, next int) {
	for at < len(content) {
		end, next := text.LineEnd(content, at)
		line := content[at:end]
		line = line[:text.SkipSpaceBack(line, len(line))]
		if strings.HasSuffix(line, mark) {
			return at + text.SkipSpaceBack(line, len(strings.TrimRight(line, mark[:1]))), next
		}
		at = next
	}
	return at, at
}

func fenceLanguage(info string) string {
	info = strings.TrimLeft(info, " {.")
	if end := strings.IndexAny(info, " {}:,["); end >= 0 {
		info = info[:end]
	}
	return strings.ToLower(info)
}
