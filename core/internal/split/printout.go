package split

import (
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// printouts is what the splitter remembers of the objects that a program printed.
type printouts struct{}

// printoutLine reads a printout that begins its line with a name, as protobuf text and pydantic do.
func (s *splitter) printoutLine(*text.Source, text.Span) (int, bool) { return 0, false }

// printoutInProse reads a printout that begins with the name at the start of rest.
func (s *splitter) printoutInProse(*text.Source, text.Span) (int, bool) { return 0, false }

// printedValue reads a value that the strict parser refused, if it is a printout.
func (s *splitter) printedValue(*text.Source, text.Span) (int, bool) { return 0, false }

// loggedAgain reports whether a value in a log is one that an earlier stage has logged.
func (s *splitter) loggedAgain(tree.Value) bool { return false }

// unreadText names a paste in a format that is not read, and reports whether it is one.
func (s *splitter) unreadText(*text.Source, text.Span) bool { return false }

// unreadValue is unreadText for the formats that are JSON.
func (s *splitter) unreadValue(tree.Value) bool { return false }

// explainErrorText says what an SDK's error in the paste means.
func (s *splitter) explainErrorText(*text.Source, text.Span) {}

// startsName reports whether an ASCII word begins at an offset.
func startsName(content string, at int) bool {
	isLetter := func(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
	return isLetter(content[at]) && (at == 0 || !isLetter(content[at-1]))
}
