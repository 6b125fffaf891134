package wire

import (
	"reflect"
	"strings"
	"testing"
)

type span struct {
	From int `json:"from"`
}

type sample struct {
	span
	Text   []byte           `json:"text"`
	Note   string           `json:"note,omitempty"`
	Held   string           `json:"held" wire:"json"`
	Spans  []span           `json:"spans"`
	Flags  []bool           `json:"flags"`
	Next   *span            `json:"next"`
	ByName map[string]*span `json:"byName"`
	Hidden int              `json:"-"`
}

func TestEncoding(t *testing.T) {
	value := sample{span: span{1}, Text: []byte("a\","), Held: "{\n \"n\": 9007199254740993}", Spans: []span{{2}, {3}}, ByName: map[string]*span{"b": nil, "a": {4}}}
	want := `{"from":1,"text":"a\",","held":{"n":9007199254740993},"spans":[{"from":2},{"from":3}],"flags":[],"next":null,"byName":{"a":{"from":4},"b":null}}`
	if got := strings.Join(linePieces(&value), ""); got != want+"\n" {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func linePieces(value any) (pieces []string) {
	WriteLine(nil, value, func(piece []byte) { pieces = append(pieces, string(piece)) })
	return pieces
}

func TestLongLineComesInPieces(t *testing.T) {
	for _, value := range []any{make([][]span, 50_000), [][]string{{strings.Repeat("长", 20_000)}, {}}} {
		pieces := linePieces(value)
		if len(pieces) < 2 || strings.Join(pieces, "") != string(Append(nil, value))+"\n" {
			t.Errorf("%T came in %d pieces, or they are not its JSON", value, len(pieces))
		}
	}
}

func TestSet(t *testing.T) {
	var got sample
	for name, given := range map[string]string{"from": "7", "text": `"raw`, "spans": `[{"other": [1], "from": 2}]`, "flags": "[true,false]", "next": "{}", "unknown": "x"} {
		if err := Set(&got, name, []byte(given)); err != nil {
			t.Fatal(err)
		}
	}
	if want := (sample{span: span{7}, Text: []byte(`"raw`), Spans: []span{{2}}, Flags: []bool{true, false}, Next: &span{}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSetRefusesAnotherType(t *testing.T) {
	for name, given := range map[string]string{"from": "1.5", "flags": "TASK_STATE_WORKING", "spans": `[{"from": "2"}`, "next": "[]"} {
		if Set(&sample{}, name, []byte(given)) == nil {
			t.Errorf("%s took %s", name, given)
		}
	}
}
