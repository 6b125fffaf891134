package printout

// signs are the traits by which a text's notation is told.
type signs uint32

const (
	singleQuotes signs = 1 << iota
	// doubleQuotes are ones that the string's content did not call for.
	doubleQuotes
	// pythonWord is True, False, None or a tuple; jsonWord is true, false or null.
	pythonWord
	jsonWord
	bareName
	// handwritten is a comment, a trailing comma, or a name right after its brace.
	handwritten
	// An expression was passed over; a variable ended the reading.
	expression
	variable
	// pythonObject is a datetime, a set, bytes, rich's guide lines and the like.
	pythonObject
	// nodeMark is something that only Node prints, such as [Object].
	nodeMark
	// instance is a call with keywords. It is rendered if it shows an unset attribute or an
	// enum's repr, which source code does not.
	instance
	rendered
	ellipsis

	// The signs of protobuf text.
	block
	blockWithoutColon
	snakeCaseField
	enumConstant

	signsBeyondSpelling = expression | pythonObject | nodeMark | instance | ellipsis
)

func (p *parser) saw(some signs) bool { return p.signs&some != 0 }

// isRendered tells a model's repr from the source code that builds one.
func (p *parser) isRendered() bool {
	return p.saw(rendered) && !p.saw(handwritten|doubleQuotes|variable)
}

func (p *parser) literalNotation() Notation {
	switch {
	case p.saw(instance) && p.isRendered():
		return Pydantic
	case p.saw(instance):
		return NotPrinted
	case p.saw(pythonWord | pythonObject):
		return Python
	case p.saw(nodeMark), p.saw(bareName) && p.saw(singleQuotes) && !p.saw(doubleQuotes|handwritten|expression) && !p.inCode:
		return Node
	case p.saw(bareName), p.saw(jsonWord) && p.saw(singleQuotes|expression):
		return JavaScript
	case p.saw(singleQuotes | expression):
		return Python
	}
	return NotPrinted
}

// isProtobuf tells protobuf text from YAML, code and log lines, which have names and colons too.
func (p *parser) isProtobuf(fields int) bool {
	return p.saw(blockWithoutColon) || p.saw(block) && p.saw(snakeCaseField) || p.saw(enumConstant) && (fields > 1 || p.saw(block))
}
