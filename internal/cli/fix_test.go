package cli_test

import (
	"os"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestFixKeepsTheEncoding(t *testing.T) {
	utf16 := func(text string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		must(t, err)
		return encoded
	}
	for _, c := range []struct{ file, printed, written string }{
		{badMessage + "\r\n", goodMessage + "\r\n", goodMessage + "\r\n"},
		{"\ufeff" + badMessage, "\ufeff" + goodMessage, "\ufeff" + goodMessage},
		{utf16(badMessage), goodMessage, utf16(goodMessage)},
	} {
		inFolder(t, files{"m": c.file})
		if got := run(t, 0, "fix m").out; got != c.printed {
			t.Errorf("printed %q, want %q", got, c.printed)
		}
		wantFile(t, "m", c.file)
		if got := run(t, 0, "fix --write m").out; got != "" {
			t.Errorf("--write printed %q", got)
		}
		wantFile(t, "m", c.written)
	}
}

func TestWriteReplacesTheTargetOfALinkAndKeepsItsMode(t *testing.T) {
	inFolder(t, files{"real/m": badMessage})
	must(t, os.Chmod("real/m", 0o640))
	must(t, os.Symlink("real/m", "link"))
	must(t, os.Link("real/m", "as-it-was"))
	run(t, 0, "fix --write link")

	wantFile(t, "real/m", goodMessage)
	wantFile(t, "as-it-was", badMessage) // so the file was replaced, and not written into
	_, err := os.Readlink("link")
	must(t, err)
	if info, _ := os.Stat("real/m"); info.Mode() != 0o640 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestWriteRefusesToDeleteComments(t *testing.T) {
	commented := "{ // Keep me.\n" + badMessage[1:]
	inFolder(t, files{"m": commented})
	wantIn(t, run(t, 1, "fix --write m").aside, "comment")
	wantFile(t, "m", commented)
}

func TestFixFailsOnWhatIsLeft(t *testing.T) {
	inFolder(t, files{"empty-parts": `{"messageId": "M-1", "role": "ROLE_USER", "parts": []}`, "odd": oddMessage})
	wantIn(t, run(t, 1, "fix empty-parts").aside, "errors remain")
	run(t, 0, "fix odd")
	run(t, 1, "fix --strict odd")
}

func TestUpgrade(t *testing.T) {
	inFolder(t, files{"m": `{"kind": "message", "messageId": "M-1", "role": "user", "parts": [{"kind": "text", "text": "a"}]}`})
	wantIn(t, run(t, 0, "fix m").out, `"role": "user"`)
	wantIn(t, decode[struct{ Text string }](t, run(t, 0, "fix --upgrade --format json m").out).Text, `"role": "ROLE_USER"`)
}
