// Package mask prepares text for sharing. Nobody can tell where in a log a secret hides, so only
// what was understood is written out: A2A documents, the first lines of HTTP messages, and values
// that are known to be harmless. Only inside a document are secrets looked for.
package mask

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// Both marks need no escaping in JSON, a URL, a header or a shell.
const (
	// Redacted stands for a value, with a number that equal values share. So a rule that compares
	// two credentials judges the masked text as it did the original.
	Redacted = "REDACTED"
	// Omitted stands for text that was not understood.
	Omitted = "OMITTED"
)

// Masker masks texts that belong together. What one of them reveals, it applies to those after it.
type Masker struct {
	numbers    map[string]int
	lastNumber int
	learnt     map[fact]bool
	masked     map[say.Text]bool
}

// fact is something that one place in a text tells about others.
type fact struct {
	kind factKind
	text string
}

type factKind byte

const (
	// credential is a value to mask wherever it comes up again.
	credential factKind = iota
	// keyName is the letters of a name under which a card takes an API key.
	keyName
	// schemeName is an authentication scheme that a document names, in small letters.
	schemeName
	webhookPath
)

// New returns a masker that knows nothing yet.
func New() *Masker {
	return &Masker{numbers: map[string]int{}, learnt: map[fact]bool{}, masked: map[say.Text]bool{}}
}

// Settle runs work, and runs it again if that taught something which its beginning could have used.
func (m *Masker) Settle(work func()) {
	known := len(m.learnt)
	work()
	if len(m.learnt) > known {
		work()
	}
}

// Masked names the kinds of value that were replaced, in order.
func (m *Masker) Masked(lang say.Lang) []string {
	var names []string
	for kind := range m.masked {
		names = append(names, kind.In(lang))
	}
	slices.Sort(names)
	return names
}

func (m *Masker) learn(kind factKind, text string) {
	if text != "" && !m.knows(kind, text) {
		m.learnt[fact{kind, strings.Clone(text)}] = true
	}
}

func (m *Masker) knows(kind factKind, text string) bool { return m.learnt[fact{kind, text}] }

// hide returns what stands for a value. A value is listed under what it was first met as.
func (m *Masker) hide(value string, what say.Text) string {
	const mostKinds = 100
	if number := numberOf(value); number > 0 {
		m.lastNumber = max(m.lastNumber, number)
		return value
	}
	if standsIn(value) {
		return value
	}
	if m.numbers[value] == 0 && len(m.masked) < mostKinds {
		m.masked[what] = true
	}
	if m.numbers[value] == 0 {
		m.lastNumber++
		m.numbers[strings.Clone(value)] = m.lastNumber
	}
	return Redacted + "-" + strconv.Itoa(m.numbers[value])
}

// hideCredential is hide for a value that is surely secret, and so is secret anywhere.
func (m *Masker) hideCredential(value string, what say.Text) string {
	hidden := m.hide(value, what)
	if hidden != value && looksRandom(value) {
		m.learn(credential, value)
	}
	return hidden
}

// numberOf returns the number of one of our placeholders, or 0.
func numberOf(value string) int {
	const longestNumber = 7
	digits, isOurs := strings.CutPrefix(value, Redacted+"-")
	if !isOurs || len(digits) > longestNumber {
		return 0
	}
	number, _ := strconv.Atoi(digits)
	return number
}

// standsIn reports whether a value is only a sign for a secret, such as <token>, $TOKEN or ***.
func standsIn(value string) bool {
	switch {
	case value == Redacted || value == Omitted || strings.Trim(value, "*.… ") == "":
		return true
	case value[0] == '$' && capitals.holdsAll(value[1:]):
		return true
	}
	for _, marks := range [][2]string{{"<", ">"}, {"${", "}"}, {"{{", "}}"}} {
		if strings.HasPrefix(value, marks[0]) && strings.HasSuffix(value, marks[1]) {
			return isPlain(strings.Trim(value, "<>${}"))
		}
	}
	return false
}

// labelled is how a value is listed that goes by a name in the text.
func labelled(name string) say.Text {
	name = strings.Clone(say.Clip(name))
	return say.T(name, name)
}

// Learn takes the names of API keys and schemes from a card that is not itself shared.
func (m *Masker) Learn(card string) {
	reader := New()
	reader.Paste(card, split.Options{})
	for known := range reader.learnt {
		if known.kind == keyName || known.kind == schemeName {
			m.learnt[known] = true
		}
	}
}
