package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// stream is what the events of one response share.
type stream struct {
	// number is the stream's own, and run is that of the run of events which it is in.
	number, run int
	call        *call
	version     model.Version
	// enveloped is set if its events must be JSON-RPC responses.
	enveloped, bareReported bool
	taskID                  string
	// settled is set if the stream could end here.
	settled bool
}

func (s *session) followStream(piece *split.Piece) {
	if piece.Stream == 0 {
		return
	}
	if piece.Stream != s.stream.run || s.stream.settled && piece.Head == nil && s.beginsAnother(piece) {
		s.stream = stream{number: s.stream.number + 1, run: piece.Stream}
		if open := s.latest; open != nil && !open.answered && (open.method == nil || open.method.Streams) {
			s.stream.enveloped = true
			// In a log, several requests may be open; the first event's id then picks one.
			if s.calls[piece.Value.Get("id").Raw()] == nil {
				s.stream.call = open
			}
		}
	}
	s.doc.Stream = s.stream.number
}

// beginsAnother tells where streams that were saved one after another meet.
func (s *session) beginsAnother(piece *split.Piece) bool {
	event := piece.Value
	if piece.Type == model.RPCResponse {
		if s.stream.call != nil && event.Get("id").Raw() != s.stream.call.id {
			return true
		}
		event = event.Get("result")
	}
	content, t := identify.Content(event)
	return t == model.Task && s.stream.taskID != "" && content.Find("id").Str() != s.stream.taskID
}

func (s *session) noteInStream() {
	doc := &s.doc
	if doc.Stream == 0 {
		return
	}
	if doc.ContentType != nil && s.stream.version == "" {
		s.stream.version = doc.Version
	}
	switch doc.ContentType {
	case model.Task, model.StatusUpdate:
		if s.stream.taskID == "" {
			s.stream.taskID = doc.TaskID().Str()
		}
		s.stream.settled = lifecycle.Written(doc.Content.Find("status").Find("state").Str(), doc.Version).Stopped()
	case model.AMessage:
		s.stream.settled = s.stream.taskID == ""
	case nil:
		s.stream.settled = doc.Value.Get("error").Exists()
	}
}
