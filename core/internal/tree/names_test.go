package tree

import (
	"strings"
	"testing"
)

func TestNamesAreFoundHoweverTheyAreWritten(t *testing.T) {
	long := strings.Repeat("n", 70_000)
	object := Read(`{"": 0, "\u0074askId": 1, "Context_ID": 2, "role": 3, "rule": 4, "` + long + `": 5, "in": [{"file": "content"}]}`)
	for _, c := range []struct{ name, exactly, loosely string }{
		{"", "0", "0"}, {"taskId", "1", "1"}, {"contextId", "", "2"}, {"rule", "4", "4"}, {long, "5", "5"}, {"file", "", ""}, {"rile", "", ""},
	} {
		if exactly, loosely := object.Get(c.name).Raw(), object.Find(c.name).Raw(); exactly != c.exactly || loosely != c.loosely {
			t.Errorf("%.20q: Get gives %q and Find %q, want %q and %q", c.name, exactly, loosely, c.exactly, c.loosely)
		}
	}
	if !object.HoldsName("content", "file") || object.HoldsName("content", "fill") || object.Get("in").HoldsName("role", "rule") {
		t.Error("HoldsName must see every name inside a value, and nothing else")
	}
}

func TestAReusedParserForgetsItsNames(t *testing.T) {
	var parser Parser
	parser.Read(`{"kind": "task", "other": 1}`)
	if next := parser.Read(`{"id": 1}`); next.Get("kind").Exists() || next.Get("id").Raw() != "1" || next.Len() != 1 {
		t.Errorf("%s is read with the names before it", next.Raw())
	}
}

func TestStringsEndAtEveryOffsetOfAWord(t *testing.T) {
	for size := range 20 {
		for _, ending := range []string{"", `\"`, `\\`} {
			want := `"` + strings.Repeat("a", size) + ending + `"`
			list := Read("[\n" + strings.Repeat(" ", size) + want + ",1]")
			if list.First().Raw() != want || list.Len() != 2 || Read(want).Raw() != want {
				t.Errorf("%s is read as %s", want, list.First().Raw())
			}
		}
	}
}
