package split

import (
	"path"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// fileKind is what a file's name promises.
type fileKind byte

const (
	anyFile fileKind = iota
	sourceFile
	jsonFile
	// cardFile is a jsonFile that must be one Agent Card.
	cardFile
)

func kindOfFile(name string) fileKind {
	if name == "" {
		return anyFile
	}
	base := strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:])
	switch extension := strings.TrimPrefix(path.Ext(base), "."); {
	case base == "agent-card.json", base == "agent.json":
		return cardFile
	case extension == "json":
		return jsonFile
	case isProgrammingLanguage(extension), slices.Contains(scriptExtensions, extension):
		return sourceFile
	}
	return anyFile
}

// IsSourceFile reports whether a file's name is that of a program or a template.
func IsSourceFile(name string) bool { return kindOfFile(name) == sourceFile }

// IsCardFile reports whether a file has a name under which agents serve their card.
func IsCardFile(name string) bool { return kindOfFile(name) == cardFile }

// inJSONFile reports whether the paste is a file that must hold JSON and nothing else.
func (s *splitter) inJSONFile() bool { return s.file >= jsonFile }

// strayText is the first text of a .json file that is not its JSON.
type strayText struct {
	found bool
	span  text.Span
	// excused is set if an error was reported that the text may be a mere result of.
	excused bool
}

func (s *splitter) noteStrayText(source *text.Source, rest text.Span) {
	if s.inJSONFile() && s.layers == 0 && !s.stray.found {
		s.stray.found, s.stray.span = true, source.Origin(firstLine(source, rest))
	}
}

func (s *splitter) reportStrayText(source *text.Source) {
	if !s.stray.found || s.stray.excused {
		return
	}
	span := s.stray.span
	message := say.T("A .json file holds one JSON value and nothing else, so a client fails on %s. Remove it, or give a log or a capture another extension.",
		".json 文件只能包含一个 JSON 值，客户端会在 %s 处失败。请删除它；如果这是日志或抓包，请改用其他扩展名。")
	s.pass.For(syntaxError).AtPlace(rule.Place{Span: span}, message, say.Quote(source.Text[span.From:span.To]))
}

var mergeConflict = say.T("Git left a merge conflict here. Keep one side, and remove the lines with <<<<<<<, ======= and >>>>>>>.",
	"Git 在此处留下了合并冲突。请保留其中一方，并删除含 <<<<<<<、======= 和 >>>>>>> 的行。")

const conflictOpening = "<<<<<<< "

// conflictMarker reports a conflict whose sides are whole values, each of which may be valid.
func (s *splitter) conflictMarker(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	if !strings.HasPrefix(content[rest.From:], conflictOpening) {
		return 0, false
	}
	end, next := text.LineEnd(content, rest.From)
	if !startsValue(content[text.SkipSpace(content, next):]) {
		return 0, false
	}
	s.saw(Text)
	s.stray.excused = true
	s.refuse(syntaxError, source, text.Span{From: rest.From, To: end}, mergeConflict, identify.None)
	return end, true
}
