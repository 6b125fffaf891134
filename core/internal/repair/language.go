package repair

import "github.com/a2aplayground/a2a-playground/core/internal/text"

// languageSigns is what, besides the causes, tells a literal from JSON with a few slips.
type languageSigns struct {
	// jsonWords is set by true, false or null.
	jsonWords                   bool
	slashComments, hashComments bool
	lastCommentEnd              int
	jsonNames, otherNames       int
}

func (l *languageSigns) countName(first rune) {
	if first == '"' {
		l.jsonNames++
	} else {
		l.otherNames++
	}
}

// language returns the one in which the whole value is rightly written, if there is one.
func (r *repairer) language() (cause, bool) {
	quotedAsLiteral := r.has(singleQuotes) && r.signs.otherNames >= r.signs.jsonNames
	mayBePython := !r.has(javaScript) && !r.signs.jsonWords && !r.signs.slashComments
	mayBeJavaScript := !r.has(python) && !r.signs.hashComments
	switch {
	case mayBePython && (quotedAsLiteral || r.has(python) && !r.has(singleQuotes)):
		return python, true
	case mayBeJavaScript && (quotedAsLiteral || r.has(javaScript)):
		return javaScript, true
	}
	return 0, false
}

// mergeLiteral makes a literal one cause: its quotes, commas and comments are right in its own language.
func (r *repairer) mergeLiteral() {
	r.hasComments = r.has(comment)
	language, isLiteral := r.language()
	if !isLiteral {
		return
	}
	literal := r.causes[language]
	if quotes := r.causes[singleQuotes]; literal.edits == nil || quotes.edits != nil && quotes.first.From < literal.first.From {
		literal.first = quotes.first
	}
	for _, c := range []cause{singleQuotes, trailingComma, comment} {
		literal.edits = append(literal.edits, r.causes[c].edits...)
		r.causes[c] = traces{}
	}
	text.Sort(literal.edits)
	r.causes[language], r.isLiteral = literal, true
}
