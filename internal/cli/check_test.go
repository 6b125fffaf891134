package cli_test

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/cli"
)

func TestTextShowsThePlace(t *testing.T) {
	inFolder(t, files{"m": badMessage})
	out := run(t, 1, "check m").out
	wantIn(t, out, "m:1:30: error: ", "ROLE_USER", "= fix: ", "  1 | "+badMessage[:40], "\n    | "+strings.Repeat(" ", 29)+"^^^^^^\n")
	if strings.Contains(out, "\x1b") {
		t.Error("colour without a terminal")
	}
	wantIn(t, runIn(t, cli.Program{Colour: true}, 1, "check m").out, "\x1b[1;31merror\x1b[0m")
	wantIn(t, run(t, 1, "check m --lang zh").out, "m:1:30: 错误: ")
	wantIn(t, run(t, 1, "check -").out, "-:1:30: error: ")
}

func TestTextShowsARepeatedWarningOnce(t *testing.T) {
	inFolder(t, files{"m": `{"messageId": "M", "role": "ROLE_USER", "parts": [` + strings.Repeat("\n"+`{"x": 1, "text": ""},`, 3) + `{"text": ""}]}`})
	out := run(t, 0, "check m").out
	if wantIn(t, out, "m:2:2: warning: ", "= also at 3:2, 4:2\n", "3 warnings"); strings.Count(out, "warning: ") != 1 {
		t.Error(out)
	}
}

func TestTextShowsEachTasksPath(t *testing.T) {
	inFolder(t, files{"run.sse": `data: {"task": ` + task + "}\n\n" +
		`data: {"statusUpdate": {"taskId": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_FAILED"}}}` + "\n\n"})
	wantIn(t, run(t, 0, "check run.sse").out, "task T-1: SUBMITTED → FAILED\n")
}

func TestStrictFailsOnWarnings(t *testing.T) {
	inFolder(t, files{"m": oddMessage, "quiet": `{"severity": {"unknown-member": "off"}}`})
	run(t, 0, "check m")
	run(t, 1, "check --strict m")
	run(t, 0, "check --strict --profile quiet m")
}

func TestFoldersAreReportedInOrder(t *testing.T) {
	contents := files{
		"d/.well-known/m.json": goodMessage, "d/notes.txt": "Hello", "d/package.json": `{"private": true}`,
		"d/.git/m": badMessage, "d/node_modules/m": badMessage, "named.txt": "Hello",
	}
	want := []string{"named.txt", "d/.well-known/m.json"}
	for i := range 100 {
		want = append(want, fmt.Sprintf("d/sub/%03d", i))
		contents[want[len(want)-1]] = goodMessage + strings.Repeat(" ", i%2*100_000)
	}
	inFolder(t, contents)
	must(t, os.Symlink("..", "d/sub/loop"))

	result := run(t, 1, "check --format json named.txt d")
	var got []string
	for line := range strings.Lines(result.out) {
		got = append(got, decode[struct{ File string }](t, line).File)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	wantIn(t, result.aside, "102 checked, 1 failed, 2 skipped")
}

func TestABrokenDocumentInAFolderIsNotSkipped(t *testing.T) {
	inFolder(t, files{"cut.json": goodMessage[:len(goodMessage)-3]})
	wantIn(t, run(t, 1, "check .").out, "cut.json:1:")
}

func TestAMissingFileDoesNotHideTheOthers(t *testing.T) {
	inFolder(t, files{"m": badMessage})
	wantIn(t, run(t, 2, "check missing m").out, "m:1:30")
}

// endless is an input that never ends, in UTF-16, which decoding would shrink to within the limit.
type endless struct{ served int }

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = " \x00"[(e.served+i)%2]
	}
	e.served += len(p)
	return len(p), nil
}

func TestInputPastTheLimitIsRefusedUnread(t *testing.T) {
	for _, line := range []string{"check -", "fix -"} {
		source := &endless{}
		result := runIn(t, cli.Program{Stdin: io.MultiReader(strings.NewReader("\xff\xfe"), source)}, 1, line)
		wantIn(t, result.out+result.aside, "64")
		if source.served > core.MaxInput || len(result.out) > 1000 {
			t.Errorf("%s read %d bytes and printed %d", line, source.served, len(result.out))
		}
	}
}

func TestControlCharactersAreNeverPrintedRaw(t *testing.T) {
	const escaped, raw = `\u001b[2J\n::stop-commands::x\r`, "\u009b\u202e\x7f"
	hostile := `{"id": "` + escaped + raw + `", "contextId": "C", "status": {"state": "` + escaped + raw + `"}, "` + escaped + raw + "\": 1}"
	inFolder(t, files{"d/\x1b\n::a": hostile, "t": hostile, "broken": "{\"role\": \"\x1b\a\"}"})
	for _, line := range []string{
		"check d broken", "check --format json d broken", "check --format github d broken", "check --format sarif d broken",
		"step --task t \x1b", "step --format json --task t \x1b", "fix t", "fix broken",
	} {
		result := runIn(t, cli.Program{Terminal: true}, 1, line)
		if all := result.out + result.aside; strings.ContainsAny(all, "\x1b\a\r"+raw) || strings.Contains(all, "\n::stop") || strings.Contains(all, "\n::a") {
			t.Errorf("%s printed %q", line, all)
		}
	}
}

func TestGitHubAnnotations(t *testing.T) {
	inFolder(t, files{"a,b:100%": badMessage})
	wantIn(t, run(t, 1, "check --format github .").out, "::error file=a%2Cb%3A100%25,line=1,endLine=1,col=30,endColumn=35,title=")
}

func TestSARIF(t *testing.T) {
	type log struct {
		Version string
		Runs    []struct {
			Results []struct {
				RuleID, Level string
				Locations     []any
			}
		}
	}
	inFolder(t, files{"d/a b#": badMessage, "good": goodMessage})
	out := run(t, 1, "check --format sarif d good").out
	got := decode[log](t, out)
	if got.Version != "2.1.0" || len(got.Runs) != 1 || len(got.Runs[0].Results) != 1 || got.Runs[0].Results[0].Level != "error" {
		t.Fatalf("got %+v", got)
	}
	wantIn(t, out, `"id":"`+got.Runs[0].Results[0].RuleID+`"`, `"uri":"d/a%20b%23"`, `"startColumn":30`, `"endColumn":36`)
	wantIn(t, run(t, 0, "check --format sarif good").out, `"results":[]`)
}
