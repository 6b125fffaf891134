package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
)

const actionCard = `{"name": "Refunds", "description": "d", "version": "1",
  "supportedInterfaces": [{"url": "https://a.example", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
  "capabilities": {"streaming": true}, "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"],
  "skills": [{"id": "s", "name": "S", "description": "d", "tags": ["t"]}]}`

// runner runs the steps of action.yml as GitHub does, with the inputs' defaults from that file.
type runner struct {
	t                         *testing.T
	manifest, temp, workspace string
}

func (r runner) step(script string, env ...string) (string, int) {
	r.t.Helper()
	actionPath, _ := os.Getwd()
	command := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	command.Dir = r.workspace
	command.Env = append(append(os.Environ(), env...), "GITHUB_ACTION_PATH="+actionPath, "RUNNER_TEMP="+r.temp)
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		r.t.Fatal(err)
	}
	return string(output), command.ProcessState.ExitCode()
}

func (r runner) must(script string) string {
	r.t.Helper()
	output, status := r.step(script)
	if status != 0 {
		r.t.Fatalf("%s: %s", script, output)
	}
	return strings.TrimSpace(output)
}

func (r runner) script(index int) string {
	return regexp.MustCompile(`(?m)^ +run: (.*)$`).FindAllStringSubmatch(r.manifest, -1)[index][1]
}

func (r runner) expect(inputs map[string]string, status int, phrases ...string) {
	r.t.Helper()
	var env []string
	for _, variable := range regexp.MustCompile(`(\w+): \$\{\{ inputs\.(\w+) }}`).FindAllStringSubmatch(r.manifest, -1) {
		value, given := inputs[variable[2]]
		if !given {
			value = regexp.MustCompile(`(?m)^  ` + variable[2] + `:\n.*\n +default: "?([a-z]*)`).FindStringSubmatch(r.manifest)[1]
		}
		env = append(env, variable[1]+"="+value)
	}
	output, got := r.step(r.script(1), env...)
	if got != status {
		r.t.Errorf("%v: status %d, not %d:\n%s", inputs, got, status, output)
	}
	for _, phrase := range phrases {
		if !strings.Contains(output, phrase) {
			r.t.Errorf("%v: no %q in\n%s", inputs, phrase, output)
		}
	}
}

func TestAction(t *testing.T) {
	manifest, err := os.ReadFile("action.yml")
	if err != nil {
		t.Fatal(err)
	}
	r := runner{t, string(manifest), t.TempDir(), t.TempDir()}
	t.Setenv("CARD", actionCard)
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	r.must(r.script(0))
	// As in a pull request, the checkout is shallow and lacks the base.
	base := r.must(`git init -q -b main origin && cd origin && git config user.name T && git config user.email t@example.com
		mkdir 'my agent' && echo "$CARD" > 'my agent/card.json' && git add . && git commit -qm base && git rev-parse HEAD
		git checkout -qb change && echo "${CARD/true/false}" > 'my agent/card.json' && echo "$CARD" > new.json
		echo "${CARD/https:\/\/a.example/http://localhost}" > local.json && echo "${CARD/\"1\"/1}" > broken.json
		git add . && git commit -qm change && cd .. && git clone -q --depth=1 "file://$PWD/origin" checkout`)
	r.workspace = filepath.Join(r.workspace, "checkout")
	type inputs = map[string]string

	r.expect(inputs{}, 2, "nothing to do")
	r.expect(inputs{"paths": " my agent \r\n\nnew.json\n"}, 0)
	r.expect(inputs{"paths": "local.json", "strict": "true"}, 1, "::warning file=local.json")
	r.expect(inputs{"paths": "local.json", "strict": "true", "ignore": "local-url\n"}, 0)
	r.expect(inputs{"paths": "$(echo new.json)"}, 2, "$(echo new.json)")
	r.expect(inputs{"card": "my agent/card.json"}, 0)
	r.expect(inputs{"card": "my agent/card.json", "base": base, "paths": "broken.json"}, 1,
		"::error file=broken.json", "::error file=my agent/card.json,line=3", "Streaming is no longer offered")
	r.expect(inputs{"card": "./my agent/card.json", "base": "main", "lang": "zh"}, 1, "不再提供流式传输")
	r.expect(inputs{"card": "new.json", "base": base}, 0, "nothing to compare")
	r.expect(inputs{"card": "new.json", "base": "no-such-branch"}, 2, "could not be fetched")

	var key atomic.Value
	agent := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		key.Store(request.Header.Get("X-Key"))
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer agent.Close()
	r.expect(inputs{"url": agent.URL, "headers": "X-Key: a b\n"}, 1, "503")
	if key.Load() != "a b" {
		t.Errorf("the agent got the key %v", key.Load())
	}
}

// pre-commit builds a hook with go install ./..., and so installs every command that it finds.
func TestTheHookInstallsOnlyTheProduct(t *testing.T) {
	commands, err := exec.Command("go", "list", "-f", `{{if eq .Name "main"}}{{.ImportPath}}{{end}}`, "./...").Output()
	if err != nil || strings.TrimSpace(string(commands)) != "github.com/a2aplayground/a2a-playground" {
		t.Errorf("%v; add the other commands to the ignore directive of go.mod:\n%s", err, commands)
	}
}
