package core

import (
	"cmp"
	"sync"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Session judges traffic while it arrives, as Check would judge a HAR file of it. Several exchanges
// may be open at once, from any goroutine, and no call costs more for what came before.
//
// There is no text to point into, so a finding has a document and a pointer, but no range and no fix.
type Session struct {
	lock      sync.Mutex
	judgement *judgement
	own       *input
	run       *replay.Run
	live      *traffic.Live
	fresh     *freshFindings
	report    *Report
}

// freshFindings keeps a report's list, and besides it every finding that has not been handed out.
type freshFindings struct {
	*rule.List
	pass    *rule.Pass
	waiting []*rule.Finding
}

func (f *freshFindings) Wants(int) rule.Detail {
	if len(f.waiting) < rule.MaxFindings {
		return rule.Everything
	}
	return rule.CountOnly
}

func (f *freshFindings) Add(finding *rule.Finding) {
	f.waiting = append(f.waiting, finding)
	if f.pass.Counts[finding.Severity] <= f.Limit {
		f.List.Add(finding)
	}
}

func (f *freshFindings) AddFix(*rule.Finding, rule.Fix) {}

// NewSession begins to judge under some options. It fails if they cannot be used.
func NewSession(options Options) (*Session, error) {
	j := prepare(options)
	if j.invalid != nil {
		return nil, j.invalid
	}
	own, run, config := j.begin("", reading{})
	fresh := &freshFindings{List: own.list, pass: &own.pass}
	own.pass.Collector = fresh
	return &Session{judgement: j, own: own, run: run, live: traffic.NewLive(&own.pass, config), fresh: fresh}, nil
}

// take runs one step, unless the session is closed, and returns the findings that it brought.
func (s *Session) take(step func()) []Finding {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.report != nil {
		return nil
	}
	step()
	var findings []Finding
	for _, found := range s.fresh.waiting {
		findings = append(findings, unplaced(found, "text"))
	}
	s.fresh.waiting = nil
	return findings
}

// Exchange is a request of a Session that has not ended. Each method returns the new findings.
type Exchange struct {
	session  *Session
	arriving *traffic.Arriving
	request  *split.Head
	response *split.Head
}

func headersOf(headers []Header) []split.Header {
	converted := make([]split.Header, len(headers))
	for i, header := range headers {
		converted[i] = split.Header{Name: header.Name, Value: header.Value}
	}
	return converted
}

// Request opens an exchange.
func (s *Session) Request(request Request) (*Exchange, []Finding) {
	e := &Exchange{session: s, request: &split.Head{
		Verb: cmp.Or(request.Method, "GET"), Target: request.URL, Headers: headersOf(request.Headers), Time: request.Time,
		Binding: request.Binding, Deliberate: request.Deliberate, Trial: request.Trial,
	}}
	return e, s.take(func() { e.arriving = s.live.Begin(e.request, &text.Source{Text: string(request.Body)}) })
}

// respond gives the exchange its response's head, unless it has one.
func (e *Exchange) respond(head *split.Head) {
	if e.response == nil {
		head.Binding, head.Deliberate = e.request.Binding, e.request.Deliberate
		e.response = head
		e.arriving.Respond(head)
	}
}

// Response takes the head of the answer.
func (e *Exchange) Response(response Response) []Finding {
	return e.session.take(func() {
		e.respond(&split.Head{Status: response.Status, Headers: headersOf(response.Headers), Time: response.Time})
	})
}

const statusOK = 200

// Body takes the whole body of the answer.
func (e *Exchange) Body(body []byte) []Finding {
	return e.session.take(func() {
		e.respond(&split.Head{Status: statusOK})
		e.arriving.Body(&text.Source{Text: string(body)})
	})
}

// Event takes the lines of one server-sent event, as they were sent.
func (e *Exchange) Event(lines []byte, arrived time.Time) []Finding {
	return e.session.take(func() {
		e.respond(&split.Head{Status: statusOK})
		e.arriving.Event(&text.Source{Text: string(lines)}, arrived)
	})
}

// End closes the exchange. failure says why the answer did not arrive whole, or is "".
func (e *Exchange) End(at time.Time, failure string) []Finding {
	return e.session.take(func() {
		if failure != "" {
			e.respond(&split.Head{Unanswered: true, Time: at})
		}
		if e.response != nil {
			e.response.End, e.response.Failure = at, failure
		}
		e.arriving.End()
	})
}

// Stop closes an exchange that the client gave up, so that what it lacks is nobody's fault.
func (e *Exchange) Stop(at time.Time) []Finding {
	return e.session.take(func() {
		if e.response != nil {
			e.response.End, e.response.Open = at, true
		}
		e.arriving.End()
	})
}

// Close ends whatever is still open. It returns the report on all the traffic, and the findings
// that only the end could bring. After it, the session takes nothing more.
func (s *Session) Close() (*Report, []Finding) {
	last := s.take(func() {
		result := s.live.Finish()
		s.run.Finish()
		for _, found := range s.own.list.Findings {
			found.Span, found.Related = text.Span{}, nil
		}
		for i := range result.Documents {
			result.Documents[i].From = 0
		}
		s.report = s.judgement.report(s.own, result, s.run)
	})
	return s.report, last
}
