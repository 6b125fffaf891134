package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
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
	unexpected              bool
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

var unexpectedStream = rule.Declare(rule.Rule{
	ID: "unexpected-stream", Severity: rule.Error, Spec: "3.1.1",
	Title: say.T("Stream in answer to a plain call", "普通调用得到了事件流"),
	Why:   say.T("Only SendStreamingMessage and SubscribeToTask are answered with events. Any other client expects one JSON body.", "只有 SendStreamingMessage 和 SubscribeToTask 以事件流应答，其他调用的客户端只接受单个 JSON 报文体。"),
	Bad:   rule.Show(rule.ValidRequest + "\n" + finishedStream), Good: rule.Show(streamingRequest.Text + "\n" + finishedStream),
})

var finishedStream = rule.Events(rule.Result(rule.Opened), rule.Result(rule.Status("COMPLETED"))).Text

// asStreamed returns the method whose result a document is judged as. That is its own, unless it
// is wrongly an event.
func (s *session) asStreamed(method *model.Method) *model.Method {
	if s.doc.Stream == 0 || method.Streams {
		return method
	}
	if !s.stream.unexpected {
		s.stream.unexpected = true
		s.pass.For(unexpectedStream).Whole(s.doc.Value, say.T("%s is answered with one JSON body, not with a stream. Answer so, or call a streaming method.",
			"%s 应以单个 JSON 报文体应答，而不是事件流。请改正应答，或改用流式方法。"), method.Name)
	}
	return model.SendStreamingMessage.In(method.Version)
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
