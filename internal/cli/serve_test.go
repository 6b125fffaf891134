package cli_test

import (
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/a2aplayground/a2a-playground/internal/cli"
)

func TestServingIsTheDefaultAndStaysOnLoopback(t *testing.T) {
	wantIn(t, run(t, 0, "serve --help").out, `(default "127.0.0.1:10794")`)

	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer busy.Close() //nolint:errcheck // The test is over.
	program := cli.Program{Site: func() (fs.FS, error) { return fstest.MapFS{}, nil }}
	for _, command := range []string{"", "serve"} {
		wantIn(t, runIn(t, program, 2, command+" --addr "+busy.Addr().String()).aside, "is in use")
	}
}

func TestHeadersNeedANamedAgent(t *testing.T) {
	wantIn(t, run(t, 2, "serve -H Authorization:x").aside, "need --agent")
}

func TestCheckFetchesAURL(t *testing.T) {
	inFolder(t, nil)
	agent := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Key") != "s3cr3t-Xq81LmZ" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte("{\"name\": \"A\", \"supportedInterfaces\": [],\n\"version\": 2}"))
	}))
	defer agent.Close()

	// The place is the card's own, not the HAR's.
	wantIn(t, run(t, 1, "check -H X-Key:s3cr3t-Xq81LmZ --save card.har "+agent.URL).out, agent.URL+":2:12: error")
	saved, err := os.ReadFile("card.har")
	must(t, err)
	if strings.Contains(string(saved), "s3cr3t") {
		t.Errorf("the saved file holds the key: %s", saved)
	}
	wantIn(t, run(t, 1, "check --format json card.har").out, `"pointer":"/version"`)
	wantIn(t, run(t, 2, "check --save other.har card.har").aside, "exactly one")
}
