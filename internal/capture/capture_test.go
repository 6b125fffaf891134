package capture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

const working = `data: {"task":{"id":"T","contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}` + "\n\n"

var start = time.Date(2026, 1, 31, 9, 30, 0, 0, time.UTC)

func after(milliseconds time.Duration) time.Time { return start.Add(milliseconds * time.Millisecond) }

type observer struct {
	rules []string
	full  int
}

func (o *observer) Ended(capture.Outline) {}
func (o *observer) Full()                 { o.full++ }

func (o *observer) Found(_ capture.Outline, findings []core.Finding) {
	o.rules = append(o.rules, rulesOf(findings)...)
}

func rulesOf(findings []core.Finding) (rules []string) {
	for _, finding := range findings {
		rules = append(rules, finding.Rule)
	}
	return rules
}

func subscribe(t *testing.T) (*capture.Capture, *capture.Exchange, *observer) {
	session, err := core.NewSession(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	seen := new(observer)
	traffic := capture.New(capture.Options{Session: session, Observer: seen})
	exchange := traffic.Begin(core.Request{
		Method: "GET", URL: "https://a.example/tasks/T:subscribe", Headers: []core.Header{{Name: "A2A-Version", Value: "1.0"}}, Time: start,
	})
	exchange.Respond(core.Response{Status: 200, Headers: []core.Header{{Name: "Content-Type", Value: "text/event-stream"}}, Time: after(1)})
	return traffic, exchange, seen
}

func TestEachEventHasTheTimeOfItsLastByte(t *testing.T) {
	traffic, exchange, _ := subscribe(t)
	exchange.Write([]byte(": ping\n\n"+working[:20]), after(2))
	exchange.Write([]byte(working[20:]+working), after(5))
	exchange.End(after(9), "")
	var har struct {
		Log struct {
			Entries []struct {
				Time     float64
				Response struct {
					Content struct{ Text string }
					Times   []float64 `json:"_eventTimes"`
				}
			}
		}
	}
	if err := json.Unmarshal(traffic.HAR(), &har); err != nil {
		t.Fatal(err)
	}
	entry := har.Log.Entries[0]
	if entry.Time != 9 || !slices.Equal(entry.Response.Times, []float64{5, 5}) || !strings.HasSuffix(entry.Response.Content.Text, working+working) {
		t.Errorf("got %+v", entry)
	}
}

func TestTheSavedFileGivesTheFindingsThatWereSeenLive(t *testing.T) {
	for name, c := range map[string]struct {
		finish func(*capture.Exchange)
		faulty bool
	}{
		"still open": {func(*capture.Exchange) {}, false},
		"stopped in an event": {func(e *capture.Exchange) {
			e.Write([]byte(working[:20]), after(3))
			e.Stop(after(4))
		}, false},
		"ended early": {func(e *capture.Exchange) { e.End(after(4), "") }, true},
		"cut":         {func(e *capture.Exchange) { e.End(after(4), "the connection broke") }, true},
		"bad event":   {func(e *capture.Exchange) { e.Write([]byte("data: {'task': None}\n\n"), after(3)) }, true},
	} {
		traffic, exchange, seen := subscribe(t)
		exchange.Write([]byte(working), after(2))
		c.finish(exchange)
		saved := rulesOf(core.Check(traffic.HAR(), core.Options{}).Findings)
		slices.Sort(saved)
		slices.Sort(seen.rules)
		if !slices.Equal(saved, seen.rules) || (len(saved) > 0) != c.faulty {
			t.Errorf("%s: live %v, saved %v", name, seen.rules, saved)
		}
	}
}

func TestAnEndlessStreamLeavesAFileThatCanBeJudged(t *testing.T) {
	traffic, exchange, seen := subscribe(t)
	exchange.Write([]byte(working), after(2))
	update := fmt.Appendf(nil, `data: {"statusUpdate":{"taskId":"T","contextId":"C","status":{"state":"TASK_STATE_WORKING"},"metadata":{"a":%q}}}`+"\n\n",
		strings.Repeat(`say "a" `, 1<<16))
	for range 2 * capture.MaxSize / len(update) {
		exchange.Write(update, after(3))
	}
	traffic.Begin(core.Request{Method: "GET", URL: "https://a.example/tasks/late"}).End(after(4), "")

	report := core.Check(traffic.HAR(), core.Options{})
	if seen.full != 1 || traffic.Len() != 1 || len(report.Tasks) != 1 || !strings.Contains(fmt.Sprint(report.Findings), "filled the capture") {
		t.Errorf("full %d times, with %d exchanges: %s %v", seen.full, traffic.Len(), report.Verdict, rulesOf(report.Findings))
	}
}

func TestACutIsReportedByItsCauseWhereverItFalls(t *testing.T) {
	for cut := range len(working) {
		traffic, exchange, _ := subscribe(t)
		exchange.Write([]byte(working+working[:cut]), after(2))
		exchange.End(after(3), "the limit was reached")
		findings := core.Check(traffic.HAR(), core.Options{}).Findings
		if len(findings) == 0 || !strings.Contains(findings[0].Message, "the limit was reached") || slices.Contains(rulesOf(findings), "syntax-error") {
			t.Errorf("a cut after %d bytes gave %v", cut, rulesOf(findings))
		}
	}
}
