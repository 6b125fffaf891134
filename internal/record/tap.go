package record

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

var (
	errClientLeft  = errors.New("the client closed the connection")
	errCaptureFull = errors.New("the capture is full")
)

// tap copies a body as ReverseProxy reads it.
type tap struct {
	io.ReadCloser
	call  *call
	copy  bodyCopy
	ended bool
}

// bodyCopy takes a body's bytes. finish returns when all are queued, with the reason why some could not be read.
type bodyCopy interface {
	io.Writer
	finish() error
}

func (t *tap) Read(buffer []byte) (int, error) {
	count, err := t.ReadCloser.Read(buffer)
	if count > 0 {
		_, _ = t.copy.Write(buffer[:count]) // Trouble with the copy must not disturb the traffic.
	}
	if errors.Is(err, io.EOF) {
		t.end(nil)
	} else if err != nil {
		t.end(err)
	}
	return count, err
}

func (t *tap) Close() error {
	t.end(errClientLeft)
	return t.ReadCloser.Close()
}

func (t *tap) end(err error) {
	if !t.ended {
		t.ended = true
		t.call.end(cmp.Or(err, t.copy.finish()))
	}
}

// plainCopy is for a body that needs no decoding.
type plainCopy struct{ exchange *queuedExchange }

func (p plainCopy) Write(chunk []byte) (int, error) {
	if p.exchange.capture.Full() {
		return 0, errCaptureFull
	}
	p.exchange.Write(chunk, time.Now())
	return len(chunk), nil
}

func (plainCopy) finish() error { return nil }

// pipe is for a body whose decoder wants to read it.
type pipe struct {
	*io.PipeWriter
	outcome chan error
}

func newPipe(read func(io.Reader) error) pipe {
	reader, writer := io.Pipe()
	p := pipe{writer, make(chan error, 1)}
	go func() {
		p.outcome <- read(reader)
		_ = reader.Close() // It never fails.
	}()
	return p
}

func (p pipe) finish() error { return cmp.Or(p.Close(), <-p.outcome) }

// queuedExchange is an exchange whose every step goes through the queue.
type queuedExchange struct {
	queue   *queue
	capture *capture.Capture
	// exchange is used only by queued steps.
	exchange *capture.Exchange
}

func (q *queue) begin(into *capture.Capture, request core.Request) *queuedExchange {
	e := &queuedExchange{queue: q, capture: into}
	q.add(func() { e.exchange = into.Begin(request) })
	return e
}

func (e *queuedExchange) Respond(response core.Response) {
	e.queue.add(func() { e.exchange.Respond(response) })
}

func (e *queuedExchange) Write(chunk []byte, at time.Time) {
	kept := bytes.Clone(chunk)
	e.queue.add(func() { e.exchange.Write(kept, at) })
}

func (e *queuedExchange) end(at time.Time, failure string) {
	e.queue.add(func() { e.exchange.End(at, failure) })
}

func (e *queuedExchange) stop(at time.Time) { e.queue.add(func() { e.exchange.Stop(at) }) }
