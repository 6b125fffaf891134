package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/internal/cli"
)

const (
	goodMessage = `{"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "退款", "mediaType": "text/plain"}]}`
	badMessage  = `{"messageId": "M-1", "role": "user", "parts": [{"text": "退款", "mediaType": "text/plain"}]}`
	oddMessage  = `{"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "a"}], "zzzzzz": 1}`
	task        = `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_SUBMITTED"}}`
)

type files = map[string]string

// inFolder moves the test into a new folder that holds these files.
func inFolder(t *testing.T, contents files) {
	t.Chdir(t.TempDir())
	for path, content := range contents {
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type printed struct{ out, aside string }

// runIn runs a command line, and requires its exit status.
func runIn(t *testing.T, program cli.Program, status int, line string) printed {
	t.Helper()
	var out, aside strings.Builder
	program.Stdout, program.Stderr = &out, &aside
	if got := program.Run(append([]string{}, strings.Fields(line)...)); got != status {
		t.Errorf("%s: exit status %d, want %d\n%s%s", line, got, status, &out, &aside)
	}
	return printed{out.String(), aside.String()}
}

func run(t *testing.T, status int, line string) printed {
	t.Helper()
	return runIn(t, cli.Program{Version: "1.2.3", Stdin: strings.NewReader(badMessage)}, status, line)
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestWrongUsageSaysWhatIsWrong(t *testing.T) {
	inFolder(t, files{"m": goodMessage, "empty": ""})
	for line, says := range map[string]string{
		"chekc m":                  "unknown command",
		"check":                    "PATH...",
		"check --colour m":         "--colour",
		"check --format xml m":     "sarif",
		"check --lang fr m":        "zh",
		"check --as Postcard m":    "Postcard",
		"check --profile refnud m": "refnud",
		"check --card empty m":     "--card",
		"check --card - -":         "only once",
		"check missing":            "missing",
		"step TASK_STATE_WORKING":  "--task",
		"step --format sarif":      "text, json",
		"fix m m":                  "PATH",
		"fix --write -":            "standard input",
		"verify m":                 "--key",
		"explain no-such-rule":     "no-such-rule",
		"schema Postcard":          "AgentCard",
		"export":                   "DIR",
	} {
		wantIn(t, run(t, 2, line).aside, says)
	}
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	overview := run(t, 0, "--help").out
	for _, command := range []string{"check", "step", "fix", "verify", "explain", "schema", "serve", "export"} {
		wantIn(t, overview, "\n  "+command+" ")
		wantIn(t, run(t, 0, command+" --help").out, "Examples:\n  a2a-playground "+command)
	}
	wantIn(t, run(t, 0, "--version").out, "1.2.3")
}

func TestStep(t *testing.T) {
	inFolder(t, files{"t": task})
	wantIn(t, run(t, 0, "step --task t TASK_STATE_WORKING TASK_STATE_FAILED").out, "WORKING → FAILED")
	wantIn(t, run(t, 1, "step --task t TASK_STATE_FAILED TASK_STATE_WORKING").out, "by the protocol", "[terminal-task]")
	wantIn(t, run(t, 1, "step --task t TASK_STATE_FAILED --profile refund").out, "by the profile", "[transition-not-allowed]")
	result := decode[struct{ Refusal struct{ Rule string } }](t, run(t, 1, "step --format json --task t DONE").out)
	wantIn(t, result.Refusal.Rule, "unknown-state")
}

func TestExplain(t *testing.T) {
	wantIn(t, run(t, 0, "explain").out, "\nterminal-task ", "\nunknown-member ")
	wantIn(t, run(t, 0, "explain terminal-task").out, "Breaks the rule", "Keeps the rule", "TASK_STATE_")
	wantIn(t, run(t, 0, "explain terminal-task --lang zh").out, "违反规则的示例")
}

func TestSchema(t *testing.T) {
	card, message := run(t, 0, "schema").out, run(t, 0, "schema Message").out
	if card != run(t, 0, "schema AgentCard").out || card == message {
		t.Error("the default is not AgentCard")
	}
	wantIn(t, decode[map[string]any](t, message)["$schema"].(string), "json-schema.org")
}
