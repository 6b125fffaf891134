package grpcjson

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-json"
	"google.golang.org/genproto/googleapis/rpc/code"
	_ "google.golang.org/genproto/googleapis/rpc/errdetails" // lets protojson read an error's details
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/sse"
)

// MediaType is the content type under which a message is shown.
const MediaType = "application/a2a+json"

// Receiver takes an answer in its HTTP form.
type Receiver interface {
	Respond(core.Response)
	Write(chunk []byte, at time.Time)
}

// Answer passes the answer to one call on to a receiver. The head waits for the first message or
// the status, since only that tells the HTTP status.
type Answer struct {
	Method   Method
	Metadata []core.Header
	To       Receiver

	responded bool
}

// Message passes on one protobuf message.
func (a *Answer) Message(wire []byte, at time.Time) error {
	body, err := decode(a.Method.output, wire)
	if err != nil {
		return fmt.Errorf("the message is no %s: %w", a.Method.output.Name(), err)
	}
	if a.Method.streams {
		a.respond(http.StatusOK, sse.MediaType, at)
		body = sse.Event(body)
	} else {
		a.respond(http.StatusOK, MediaType, at)
	}
	a.To.Write(body, at)
	return nil
}

// Status passes on the status that ends the call.
func (a *Answer) Status(ending *status.Status, at time.Time) {
	switch {
	case ending.Code() == codes.OK && a.Method.streams:
		a.respond(http.StatusOK, sse.MediaType, at)
	case ending.Code() == codes.OK:
		a.respond(http.StatusOK, MediaType, at)
	case a.responded && a.Method.streams:
		a.To.Write(sse.Event(errorBody(ending)), at)
	default:
		a.respond(httpStatus(ending.Code()), MediaType, at)
		a.To.Write(errorBody(ending), at)
	}
}

func (a *Answer) respond(status int, contentType string, at time.Time) {
	if !a.responded {
		a.responded = true
		a.To.Respond(core.Response{Status: status, Headers: Headers(a.Metadata, contentType), Time: at})
	}
}

// Headers shows metadata as the headers of a JSON message, without those that describe gRPC's own framing.
func Headers(metadata []core.Header, contentType string) []core.Header {
	shown := slices.DeleteFunc(slices.Clone(metadata), func(header core.Header) bool {
		name := strings.ToLower(header.Name)
		return name == "content-type" || name == "te" || strings.HasPrefix(name, "grpc-") || strings.HasSuffix(name, "-bin")
	})
	return append(shown, core.Header{Name: "Content-Type", Value: contentType})
}

func errorBody(failure *status.Status) []byte {
	type body struct {
		Code    int               `json:"code"`
		Status  string            `json:"status"`
		Message string            `json:"message"`
		Details []json.RawMessage `json:"details,omitempty"`
	}
	shown := body{Code: httpStatus(failure.Code()), Status: code.Code(failure.Code()).String(), Message: failure.Message()}
	for _, detail := range failure.Proto().GetDetails() {
		text, err := marshal(detail)
		if err != nil { // The type is the agent's own, so only its name can be shown.
			text, _ = json.Marshal(map[string]string{"@type": detail.GetTypeUrl()})
		}
		shown.Details = append(shown.Details, text)
	}
	text, _ := json.Marshal(map[string]body{"error": shown}) // It holds only strings, numbers and valid JSON.
	return text
}

// httpStatus follows the mapping in google/rpc/code.proto.
func httpStatus(c codes.Code) int {
	const clientClosedRequest = 499
	switch c {
	case codes.InvalidArgument, codes.FailedPrecondition, codes.OutOfRange:
		return http.StatusBadRequest
	case codes.Unauthenticated:
		return http.StatusUnauthorized
	case codes.PermissionDenied:
		return http.StatusForbidden
	case codes.NotFound:
		return http.StatusNotFound
	case codes.AlreadyExists, codes.Aborted:
		return http.StatusConflict
	case codes.ResourceExhausted:
		return http.StatusTooManyRequests
	case codes.Canceled:
		return clientClosedRequest
	case codes.Unimplemented:
		return http.StatusNotImplemented
	case codes.Unavailable:
		return http.StatusServiceUnavailable
	case codes.DeadlineExceeded:
		return http.StatusGatewayTimeout
	}
	return http.StatusInternalServerError
}
