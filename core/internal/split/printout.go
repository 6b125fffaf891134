package split

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/printout"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

const printedMessage = "message_id: \"M-1\"\nrole: ROLE_USER\nparts {\n  text: \"Hello\"\n}\n"

var printedObject = rule.Declare(rule.Rule{
	ID: "printed-object", Severity: rule.Info,
	Title: say.T("Read as a printout", "已按打印输出读取"),
	Why: say.T("A program printed this object, or holds it in its source. Its content is checked as the JSON that it stands for. Its notation is no fault, and says nothing about the bytes that were sent.",
		"这个对象是程序打印出来的，或写在源代码中。其内容按对应的 JSON 检查。书写形式本身不算错误，也不代表实际发送的字节。"),
	Bad: rule.Show(printedMessage), Good: rule.Show(rule.ValidMessage),
})

var printoutAsJSON = rule.Declare(rule.Rule{
	ID: "printout-not-json", Severity: rule.Error, Spec: "5.5",
	Title: say.T("Printout in place of JSON", "用打印输出代替了 JSON"),
	Why: say.T("A body, an event or a .json file holds what str() or console.log makes of an object. No client can read that. The content is checked all the same.",
		"报文体、事件或 .json 文件中写的是 str() 或 console.log 生成的文本，任何客户端都无法读取。其内容仍会接受检查。"),
	Bad:  rule.Show("HTTP/1.1 200 OK\nContent-Type: application/json\n\n{ id: 'T-1', status: { state: 3, message: undefined }, history: [Array] }"),
	Good: rule.Show("HTTP/1.1 200 OK\nContent-Type: application/json\n\n" + rule.ValidTask),
})

var shortenedPrintout = rule.Declare(rule.Rule{
	ID: "printout-shortened", Severity: rule.Info,
	Title: say.T("Printout leaves values out", "打印输出省略了部分值"),
	Why:   say.T("Printers shorten deep or long values to [Object] or three dots. What they left out cannot be checked; the rest is.", "打印时，较深或较长的值会被缩写为 [Object] 或省略号。被省略的部分无法检查，其余部分照常检查。"),
	Bad:   rule.Show("{ messageId: 'M-1', role: 'ROLE_USER', parts: [Array] }"), Good: rule.Show(rule.ValidMessage),
})

// printouts is what the splitter remembers of the objects that a program printed.
type printouts struct {
	reader printout.Reader
	// named holds the notations that a finding has named, and shortened is set once an elision has one.
	named     []printout.Notation
	shortened bool
	// No printout begins inside these spans of the paste, which were read in vain from a bracket
	// and from a name. This keeps the cost linear.
	noLiteral, noName text.Span
	// pairedTasks holds the ids of the tasks that were printed in a pair with an update.
	pairedTasks map[string]bool
	repeats     repeats
	// goStruct is the first value in the paste that Go's fmt printed.
	goStruct text.Span
}

// printoutLine reads a printout that begins its line with a name, as protobuf text and pydantic do.
// It may be the first in a list or tuple.
func (s *splitter) printoutLine(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	if end := tracebackFrameEnd(content, rest.From); end > rest.From {
		s.setting = prose
		return end, true
	}
	if c := content[rest.From]; c == '[' || c == '(' {
		rest.From = printout.SkipBlank(content, rest.From+1)
	}
	if rest.From == rest.To || !printout.StartsName(content, rest.From) {
		return 0, false
	}
	return s.printoutInProse(source, rest)
}

// tracebackFrameEnd returns where a frame of a Python traceback ends, or the offset if none begins
// there. The lines of source that it quotes are fragments, and no documents.
func tracebackFrameEnd(content string, at int) int {
	if !strings.HasPrefix(content[at:], `File "`) {
		return at
	}
	end, next := text.LineEnd(content, at)
	if !strings.Contains(content[at:end], `", line `) {
		return at
	}
	quoted := content[len(strings.TrimRight(content[:at], " ")):at] + "  "
	for strings.HasPrefix(content[next:], quoted) {
		end, next = text.LineEnd(content, next)
	}
	return end
}

