package split

import (
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

func TestWindows1252AgreesWithTheLibrary(t *testing.T) {
	for b := range 256 {
		want := charmap.Windows1252.DecodeByte(byte(b))
		if want == utf8.RuneError {
			want = rune(b)
		}
		if got := asWindows1252(string([]byte{byte(b)})); got != string(want) {
			t.Errorf("%#x is read as %q, want %q", b, got, want)
		}
		if back, ok := windows1252Byte(want); !ok || back != byte(b) {
			t.Errorf("%q is written as %#x, want %#x", want, back, b)
		}
	}
}
