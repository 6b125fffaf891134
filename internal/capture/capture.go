// Package capture keeps exchanges as they arrive, without their credentials, and writes them as HAR 1.2.
package capture

import (
	"bytes"
	"sync"
	"sync/atomic"
	"time"

	atomicfile "github.com/natefinch/atomic"

	"github.com/a2aplayground/a2a-playground/core"
)

// MaxSize bounds the HAR text, so that core can still judge it. What arrives later is not kept.
const MaxSize = core.MaxInput - 4<<20

var sayEndless = core.Phrase{
	En: "the answer went on until it had filled the capture's %d MB, and the rest was not kept",
	Zh: "应答持续不断，占满了记录的 %d MB，其余部分未保留"}

// Options set up a capture.
type Options struct {
	// Version is the program's, for the HAR's creator.
	Version string
	// Session judges the traffic as it arrives, and Observer learns what it finds. Either may be nil.
	Session  *core.Session
	Observer Observer
	Lang     core.Lang
}

// Capture is a list of exchanges. It and its exchanges may be used concurrently.
type Capture struct {
	options Options
	full    atomic.Bool

	mutex     sync.Mutex
	masker    *core.Masker
	exchanges []*Exchange
	// size is about that of the HAR text, and not less.
	size     int
	revision int
	// changed is closed at the next revision. It is nil while nobody waits.
	changed chan struct{}
}

// New returns an empty capture.
func New(options Options) *Capture {
	return &Capture{options: options, masker: core.NewMasker()}
}

// Begin adds an exchange. A request without a time is sent now.
func (c *Capture) Begin(request core.Request) *Exchange {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if request.Time.IsZero() {
		request.Time = time.Now()
	}
	e := &Exchange{capture: c, Index: len(c.exchanges)}
	if !c.grow(entrySize + textSize(request.Body) + len(request.URL) + headersSize(request.Headers)) {
		e.state = stopped
		return e
	}
	e.sent = request
	e.request = c.maskRequest(request)
	c.exchanges = append(c.exchanges, e)
	e.judge(func() (findings []core.Finding) {
		e.judged, findings = c.options.Session.Request(e.request)
		return findings
	})
	return e
}

// Sent returns the request of an exchange as it was sent, credentials and all.
func (c *Capture) Sent(index int) (request core.Request, exists bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if index < 0 || index >= len(c.exchanges) {
		return core.Request{}, false
	}
	return c.exchanges[index].sent, true
}

// Body returns the masked body of an exchange's answer.
func (c *Capture) Body(index int) []byte {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if index >= len(c.exchanges) {
		return nil
	}
	return []byte(c.exchanges[index].body)
}

// Len counts the exchanges.
func (c *Capture) Len() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.exchanges)
}

// Full reports whether the capture has reached MaxSize. It never waits.
func (c *Capture) Full() bool { return c.full.Load() }

// Revision returns a number that grows with every change, and a channel that the next change closes.
func (c *Capture) Revision() (int, <-chan struct{}) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.changed == nil {
		c.changed = make(chan struct{})
	}
	return c.revision, c.changed
}

// StopAll stops every exchange that is still open.
func (c *Capture) StopAll(at time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stopAll(at)
}

// Save writes the HAR to a file, whole or not at all.
func (c *Capture) Save(path string) error {
	return atomicfile.WriteFile(path, bytes.NewReader(c.HAR()))
}

func (c *Capture) stopAll(at time.Time) {
	for _, e := range c.exchanges {
		e.stop(at)
	}
}

// grow counts a change, and reports whether there is room for it.
func (c *Capture) grow(size int) bool {
	if c.Full() {
		return false
	}
	c.touch()
	c.size += size
	if c.size <= MaxSize {
		return true
	}
	c.full.Store(true)
	for _, e := range c.exchanges {
		// The agent is at fault for an answer that fills the capture by itself.
		if e.size > MaxSize/2 {
			e.end(time.Now(), sayEndless.In(c.options.Lang, MaxSize>>20))
		}
	}
	c.stopAll(time.Now())
	if c.options.Observer != nil {
		c.options.Observer.Full()
	}
	return false
}

func (c *Capture) touch() {
	c.revision++
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}
