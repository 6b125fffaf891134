package assist

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// keptItems is how many items of a list a sketch keeps, apart from the one with the caret.
const keptItems = 4

// sketch is the object around the caret, rewritten as valid JSON however broken it is, so that
// the parser and detection that serve whole documents serve here too.
type sketch struct {
	json []byte
	// token is the one at the caret, and mark is where it starts in json, or -1.
	token token
	mark  int
	// inEvent is set if the object is the data of a server-sent event.
	inEvent bool
}

type expecting byte

const (
	anEntry expecting = iota
	aColon
	aValue
	aComma
)

// container is an object or list that is still open.
type container struct {
	closer  byte
	expects expecting
	entries int
	// entryFrom is where the latest entry starts in the sketch, with its comma.
	entryFrom int
}

type sketcher struct {
	sketch
	s         string
	at, caret int
	// typing makes the caret a token of its own where it touches none.
	typing bool
	open   []container
}

func sketchAt(s string, caret int, typing bool) sketch {
	k := sketcher{sketch: sketch{mark: -1}, s: s, caret: caret, typing: typing}
	for {
		skip := strings.IndexByte(s[k.at:], '{')
		if skip < 0 || k.at+skip >= caret {
			return sketch{mark: -1}
		}
		k.at += skip
		k.json = k.json[:0]
		k.inEvent = strings.HasSuffix(strings.TrimSuffix(s[:k.at], " "), "data:")
		k.object()
		if k.mark >= 0 {
			return k.sketch
		}
	}
}

func (k *sketcher) object() {
	k.push('}')
	for goesOn := true; goesOn && len(k.open) > 0 && len(k.open) <= tree.MaxDepth; {
		goesOn = k.next()
	}
	for len(k.open) > 0 {
		k.pop()
	}
}

// next takes one character or token, and returns false where the document ends unclosed.
func (k *sketcher) next() bool {
	startsToken := k.at < len(k.s) && (k.s[k.at] == '"' || isWordByte(k.s[k.at]))
	if k.typing && k.at == k.caret && k.mark < 0 && (!startsToken || k.s[k.at] == '"') && !k.justAfterEntry() {
		k.scalar(token{Span: text.Span{From: k.at, To: k.at}})
	}
	if k.at == len(k.s) {
		return false
	}
	top := &k.open[len(k.open)-1]
	switch c := k.s[k.at]; {
	case startsToken:
		t := readToken(k.s, k.at, k.typingAt())
		k.at = t.To
		k.scalar(t)
		return true
	case c == '{':
		k.startValue()
		k.push('}')
		return true
	case c == '[':
		k.startValue()
		k.push(']')
		return true
	case c == '}' || c == ']':
		if c == '}' && top.closer == ']' {
			k.pop()
			return true
		}
		if c == top.closer {
			k.pop()
		}
	case c == ',':
		k.endEntry()
	case c == ':' && top.expects == aColon:
		top.expects = aValue
	case c == '\n' || c == '\r':
		return k.newLine(top)
	}
	k.at++
	return true
}

func (k *sketcher) typingAt() int {
	if k.typing {
		return k.caret
	}
	return -1
}

// justAfterEntry reports whether the caret follows a name or a value on the same line, where only
// punctuation can come.
func (k *sketcher) justAfterEntry() bool {
	expects := k.open[len(k.open)-1].expects
	return (expects == aColon || expects == aComma) && !strings.ContainsAny(k.s[text.SkipSpaceBack(k.s, k.at):k.at], "\r\n")
}

// newLine moves to the next line, and returns whether the document can go on there.
func (k *sketcher) newLine(top *container) bool {
	_, k.at = text.LineEnd(k.s, k.at)
	line := k.s[k.at:]
	if strings.HasPrefix(line, "data:") {
		k.at += len("data:")
		return k.inEvent
	}
	blank := strings.HasPrefix(line, "\n") || strings.HasPrefix(line, "\r")
	fresh := strings.HasPrefix(line, "{") && (top.expects == aComma || top.closer == '}' || k.s[text.SkipSpaceBack(k.s, k.at)-1] == '"')
	return !fresh && !strings.HasPrefix(line, "```") && (!k.inEvent || !blank || k.at == k.caret)
}

func (k *sketcher) scalar(t token) {
	top := &k.open[len(k.open)-1]
	// A name may follow a member whose value has not been typed yet.
	isName := top.closer == '}' && (top.expects != aValue || t.closed && strings.HasPrefix(k.s[t.To:], ":"))
	if isName {
		k.startEntry()
		top.expects = aColon
	} else {
		k.startValue()
	}
	if k.mark < 0 && (t.touches(k.caret) || t.From == k.caret || !k.typing && t.To == k.caret) {
		k.token, k.mark = t, len(k.json)
	}
	if isName {
		k.json = append(append(k.json, t.asString(k.s)...), ':')
	} else {
		k.json = append(k.json, t.asValue(k.s)...)
	}
}

func (k *sketcher) startEntry() {
	k.endEntry()
	top := &k.open[len(k.open)-1]
	top.entryFrom = len(k.json)
	if top.entries > 0 {
		k.json = append(k.json, ',')
	}
	top.entries++
}

func (k *sketcher) startValue() {
	top := &k.open[len(k.open)-1]
	if top.expects == anEntry || top.expects == aComma {
		k.startEntry()
		if top.closer == '}' {
			k.json = append(k.json, `"":`...)
		}
	}
	top.expects = aComma
}

func (k *sketcher) endEntry() {
	top := &k.open[len(k.open)-1]
	if top.expects == aColon || top.expects == aValue {
		k.json = append(k.json, "null"...)
	}
	if top.closer == ']' && top.entries > keptItems && k.mark < top.entryFrom {
		k.json = k.json[:top.entryFrom]
	}
	top.expects = anEntry
}

func (k *sketcher) push(closer byte) {
	k.json = append(k.json, k.s[k.at])
	k.open = append(k.open, container{closer: closer})
	k.at++
}

func (k *sketcher) pop() {
	k.endEntry()
	k.json = append(k.json, k.open[len(k.open)-1].closer)
	k.open = k.open[:len(k.open)-1]
}