// printoutInProse reads a printout that begins with the name at the start of rest.
func (s *splitter) printoutInProse(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	// What a validation error quotes of its input is cut in the middle.
	if strings.HasPrefix(content[rest.From:], "input_value=") {
		lineEnd, _ := text.LineEnd(content, rest.From)
		return lineEnd, true
	}
	if !printout.MayBeNamed(content[rest.From:]) || startsInside(s.printouts.noName, source, rest) {
		return 0, false
	}
	reading := s.printouts.reader.Named(source, rest)
	read := text.Span{From: rest.From, To: reading.End}
	switch {
	case reading.Notation == printout.NotPrinted:
		s.printouts.noName = source.Origin(read)
		return 0, false
	case reading.Cut:
		s.cutPrintout(source, read, reading)
		return reading.End, true
	}
	end := s.withoutPairedCopy(source, rest, &reading)
	if end > read.To {
		s.notePair(source, text.Span{From: rest.From, To: end})
	} else {
		s.noteWritten(source, read)
	}
	around := s.place
	if s.setting != wire {
		// Names and colons occur in any text, so the value has to look like A2A as well.
		around.setting = prose
	}
	s.inside(around, func() { s.handOverPrintout(reading, s.setting == wire || s.inJSONFile()) })
	return afterPunctuation(content, end), true
}

func startsInside(span text.Span, source *text.Source, rest text.Span) bool {
	at := source.Origin(text.Span{From: rest.From, To: rest.From + 1}).From
	return span.From < at && at < span.To
}

// afterPunctuation passes over the comma or bracket that follows an item of a list or tuple.
func afterPunctuation(content string, end int) int {
	next := text.SkipSpace(content, end)
	for _, mark := range []string{", None)", ",", "]", ")"} {
		if strings.HasPrefix(content[next:], mark) {
			return next + len(mark)
		}
	}
	return end
}

// withoutPairedCopy chooses one half of the (task, update) that 0.3's Python client yields. The task
// has the update applied already, so it is taken only the first time. It returns where the pair ends.
func (s *splitter) withoutPairedCopy(source *text.Source, rest text.Span, reading *printout.Reading) int {
	content, reader := source.Text[:rest.To], &s.printouts.reader
	if !strings.HasPrefix(content[rest.From:], "Task(") {
		return reading.End
	}
	id := reader.Attribute("id")
	known := s.printouts.pairedTasks[id]
	if s.printouts.pairedTasks == nil {
		s.printouts.pairedTasks = map[string]bool{}
	}
	s.printouts.pairedTasks[id] = true
	second := printout.SkipBlank(content, afterPunctuation(content, reading.End))
	isUpdate := strings.HasPrefix(content[second:], "TaskStatusUpdateEvent(") || strings.HasPrefix(content[second:], "TaskArtifactUpdateEvent(")
	if !isUpdate || !opensTuple(content[:rest.From]) || content[reading.End] != ',' {
		return reading.End
	}
	update := reader.Named(source, text.Span{From: second, To: rest.To})
	isWhole := update.Notation == printout.Pydantic && !update.Cut
	if known && isWhole {
		*reading = update
		return update.End
	}
	*reading = reader.Named(source, rest)
	if isWhole {
		return update.End
	}
	return reading.End
}

func opensTuple(before string) bool {
	return strings.HasSuffix(strings.TrimRight(before, " \r\n│"), "(")
}

