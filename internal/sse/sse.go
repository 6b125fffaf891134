// Package sse cuts a stream of server-sent events into its events, and keeps every byte of each.
package sse

import (
	"bytes"
	"mime"
)

// MediaType is the content type of a stream.
const MediaType = "text/event-stream"

// IsStream reports whether a Content-Type header announces a stream.
func IsStream(contentType string) bool {
	mediaType, _, _ := mime.ParseMediaType(contentType) // A bad parameter still gives the type.
	return mediaType == MediaType
}

// Splitter takes a stream in chunks of any size.
type Splitter struct {
	pending []byte
	// scanned counts the bytes of pending that have been looked at, and lineStart is the last line's offset.
	scanned, lineStart int
	hasData, afterCR   bool
}

// Write returns the events that a chunk completes, each with its blank line. Comments and other
// blocks without data are no events, and stay at the start of the next one.
func (s *Splitter) Write(chunk []byte) [][]byte {
	var events [][]byte
	s.pending = append(s.pending, chunk...)
	for s.scanned < len(s.pending) {
		if s.scanLine() {
			events = append(events, s.pending[:s.scanned:s.scanned])
			s.pending = s.pending[s.scanned:]
			s.scanned, s.lineStart, s.hasData = 0, 0, false
		}
	}
	return events
}

// scanLine moves past the next line, or as much of it as has arrived, and reports whether it ends an event.
func (s *Splitter) scanLine() bool {
	if s.afterCR && s.pending[s.scanned] == '\n' { // the rest of a CRLF that a chunk ended in
		s.scanned++
		s.lineStart = s.scanned
	}
	s.afterCR = false
	length := bytes.IndexAny(s.pending[s.scanned:], "\r\n")
	if length < 0 {
		s.scanned = len(s.pending)
		return false
	}
	end := s.scanned + length
	line := s.pending[s.lineStart:end]
	s.scanned = end + 1
	if bytes.HasPrefix(s.pending[end:], []byte("\r\n")) {
		s.scanned++
	} else {
		s.afterCR = s.pending[end] == '\r'
	}
	s.lineStart = s.scanned
	_, isData := dataOf(line)
	s.hasData = s.hasData || isData
	return len(line) == 0 && s.hasData
}

// Rest returns what follows the last whole event.
func (s *Splitter) Rest() []byte { return s.pending }

// Data returns an event's data lines, joined.
func Data(event []byte) []byte {
	var lines [][]byte
	for line := range bytes.FieldsFuncSeq(event, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if data, isData := dataOf(line); isData {
			lines = append(lines, data)
		}
	}
	return bytes.Join(lines, []byte("\n"))
}

func dataOf(line []byte) ([]byte, bool) {
	value, isData := bytes.CutPrefix(bytes.TrimPrefix(line, []byte("\ufeff")), []byte("data:"))
	return bytes.TrimPrefix(value, []byte(" ")), isData
}

// Event frames one line of data.
func Event(data []byte) []byte {
	return bytes.Join([][]byte{[]byte("data: "), data, []byte("\n\n")}, nil)
}
