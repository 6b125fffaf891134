package cli_test

import (
	"os"
	"strings"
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

func TestWriteTakesSeveralPathsAndFolders(t *testing.T) {
	code := "send(json=" + badMessage + ")\n"
	foreign := `{"name": "p", "private": true,}`
	inFolder(t, files{"a.json": badMessage, "more/b.json": badMessage, "more/good.json": goodMessage, "more/client.py": code, "more/package.json": foreign})
	remarks := run(t, 0, "fix --write a.json more").aside
	for path, want := range (files{"a.json": goodMessage, "more/b.json": goodMessage, "more/client.py": code, "more/package.json": foreign}) {
		wantFile(t, path, want)
	}
	if strings.Count(remarks, "\n") != 2 {
		t.Errorf("the remarks are\n%s", remarks)
	}
}

func TestWriteLeavesAloneWhatCheckSkips(t *testing.T) {
	const gemini = `{"role": "user", "parts": [{"text": "Hello"}]}`
	inFolder(t, files{"more/prompt.json": gemini, "more/b.json": badMessage})
	run(t, 0, "fix --write more")
	run(t, 0, "fix --upgrade --write more")
	wantFile(t, "more/prompt.json", gemini)
}

func TestWriteGoesOnPastAFileThatFails(t *testing.T) {
	inFolder(t, files{"m": badMessage, "notes/todo.txt": "hello"})
	wantIn(t, run(t, 2, "fix --write missing m").aside, "missing")
	wantFile(t, "m", goodMessage)
	wantIn(t, run(t, 1, "fix --write notes").aside, "no file holds")
}

func TestOnlyOneFileIsPrinted(t *testing.T) {
	inFolder(t, files{"a": badMessage, "b": badMessage})
	wantIn(t, run(t, 2, "fix a b").aside, "--write")
	wantIn(t, run(t, 2, "fix .").aside, "--write")
}

func TestWriteRefusesAReadOnlyFile(t *testing.T) {
	inFolder(t, files{"m": badMessage})
	must(t, os.Chmod("m", 0o444))
	wantIn(t, run(t, 2, "fix --write m").aside, "read-only")
	wantFile(t, "m", badMessage)
}

func TestUpgradeCanKeepTheInterfaces(t *testing.T) {
	inFolder(t, files{"card": `{"name": "n", "description": "d", "version": "1", "protocolVersion": "0.3.0", "url": "https://a.test", "capabilities": {},
"defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"], "skills": [{"id": "s", "name": "n", "description": "d", "tags": ["t"]}]}`})
	both := run(t, 0, "fix --strict --upgrade --keep-interfaces card").out
	wantIn(t, both, `"protocolVersion": "0.3.0", "url"`, `"protocolVersion": "1.0"}`, `"protocolVersion": "0.3"}`)
	wantIn(t, run(t, 2, "fix --keep-interfaces card").aside, "--upgrade")
}
