package capture

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core"
)

// Observer learns of traffic as it is judged. Its methods are called one at a time, and must not use the capture.
type Observer interface {
	// Found gets the findings that the latest part of an exchange brought.
	Found(Outline, []core.Finding)
	Ended(Outline)
	// Full is called once, when the capture reaches MaxSize.
	Full()
}

// Outline is an exchange so far, in brief and masked.
type Outline struct {
	// Number counts from 1.
	Number  int
	Request core.Request
	// Status is 0 until there is a response.
	Status, Events int
	Duration       time.Duration
	Stopped        bool
}

func (e *Exchange) outline() Outline {
	return Outline{
		Number: e.Index + 1, Request: e.request, Status: e.response.Status, Events: len(e.eventTimes),
		Duration: max(0, e.latest.Sub(e.request.Time)), Stopped: e.state == stopped,
	}
}

// judge runs one step of the session on the masked traffic, so that the saved file gives the same
// findings and no message quotes a credential.
func (e *Exchange) judge(step func() []core.Finding) {
	options := &e.capture.options
	if options.Session == nil {
		return
	}
	findings := step()
	if len(findings) > 0 && options.Observer != nil {
		options.Observer.Found(e.outline(), findings)
	}
}
