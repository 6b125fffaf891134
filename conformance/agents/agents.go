// Package agents starts small agents on the official Go and JS SDKs, on loopback, for tests.
//
// Both speak JSON-RPC and HTTP+JSON in 1.0 and 0.3, and gRPC in 1.0, and send push notifications.
// The first word of a message chooses what they do:
//
//	chunks [N]  sends an artifact in N chunks, or in 3
//	ask         asks for input, and echoes the answer
//	fail        fails the task
//	wait        works until the task is canceled
//	reply       answers with a message and no task
//
// Any other message is echoed as the artifact of a completed task. The member pauseMs of a
// message's metadata makes the agent pause between events.
package agents

import (
	"bufio"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// Agent is a running agent.
type Agent struct {
	// URL is the address below which the card is found.
	URL string
	// GRPC is the HOST:PORT of the gRPC interface. The JS agent has it on a port of its own.
	GRPC string
}

// Each runs a subtest with each SDK's agent.
func Each(t *testing.T, test func(*testing.T, Agent)) {
	t.Run("go", func(t *testing.T) { test(t, StartGo(t)) })
	t.Run("js", func(t *testing.T) { test(t, StartJS(t)) })
}

// StartGo runs the Go SDK's agent until the test ends.
func StartGo(t testing.TB) Agent {
	server := NewGoServer()
	t.Cleanup(func() { stop(server) })
	return Agent{URL: server.URL, GRPC: server.Listener.Addr().String()}
}

func stop(server *httptest.Server) {
	server.CloseClientConnections()
	server.Close()
}

// StartJS runs the JS SDK's agent until the test ends.
func StartJS(t testing.TB) Agent {
	node := exec.CommandContext(t.Context(), "node", Script(t, "agent.mjs"))
	node.Stderr = os.Stderr
	// The agent exits when this pipe closes, so it cannot outlive a test that is killed.
	if _, err := node.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	output, err := node.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() }) // Its error says only that it was killed.
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("the JS agent did not start; has 'npm --prefix conformance ci' run? %v", err)
	}
	url, grpc, _ := strings.Cut(strings.TrimSpace(line), " ")
	return Agent{URL: url, GRPC: grpc}
}

// Script returns the path of a file in this package's js folder.
func Script(t testing.TB, name string) string {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[Agent]().PkgPath()).Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(strings.TrimSpace(string(folder)), "js", name)
}
