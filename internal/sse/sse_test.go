package sse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/internal/sse"
)

func TestEventsDoNotDependOnChunksOrLineEnds(t *testing.T) {
	const stream = "\ufeffdata: one\n\n: ping\n\nid: 2\ndata: two\ndata:three\n\n\ndata: cut"
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll(stream, "\n", lineEnd)
		for size := 1; size <= len(text); size++ {
			var splitter sse.Splitter
			var data []string
			var kept []byte
			for chunk := range slices.Chunk([]byte(text), size) {
				for _, event := range splitter.Write(chunk) {
					data, kept = append(data, string(sse.Data(event))), append(kept, event...)
				}
			}
			if !slices.Equal(data, []string{"one", "two\nthree"}) || string(kept)+string(splitter.Rest()) != text {
				t.Fatalf("%q in chunks of %d gave %q, with the bytes %q and %q", text, size, data, kept, splitter.Rest())
			}
		}
	}
}
