package core_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
)

func restRequest(verb, path, body string, at time.Time) core.Request {
	headers := []core.Header{{Name: "A2A-Version", Value: "1.0"}, {Name: "Content-Type", Value: "application/a2a+json"}}
	return core.Request{Method: verb, URL: "https://a.example" + path, Headers: headers, Body: []byte(body), Time: at}
}

func responseOfType(contentType string, at time.Time) core.Response {
	return core.Response{Status: 200, Headers: []core.Header{{Name: "Content-Type", Value: contentType}}, Time: at}
}

func rulesOf(findings []core.Finding) string {
	var ids []string
	for _, f := range findings {
		ids = append(ids, f.Rule)
	}
	return strings.Join(ids, " ")
}

func newSession(t *testing.T) *core.Session {
	t.Helper()
	session, err := core.NewSession(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestASessionReportsEachFindingAsItArises(t *testing.T) {
	session, now := newSession(t), time.Now()
	exchange, found := session.Request(restRequest("POST", "/message:stream", sent(vary(aMessage, `"role"`, `"colour": 1, "role"`)), now))
	steps := [][]core.Finding{
		found,
		exchange.Response(responseOfType("text/event-stream", now)),
		exchange.Event([]byte(sse(opened)), now),
		exchange.Event([]byte(sse(chunk("A", "x", `, "append": true`))), now),
		exchange.End(now, "the connection was reset"),
	}
	for i, want := range []string{"unknown-member", "", "", "append-to-nothing", "stream-cut-off"} {
		if got := rulesOf(steps[i]); got != want {
			t.Errorf("step %d found %q, not %q", i, got, want)
		}
	}
	report, last := session.Close()
	if report.Warnings != 3 || last != nil || report.Outcome != "The stream ended while the task was WORKING." {
		t.Errorf("%s, and at the end %v", report.Verdict, last)
	}
}

func TestInterleavedStreamsAndPollsGiveEachChunkOnce(t *testing.T) {
	session, now := newSession(t), time.Now()
	tick := func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
	open := func(path, body string) *core.Exchange {
		exchange, _ := session.Request(restRequest("POST", path, body, tick()))
		exchange.Response(responseOfType("text/event-stream", tick()))
		return exchange
	}
	holding := func(parts string) string {
		return vary(aTask, `"status"`, `"artifacts": [{"artifactId": "A", "parts": [`+parts+`]}], "status"`)
	}
	more := func(words string) []byte { return []byte(sse(chunk("A", words, `, "append": true`))) }

	first := open("/message:stream", sent(aMessage))
	first.Event([]byte(sse(opened)), tick())
	first.Event([]byte(sse(chunk("A", "a", ""))), tick())
	poll, _ := session.Request(restRequest("GET", "/tasks/T-1", "", tick()))
	// The subscription is ahead of the first stream, and the poll's answer is behind both.
	second := open("/tasks/T-1:subscribe", "")
	second.Event([]byte(sse(`{"task": `+holding(`{"text": "a"}, {"text": "a"}`)+`}`)), tick())
	first.Event(more("a"), tick())
	poll.Response(responseOfType("application/a2a+json", tick()))
	poll.Body([]byte(holding(`{"text": "a"}`)))
	poll.End(tick(), "")
	for _, event := range [][]byte{more("a"), more("b"), []byte(sse(status("COMPLETED")))} {
		first.Event(event, tick())
		second.Event(event, tick())
	}
	report, _ := session.Close()
	if got := report.Tasks[0].Artifacts()[0].Text; got != "aaab" || loud(report) != "" {
		t.Errorf("the artifact is %q, with %s", got, loud(report))
	}
}

func TestASessionTakesExchangesFromManyGoroutines(t *testing.T) {
	session := newSession(t)
	var all sync.WaitGroup
	for _, id := range strings.Split("abcdefghijklmnop", "") {
		all.Go(func() {
			exchange, _ := session.Request(restRequest("POST", "/message:stream", sent(vary(aMessage, "M-1", id)), time.Time{}))
			exchange.Response(responseOfType("text/event-stream", time.Time{}))
			for _, event := range []string{opened, chunk("A", "x", ""), status("COMPLETED")} {
				exchange.Event([]byte(sse(vary(event, "T-1", id))), time.Time{})
			}
			exchange.End(time.Time{}, "")
		})
	}
	all.Wait()
	if report, _ := session.Close(); report.Outcome != "16 tasks: 16 COMPLETED." || len(report.Findings) > 0 {
		t.Errorf("%s %s", report.Verdict, rulesOf(report.Findings))
	}
}

func TestOptionsThatCannotBeUsedGiveNoVerdict(t *testing.T) {
	for _, options := range []core.Options{{As: "Mesage"}, {Protocol: "2.0"}, {Ignore: []string{"no-such-rule"}}, {Expect: "DONE_ISH"}} {
		_, err := core.NewSession(options)
		if report := core.Check([]byte(aMessage), options); report.Valid || err == nil || core.Fix([]byte(aMessage), options).Valid {
			t.Errorf("%+v was taken", options)
		}
	}
}

func TestAReportOutlivesTheCallersBuffer(t *testing.T) {
	buffer := []byte(aTask)
	report, timeline := core.Check(buffer, none), core.Replay(buffer, none)
	clear(buffer)
	if task := report.Tasks[0]; task.ID != "T-1" || task.Snapshot != aTask || !strings.Contains(timeline.Snapshot(0), "T-1") {
		t.Errorf("%+v", task)
	}
}
