package record_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

func packedAs(encoding, text string) []byte {
	var out bytes.Buffer
	var writer io.WriteCloser
	switch encoding {
	case "gzip":
		writer = gzip.NewWriter(&out)
	case "deflate":
		writer = zlib.NewWriter(&out)
	case "br":
		writer = brotli.NewWriter(&out)
	case "zstd":
		writer, _ = zstd.NewWriter(&out)
	}
	_, _ = io.WriteString(writer, text)
	_ = writer.Close()
	return out.Bytes()
}

func TestPackedBodiesPassAsTheyAreAndAreSavedUnpacked(t *testing.T) {
	for _, encoding := range []string{"gzip", "deflate", "br", "zstd"} {
		for contentType, answer := range map[string]string{
			"application/json":  `{"task":{"id":"T","contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}`,
			"text/event-stream": event + event,
		} {
			t.Run(encoding+" "+contentType, func(t *testing.T) {
				sent, answered := packedAs(encoding, `{"message":{"messageId":"from-the-client"}}`), packedAs(encoding, answer)
				r := start(t, client.Options{}, func(w http.ResponseWriter, in *http.Request) {
					if got, _ := io.ReadAll(in.Body); !bytes.Equal(got, sent) {
						t.Errorf("the agent got %q", got)
					}
					w.Header().Set("Content-Type", contentType)
					w.Header().Set("Content-Encoding", encoding)
					_, _ = w.Write(answered)
				})
				if got := read(r.call("POST", r.URL()+"/message:send", string(sent), "Content-Encoding", encoding)); got != string(answered) {
					t.Errorf("the client got %q", got)
				}
				saved := r.saved()
				if string(r.Capture.Body(0)) != answer || !strings.Contains(saved, `\"messageId\":\"from-the-client\"`) {
					t.Errorf("the capture is %s", saved)
				}
			})
		}
	}
}

func TestPackedCardPointsAtTheRecorder(t *testing.T) {
	for _, encoding := range []string{"deflate", "br", "zstd"} {
		r := start(t, client.Options{}, func(w http.ResponseWriter, in *http.Request) {
			w.Header().Set("Content-Encoding", encoding)
			_, _ = w.Write(packedAs(encoding, `{"name":"A","supportedInterfaces":[{"url":"http://`+in.Host+`/rpc"}]}`))
		})
		response := r.call("GET", r.URL()+core.CardPath, "")
		if card := read(response); !strings.Contains(card, r.URL()+"/rpc") || response.Header.Get("Content-Encoding") != "" {
			t.Errorf("with %s the client got %v %q", encoding, response.Header, card)
		}
	}
}
