package conformance

import (
	"fmt"
	"strings"
	"testing"

	a2apb "github.com/a2aproject/a2a-go/v2/a2apb/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/a2aplayground/a2a-playground/core"
)

// workloads are documents whose one list is filled with numbered items up to a size.
var workloads = []struct {
	name, around, item string
	message            proto.Message
}{
	{"card", `{"name": "Harbour pilot", "description": "Books berths.", "version": "1.0.0", "capabilities": {"streaming": true},
	  "supportedInterfaces": [{"url": "https://harbour.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
	  "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"], "skills": [%s]}`,
		`{"id": "berth-%[1]d", "name": "Berth %[1]d", "description": "Finds a free place at quay %[1]d, 泊位.", "tags": ["berth", "quay"],
		  "examples": ["Is quay %[1]d free tonight?"], "inputModes": ["application/json"]}`, &a2apb.AgentCard{}},
	{"task", `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING", "timestamp": "2026-01-02T03:04:05Z"}, "history": [%s]}`,
		`{"messageId": "M-%[1]d", "taskId": "T-1", "contextId": "C-1", "role": "ROLE_AGENT", "parts": [{"text": "Quay %[1]d is taken until the tide turns."}]}`,
		&a2apb.Task{}},
	{"message", `{"messageId": "M-1", "role": "ROLE_USER", "parts": [%s]}`,
		`{"text": "Is quay %[1]d free tonight?"}, {"data": {"quay": %[1]d, "cargo": ["tea"]}}, {"url": "https://harbour.example/%[1]d.pdf", "mediaType": "application/pdf"}`,
		&a2apb.Message{}},
}

// variants returns several different documents, so that no call sees the input of the one before.
func variants(around, item string, size int) [][]byte {
	documents := make([][]byte, 4)
	for n := range documents {
		var items []string
		for length := len(around); length < size; length += len(items[len(items)-1]) {
			items = append(items, fmt.Sprintf(item, len(items)*len(documents)+n))
		}
		documents[n] = fmt.Appendf(nil, around, strings.Join(items, ", "))
	}
	return documents
}

// BenchmarkNative times core.Check beside the official SDK's strict decoding.
func BenchmarkNative(b *testing.B) {
	for _, w := range workloads {
		for _, size := range []struct {
			name  string
			bytes int
		}{{"2KB", 2_000}, {"60KB", 60_000}, {"2MB", 2_000_000}} {
			documents := variants(w.around, w.item, size.bytes)
			run := func(reader string, accepts func([]byte) bool) {
				b.Run(w.name+"/"+size.name+"/"+reader, func(b *testing.B) {
					b.SetBytes(int64(len(documents[0])))
					for i := 0; b.Loop(); i++ {
						if !accepts(documents[i%len(documents)]) {
							b.Fatal("a valid document was refused")
						}
					}
				})
			}
			run("core", func(document []byte) bool { return core.Check(document, core.Options{Strict: true}).Passed })
			run("protojson", func(document []byte) bool {
				return protojson.Unmarshal(document, w.message.ProtoReflect().New().Interface()) == nil
			})
		}
	}
}
