package capture

import (
	"bytes"
	"strings"
	"time"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/sse"
)

type state int

const (
	open state = iota
	ended
	// stopped is for an exchange that our side broke off, which is no fault of the agent's.
	stopped
)

// Exchange is a request and what has arrived of its answer. Once it has ended, its methods do nothing.
type Exchange struct {
	// Index is the exchange's place in the HAR.
	Index int

	capture *Capture
	sent    core.Request
	// unmasked holds a body until it is whole, and events does that for each event of a stream.
	unmasked []byte
	events   *sse.Splitter
	// kept builds the record's body, so that writing the HAR need not copy that.
	kept strings.Builder
	// size is what its body takes of the capture's.
	size int
	// judged is the exchange in the capture's session, if there is one.
	judged *core.Exchange
	record
}

// record is an exchange as it is saved. Its slices only grow, so a copy stays as it is.
type record struct {
	request    core.Request
	response   core.Response
	body       string
	eventTimes []time.Time
	state      state
	failure    string
	// latest is when the last thing happened.
	latest time.Time
}

// Respond adds the head of the answer. A response without a time arrives now.
func (e *Exchange) Respond(response core.Response) {
	e.capture.mutex.Lock()
	defer e.capture.mutex.Unlock()
	if e.state != open || !e.capture.grow(headersSize(response.Headers)) {
		return
	}
	if response.Time.IsZero() {
		response.Time = time.Now()
	}
	response.Headers = e.capture.maskHeaders(response.Headers)
	e.response, e.latest = response, response.Time
	if sse.IsStream(HeaderValue(response.Headers, "Content-Type")) {
		e.events = new(sse.Splitter)
	}
	e.judge(func() []core.Finding { return e.judged.Response(response) })
}

// Write adds the next bytes of the body, which may end anywhere. It does not keep the slice.
func (e *Exchange) Write(chunk []byte, at time.Time) {
	e.capture.mutex.Lock()
	defer e.capture.mutex.Unlock()
	size := textSize(chunk)
	if e.state != open || !e.capture.grow(size) {
		return
	}
	e.size += size
	e.latest = at
	if e.events == nil {
		e.unmasked = append(e.unmasked, chunk...)
		return
	}
	for _, event := range e.events.Write(chunk) {
		e.addEvent(event)
	}
}

// End ends the exchange. A failure says why there was no answer, or only part of one.
func (e *Exchange) End(at time.Time, failure string) {
	e.capture.mutex.Lock()
	defer e.capture.mutex.Unlock()
	e.end(at, failure)
}

func (e *Exchange) end(at time.Time, failure string) {
	if e.state != open {
		return
	}
	e.latest = at
	// After a failure, half a value is only its symptom, and would be reported in its place.
	switch {
	case e.events != nil && failure != "":
		e.addRest(wholeLines(e.events.Rest()))
	case e.events != nil:
		e.addRest(e.events.Rest())
	case failure == "" || jsontext.Value(e.unmasked).IsValid():
		e.addBody()
	}
	e.failure = e.capture.masker.Text(failure)
	e.judge(func() []core.Finding { return e.judged.End(at, e.failure) })
	e.finish(ended)
}

// Stop ends an exchange that the user or their client broke off.
func (e *Exchange) Stop(at time.Time) {
	e.capture.mutex.Lock()
	defer e.capture.mutex.Unlock()
	e.stop(at)
}

func (e *Exchange) stop(at time.Time) {
	if e.state != open {
		return
	}
	e.latest = at
	// Half a value would be taken for the agent's fault.
	if jsontext.Value(e.unmasked).IsValid() {
		e.addBody()
	}
	e.judge(func() []core.Finding { return e.judged.Stop(at) })
	e.finish(stopped)
}

func (e *Exchange) finish(outcome state) {
	e.state = outcome
	e.unmasked, e.events = nil, nil
	e.capture.touch()
	if observer := e.capture.options.Observer; observer != nil {
		observer.Ended(e.outline())
	}
}

func (e *Exchange) addBody() {
	if e.response.Status == 0 {
		return
	}
	if bytes.Contains(e.unmasked, []byte("securitySchemes")) {
		e.capture.masker.Learn(e.unmasked)
	}
	body := e.capture.masker.Body(e.unmasked)
	e.keep(body)
	e.judge(func() []core.Finding { return e.judged.Body(body) })
}

func (e *Exchange) keep(masked []byte) {
	e.kept.Write(masked)
	e.body = e.kept.String()
}

func (e *Exchange) addEvent(event []byte) {
	event = e.capture.masker.Body(event)
	e.keep(event)
	e.eventTimes = append(e.eventTimes, e.latest)
	e.capture.size += eventTimeSize
	e.judge(func() []core.Finding { return e.judged.Event(event, e.latest) })
}

// addRest keeps what follows a stream's last whole event: a cut event, or just comments.
func (e *Exchange) addRest(rest []byte) {
	if len(sse.Data(rest)) > 0 {
		e.addEvent(rest)
	} else {
		e.keep(e.capture.masker.Body(rest))
	}
}

func wholeLines(text []byte) []byte { return text[:bytes.LastIndexAny(text, "\r\n")+1] }
