package core

import "time"

// Header is one line of an HTTP head, or one item of gRPC metadata.
type Header struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Request opens an exchange.
type Request struct {
	Method, URL string
	Headers     []Header
	Body        []byte
	Time        time.Time
	// Binding is GRPC for a gRPC call that is shown as JSON, and otherwise empty.
	Binding string
	// Deliberate marks a request that is bad on purpose.
	Deliberate bool
	// Trial is set for a request that a probe makes.
	Trial *Trial
}

// Response is the head of an answer.
type Response struct {
	Status  int
	Headers []Header
	Time    time.Time
}
