package split

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// unchunk derives a body that still has its chunk sizes, as a capture shows it, or returns nil.
func unchunk(source *text.Source, head *Head, rest text.Span) (*text.Source, int) {
	content := source.Text[:rest.To]
	if _, _, isSized := chunkSize(content, rest.From); !isSized || !strings.EqualFold(head.Value("Transfer-Encoding"), "chunked") {
		return nil, 0
	}
	whole := source.Derive(rest.From)
	for at := rest.From; ; {
		size, data, isSized := chunkSize(content, at)
		if !isSized {
			return whole.Finish(at, nil), at
		}
		whole.Replace(at, data, "")
		if size == 0 {
			return whole.Finish(data, nil), data
		}
		at = chunkEnd(content, data, size)
	}
}

// chunkSize reads the line with a chunk's size, after any space, and returns where its data begins.
func chunkSize(content string, at int) (size, data int, isSized bool) {
	const longestLine = 64
	at = text.SkipSpace(content, at)
	end, data := text.LineEnd(content[:min(at+longestLine, len(content))], at)
	digits, _, _ := strings.Cut(content[at:end], ";")
	number, err := strconv.ParseUint(strings.TrimRight(digits, " "), 16, 30)
	return int(number), data, err == nil
}

// chunkEnd returns where a chunk's data ends. Copying may have changed its line endings, and so its
// size; it then ends before the next line that holds a size.
func chunkEnd(content string, data, size int) int {
	if end := data + size; end < len(content) && (content[end] == '\r' || content[end] == '\n') {
		if _, _, isSized := chunkSize(content, end); isSized && !strings.HasSuffix(content[:end], "\r") {
			return end
		}
	}
	for at := data; at < len(content) && startLine(content[at:]) == nil; {
		end, next := text.LineEnd(content, at)
		if next < len(content) && !text.IsSpace(content[next]) {
			if _, _, isSized := chunkSize(content, next); isSized {
				return end
			}
		}
		at = next
	}
	return min(data+size, len(content))
}
