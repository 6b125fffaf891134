package traffic

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Live judges exchanges as they arrive, several at once. No call costs more for what came before.
type Live struct {
	reader   *reader
	splitter *split.Traffic
}

// Arriving is an exchange that has not ended.
type Arriving struct {
	live     *Live
	exchange *Exchange
	stream   *split.Stream
}

// NewLive returns a judge that has seen nothing yet.
func NewLive(pass *rule.Pass, config Config) *Live {
	r := newReader(pass, config)
	r.Form, r.arriving = split.HAR, true
	return &Live{r, split.NewTraffic(pass, r)}
}

// Begin takes a request.
func (l *Live) Begin(head *split.Head, body *text.Source) *Arriving {
	l.reader.current = nil
	l.splitter.Head(head)
	e := l.reader.current
	l.splitter.Body(head, body)
	if !e.Sent.visited {
		l.reader.visitBodilessRequest(e)
	}
	return &Arriving{live: l, exchange: e}
}

// resume makes this the exchange that the next head or piece belongs to.
func (a *Arriving) resume() *split.Traffic {
	r, e := a.live.reader, a.exchange
	r.current = e
	r.pass.Sender, r.pass.Excused, r.pass.Binding = rule.Agent, e.excusesBody(), e.Binding
	return a.live.splitter
}

// Respond takes the response's head.
func (a *Arriving) Respond(head *split.Head) {
	a.resume()
	head.FromWebhook = a.exchange.Pushed
	a.live.reader.Head(head)
}

// Body takes the whole body of the response.
func (a *Arriving) Body(body *text.Source) { a.resume().Body(a.exchange.Response, body) }

// Event takes the lines of one event.
func (a *Arriving) Event(lines *text.Source, arrived time.Time) {
	splitter := a.resume()
	if a.stream == nil {
		a.stream = splitter.Stream(a.exchange.Response)
	}
	a.stream.Event(lines, arrived)
}

// End judges the exchange as a whole.
func (a *Arriving) End() {
	r := a.live.reader
	r.end(a.exchange)
	// A client may follow these up at once. Any other failure is news that should not wait.
	if status := a.exchange.Status(); status/100 != 3 && status != 401 && status != 404 {
		r.judgeSequel(nil)
	}
}

// Finish ends what is still open, and returns what the traffic held.
func (l *Live) Finish() Result {
	l.reader.finish()
	return l.reader.Result
}
