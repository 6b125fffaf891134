package text

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestLocatorAgreesWithCountingCharacters(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), []string{"a", "abcdefghi", "é", "退", "😀", "\n", "\r", "\r\n", "\x0b"}
	for range 500 {
		var paste strings.Builder
		var offsets []int
		for range 40 {
			paste.WriteString(pieces[random.IntN(len(pieces))])
			if random.IntN(6) == 0 {
				paste.WriteString(" ")
				offsets = append(offsets, paste.Len())
			}
		}
		locator := Locator{Text: paste.String()}
		for _, offset := range offsets {
			before := paste.String()[:offset]
			lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(before), "\n")
			want := Position{len(lines), len(utf16.Encode([]rune(lines[len(lines)-1]))) + 1, len(utf16.Encode([]rune(before)))}
			if got := locator.At(offset); got != want {
				t.Fatalf("%q: got %+v, want %+v", before, got, want)
			}
		}
	}
}

func TestADerivedTextMapsPlacesAndEditsBack(t *testing.T) {
	const paste = `x="a\"b\"c"`
	derived := (&Source{Text: paste}).Derive(3)
	derived.Replace(4, 6, `"`)
	derived.Replace(7, 9, `"`)
	source := derived.Finish(10, strings.NewReplacer(`"`, `\"`).Replace)
	edit, _ := source.OriginEdit(Replace(Span{1, 4}, `"B"`))
	if got := Apply(paste, All(paste), []Edit{edit}); source.Text != `a"b"c` || got != `x="a\"B\"c"` {
		t.Errorf("%s, %s", source.Text, got)
	}
}