// printedValue reads a value that the strict parser refused, if it is a printout.
func (s *splitter) printedValue(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[rest.From:rest.To]
	if end, ok := s.skipGoStruct(source, rest); ok {
		return end, true
	}
	if content == "" || content[0] != '{' && content[0] != '[' {
		return s.namedInEvent(source, rest)
	}
	// Outside prose, names in double quotes mean JSON with a slip.
	if s.setting != prose && strings.HasPrefix(strings.TrimLeft(content[:min(len(content), 64)], "{[ \t\r\n"), `"`) {
		return 0, false
	}
	if startsInside(s.printouts.noLiteral, source, rest) {
		return 0, false
	}
	reading := s.printouts.reader.Literal(source, rest, s.inCode || s.setting == prose && strings.HasSuffix(source.Text[:rest.From], "="))
	isSource := reading.Notation == printout.Python || reading.Notation == printout.JavaScript
	mustBeJSON := s.setting == wire || s.inJSONFile() || s.setting != prose && isSource
	// Where only the spelling is wrong, repair has a fix for it.
	if reading.Notation == printout.NotPrinted || mustBeJSON && reading.Plain {
		s.printouts.noLiteral = source.Origin(text.Span{From: rest.From, To: reading.End})
		return 0, false
	}
	s.noteWritten(source, text.Span{From: rest.From, To: reading.End})
	s.handOverPrintout(reading, mustBeJSON)
	return reading.End, true
}

// namedInEvent reads an event whose data is a printout.
func (s *splitter) namedInEvent(source *text.Source, rest text.Span) (int, bool) {
	if s.setting != wire || rest.From == rest.To {
		return 0, false
	}
	return s.printoutLine(source, rest)
}

// handOverPrintout translates the printout that was read last, and hands over the documents in it.
func (s *splitter) handOverPrintout(reading printout.Reading, mustBeJSON bool) {
	translation := s.printouts.reader.Translate(reading.Notation)
	json := translation.Source
	parser := tree.Borrow()
	defer parser.Return()
	v, failure := parser.Parse(json, text.All(json.Text))
	if failure != nil {
		// Lists that protobuf leaves unmarked can take the JSON past the limit of depth.
		s.refuse(tooDeep, json, text.Span{From: failure.At, To: failure.At}, tooDeep.Why, identify.Plausible)
		return
	}
	around := s.place
	around.printed = true
	for _, at := range translation.Unknown {
		s.elide(json, at)
	}
	first := rule.Place{Span: translation.Opening, Document: s.pieces}
	s.inside(around, func() { s.value(v, nil) })
	if s.pieces > first.Document {
		s.nameNotation(reading.Notation, first, mustBeJSON)
		s.noteElision(translation.FirstElision, first.Document)
	}
}

func (s *splitter) nameNotation(notation printout.Notation, first rule.Place, mustBeJSON bool) {
	s.saw(Printout)
	if mustBeJSON {
		s.stray.excused = true
		s.pass.For(printoutAsJSON).AtPlace(first, say.T("This is %s, not JSON. Write it with %s.", "这是 %s，不是 JSON。请用 %s 输出。").
			With(notation.Name(), notation.ToJSON()))
		return
	}
	if !slices.Contains(s.printouts.named, notation) {
		s.printouts.named = append(s.printouts.named, notation)
		s.pass.For(printedObject).AtPlace(first, say.T("This is %s. Its content was checked, but not how it is spelt when it is sent.",
			"这是 %s。已检查其内容，但未检查它发送时的写法。").With(notation.Name()))
	}
}

func (s *splitter) noteElision(span text.Span, document int) {
	if span.To == 0 || s.printouts.shortened {
		return
	}
	s.printouts.shortened = true
	s.pass.For(shortenedPrintout).AtPlace(rule.Place{Span: span, Document: document}, say.T(
		"A value was left out here, so only the rest was checked. To see all of it, print the object as JSON.",
		"这里省略了一个值，因此只检查了其余部分。要查看全部内容，请把对象打印成 JSON。"))
}

func (s *splitter) cutPrintout(source *text.Source, read text.Span, reading printout.Reading) {
	s.saw(Printout)
	s.pass.For(syntaxError).InText(source, text.Span{From: reading.CutAt, To: reading.CutAt}, say.T(
		"This is %s, but it is cut here, or a terminal wrapped its line. Paste all of it as it was printed, or print %s.",
		"这是 %s，但在此处被截断，或被终端折行了。请按原样粘贴完整内容，或改为打印 %s。").With(reading.Notation.Name(), reading.Notation.ToJSON()))
	s.stray.excused = true
	s.emit(Piece{Text: source.Text[read.From:read.To], Span: source.Origin(read), Confidence: identify.Plausible})
}
