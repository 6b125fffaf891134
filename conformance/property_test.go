package conformance

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// oddValues are those on which two readers of JSON are likeliest to differ.
var oddValues = strings.Fields(`null true "true" 0 -0 1 -1 1.0 1.5 1e2 1E+2 100e-2 101 2147483647 2147483648 1e400 -1e400 1e-400
	"" "\u0020" "1" "+1" "01" "1\u0020" "1e2" "0x1" "NaN" "a" "\u0000" "\ud800" "\ud83d\ude00" "\udc00\ud800"
	[] [null] [[]] [""] ["a"] [1] [{}] {} {"":null} {"a":null} {"a":{}} {"a":[]} {"a":"b","a":"b"} {"a":1,"\u0061":2} {"a":[1e999]}
	"aGk=" "aGk" "aGl=" "a" "aG==" "aG=" "aGk==" "-_8=" "+_8=" "aG\nk=" "aGk=\n" "aGk=aGk=" "====" "aGk\u0020"
	"ROLE_USER" "role_user" "ROLE_UNSPECIFIED" "TASK_STATE_UNSPECIFIED" "TASK_STATE_WORKING" "working"
	"2026-01-02T03:04:05Z" "2026-01-02T03:04:05.1234567891Z" "2026-01-02T03:04:05.Z" "2026-01-02T03:04:05,5Z" "2026-01-02t03:04:05z"
	"2026-01-02T3:04:05Z" "2026-01-02T23:59:60Z" "2026-01-02T24:00:00Z" "0000-01-01T00:00:00Z" "9999-12-31T23:59:59.999999999Z" "2025-02-29T00:00:00Z"`)

// $schema and the members of the 1.1 draft are left out: they pass on purpose, unknown as they are.
var oddNames = []string{"kind", "final", "type", "url", "text", "data", "task", "tenant", "metadata", "security", "@type", ""}

var goodByKind = map[model.Kind]string{
	model.Bool: "true", model.Int32: "7", model.Bytes: `"aGk="`, model.Timestamp: `"2026-01-02T03:04:05.678Z"`,
	model.Struct: `{"a": [1, null]}`, model.Any: `{"a": 1}`,
}

// generator writes documents from the model, and makes about one slip in every so many places.
type generator struct {
	*rand.Rand
	placesPerSlip int
	slips         int
}

func (g *generator) slip() bool {
	if g.IntN(g.placesPerSlip) > 0 {
		return false
	}
	g.slips++
	return true
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) value(t *model.Type, good string) string {
	switch {
	case g.slip():
		return pick(g, oddValues)
	case t.Kind == model.Object:
		return g.object(t.Message)
	case t.Kind == model.List:
		return "[" + g.value(t.Elem, t.Elem.Placeholder()) + "]"
	case t.Kind == model.Map:
		return `{"a": ` + g.value(t.Elem, t.Elem.Placeholder()) + "}"
	case t.Kind == model.Enumeration:
		return pick(g, t.Enum.Choices())
	}
	return strings.NewReplacer("TODO", "a", "your-agent", "harbour").Replace(cmp.Or(goodByKind[t.Kind], good))
}

func (g *generator) object(m *model.Message) string {
	var members []string
	add := func(name, value string) { members = append(members, `"`+name+`": `+value) }
	chosen := ""
	if m.OneOfSet != 0 {
		chosen = pick(g, m.Names(m.OneOfSet))
	}
	for _, f := range m.Fields {
		wanted := f.Is(model.Required) || f.Name == chosen || !f.Is(model.OneOf) && f.Name != "signatures" && g.IntN(2) == 0
		if wanted != g.slip() {
			add(f.Name, g.value(f.Type, f.Placeholder()))
		}
		if g.slip() {
			add(pick(g, []string{f.Name, snakeCase(f.Name), pick(g, oddNames)}), pick(g, []string{"null", f.Placeholder()}))
		}
	}
	g.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	return "{" + strings.Join(members, ", ") + "}"
}

func snakeCase(name string) string {
	var snake []rune
	for _, r := range name {
		if unicode.IsUpper(r) {
			snake = append(snake, '_')
		}
		snake = append(snake, unicode.ToLower(r))
	}
	return string(snake)
}

func TestStrictParserReadsWhatPassesWithoutWarnings(t *testing.T) {
	const documents = 150_000
	g, messages := generator{Rand: rand.New(rand.NewPCG(1, 2))}, model.ProtoMessages()
	passed, passedWithSlips, disagreements := map[string]bool{}, 0, 0
	for range documents {
		m := pick(&g, messages)
		g.placesPerSlip, g.slips = 4<<g.IntN(6), 0
		document := g.object(m)
		if !core.Check([]byte(document), core.Options{As: m.Name, Protocol: "1.0", Strict: true}).Passed {
			continue
		}
		passed[m.Name], passedWithSlips = true, passedWithSlips+min(g.slips, 1)
		if err := decodeStrictly(m.Name, document); err != nil {
			t.Errorf("as %s: %v\n%s", m.Name, err, document)
			if disagreements++; disagreements == 20 {
				t.FailNow()
			}
		}
	}
	// A checker that refused everything would hold the property too.
	if len(passed) < len(messages)-1 || passedWithSlips < documents/50 {
		t.Errorf("only %d types passed, and %d documents with slips", len(passed), passedWithSlips)
	}
}
