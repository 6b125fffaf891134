package replay

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Clock tells when each event of a timeline happened. It goes by the capture's own times or, if it
// has none, by the timestamps of statuses. It never mixes them, since the agent's clock may differ.
type Clock struct {
	start    time.Time
	byStatus bool
}

// ClockOf starts a clock at the earliest time of a capture, or else at its first timestamp.
func ClockOf(events []*Event) Clock {
	var clock Clock
	for _, e := range events {
		if !e.Time.IsZero() && (clock.start.IsZero() || e.Time.Before(clock.start)) {
			clock.start = e.Time
		}
	}
	for i := 0; i < len(events) && !clock.Runs(); i++ {
		clock.start, clock.byStatus = events[i].freshStamp(), true
	}
	return clock
}

// Runs reports whether any event has a time.
func (c Clock) Runs() bool { return !c.start.IsZero() }

// Elapsed returns the milliseconds from the start to an event, or nil if it has no time.
func (c Clock) Elapsed(e *Event) *int64 {
	when := e.Time
	if c.byStatus {
		when = e.freshStamp()
	}
	if when.IsZero() {
		return nil
	}
	return new(when.Sub(c.start).Milliseconds())
}

// freshStamp is the time of the event's status, unless a snapshot only repeats that of an earlier one.
func (e *Event) freshStamp() time.Time {
	repeats := e.Kind == Snapshot && e.Timed && e.GapMs == 0
	if !e.SetsState() || repeats || !strings.Contains(e.raw, "timestamp") {
		return time.Time{}
	}
	return tree.Read(e.raw).Find("status").Find("timestamp").Time()
}
