package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core"
)

// inTask moves an event of T-1 in C-1 to another task and context.
func inTask(event, task, context string) string {
	return strings.NewReplacer("T-1", task, "C-1", context).Replace(event)
}

// twoBookings interleaves two tasks of one context, whose clients both call their message M-1, with
// a third task elsewhere.
func twoBookings() *core.Timeline {
	booking := func(words string) string {
		return `{"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "` + words + `"}]}`
	}
	request := func(words string) string { return call("SendStreamingMessage", sent(booking(words))) }
	answer := func(words string) string {
		return result(vary(opened, `"status"`, `"history": [`+booking(words)+`], "status"`))
	}
	second := func(event string) string { return inTask(vary(event, `"id": 1`, `"id": 2`), "T-2", "C-1") }
	third := func(event string) string { return inTask(vary(event, `"id": 1`, `"id": 3`), "T-3", "C-2") }
	return core.Replay([]byte(jsonl(
		request("flight"),
		answer("flight"),
		second(request("hotel")),
		third(request(`\u51fa\u79df\u8f66`)),
		second(answer("hotel")),
		third(answer(`\u51fa\u79df\u8f66`)),
		result(chunk("A", "Seat 4C", "")),
		second(result(chunk("A", "Room 12", `, "colour": 1`))),
		result(status("COMPLETED")),
	)), none)
}

func wordsAt(t *testing.T, timeline *core.Timeline, at int) (words []string) {
	t.Helper()
	frame, err := timeline.Frame(at)
	if err != nil {
		t.Fatal(err)
	}
	for _, turn := range frame.Conversation {
		words = append(words, turn.Parts[0].Content)
	}
	return words
}

func TestAFilterChoosesRows(t *testing.T) {
	timeline := twoBookings()
	outline := timeline.Outline()
	hotel, bothBookings := outline.Tasks[1].Key, outline.Contexts[0].Key
	for _, c := range []struct {
		name   string
		filter core.Filter
		want   []int
	}{
		{"a task, from its request", core.Filter{Follow: hotel}, []int{2, 4, 7}},
		{"a context", core.Filter{Follow: bothBookings}, []int{0, 1, 2, 4, 6, 7, 8}},
		{"a task that is gone", core.Filter{Follow: "task 1 T-9"}, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		{"all words, in any capitals", core.Filter{Search: "HOTEL  working"}, []int{4}},
		{"Chinese that Python escaped", core.Filter{Search: "出租"}, []int{3, 5}},
		{"a rule's id", core.Filter{Search: "unknown-member"}, []int{7}},
		{"problems", core.Filter{ProblemsOnly: true, Follow: hotel}, []int{7}},
		{"nothing", core.Filter{Follow: hotel, Search: "flight"}, nil},
	} {
		if got := timeline.Select(c.filter).Events; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
	if marks := timeline.Select(core.Filter{Follow: hotel}).Marks; !slices.Equal(marks, []core.RowMark{{Row: 2, Severity: "warning"}}) {
		t.Errorf("the marks are %v", marks)
	}
}

func TestFollowingLimitsTheConversationAndTheExports(t *testing.T) {
	timeline := twoBookings()
	outline := timeline.Outline()
	hotel, bothBookings := timeline.Follow(outline.Tasks[1].Key), timeline.Follow(outline.Contexts[0].Key)
	if got := wordsAt(t, hotel, 7); !slices.Equal(got, []string{"hotel", "Room 12"}) {
		t.Errorf("the task's conversation is %q", got)
	}
	if got := wordsAt(t, bothBookings, 7); !slices.Equal(got, []string{"flight", "hotel", "Seat 4C", "Room 12"}) {
		t.Errorf("the context's conversation is %q", got)
	}
	for want, followed := range map[int]*core.Timeline{1: hotel, 2: bothBookings} {
		lines, _ := followed.Export(7, "jsonl")
		if report := core.Check([]byte(lines), none); !report.Valid || len(report.Tasks) != want {
			t.Errorf("want %d tasks in\n%s", want, lines)
		}
		if sequence, _ := followed.Export(7, "mermaid-sequence"); strings.Count(sequence, "Client->>Agent") != want {
			t.Errorf("want %d requests in\n%s", want, sequence)
		}
	}
}

func TestAnOpeningRequestActsOnNoOtherTask(t *testing.T) {
	timeline := twoBookings()
	for _, at := range []int{0, 2, 3} {
		if branch, refusal := timeline.Branch(at, []core.Action{{Type: "cancel"}}); refusal == nil {
			t.Errorf("at event %d, Cancel gave %s", at, branch.Snapshot(branch.Len()))
		}
	}
}

func TestABranchKeepsShortIDsAndDropsTheFindingsOfWhatItReplaces(t *testing.T) {
	const first, second = "01a2d744-3c35-7a11-8000-ba692cc45df7", "01a2d744-3c36-7b02-8000-ec44db220a1b"
	base := core.Replay([]byte(jsonl(inTask(opened, first, "C"), inTask(vary(opened, "WORKING", "BUSY"), "T", "C"), inTask(opened, second, "C"))), none)
	branch, _ := base.Branch(0, []core.Action{{Type: "status", Text: "Hi"}, {Type: "cancel"}})
	if row := branch.Events(1, 2)[0]; row.ShortTaskID != "…2cc45df7" || row.Problems != 0 || !row.ByHand {
		t.Errorf("got %+v", row)
	}
	if starts := branch.ActionStarts(); !slices.Equal(starts, []int{1, 2}) {
		t.Errorf("the actions start at %v", starts)
	}
}

func TestASnapshotUpdatesAnUnfinishedArtifactWhereItStands(t *testing.T) {
	asked := vary(status("INPUT_REQUIRED"), `"state"`, `"message": {"messageId": "M-2", "role": "ROLE_AGENT", "parts": [{"text": "When?"}]}, "state"`)
	snapshot := vary(opened, `"status"`, `"artifacts": [{"artifactId": "A", "parts": [{"text": "a"}, {"text": "b"}, {"text": "c"}]}], "status"`)
	timeline := core.Replay([]byte(jsonl(opened, chunk("A", "a", ""), chunk("A", "b", `, "append": true`), asked, snapshot)), none)
	if got := wordsAt(t, timeline, 4); !slices.Equal(got, []string{"abc", "When?"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheChunksOfAnArtifactShareALabel(t *testing.T) {
	named := func(event, name string) string { return vary(event, `"parts"`, `"name": "`+name+`", "parts"`) }
	const appends = `, "append": true`
	timeline := core.Replay([]byte(sse(opened, named(chunk("A", "a", ""), "report"), chunk("B", "b", ""), chunk("A", "c", appends),
		named(chunk("B", "d", appends), "late name"), status("COMPLETED"), chunk("A", "refused", appends))), none)
	var labels []string
	for _, row := range timeline.Rows([]int{1, 2, 3, 4, 6}) {
		labels = append(labels, row.Label)
	}
	if !slices.Equal(labels, []string{"report", "B", "report", "B", "report"}) {
		t.Errorf("got %q", labels)
	}
}

// harOf writes a HAR file of one JSON-RPC exchange, which takes 250 ms.
func harOf(request string, status int, contentType, response string) string {
	return fmt.Sprintf(`{"log": {"version": "1.2", "entries": [{"startedDateTime": "2026-01-31T09:00:00Z", "time": 250,
		"request": {"method": "POST", "url": "https://agent.example/a2a", "postData": {"mimeType": "application/json", "text": %q},
			"headers": [{"name": "Content-Type", "value": "application/json"}, {"name": "A2A-Version", "value": "1.0"}]},
		"response": {"status": %d, "headers": [{"name": "Content-Type", "value": %q}], "content": {"text": %q}}}]}}`, request, status, contentType, response)
}

func TestADocumentOfAHARIsDecodedWithItsFindingsInPlace(t *testing.T) {
	har := harOf(vary(streaming, "Hello", "你好"), 200, "text/event-stream", sse(result(opened), result(vary(status("COMPLETED"), "TASK_STATE_COMPLETED", "completed"))))
	timeline := core.Replay([]byte(har), none)
	document, _ := timeline.Document(2)
	placed := document.Findings[0]
	if line := strings.Split(document.Text, "\n")[placed.Line-1]; strings.TrimSpace(line) != `"state": "completed"` {
		t.Errorf("the finding is on %q of\n%s", line, document.Text)
	}
	if fixed := applyEdits(har, placed.Finding.Fixes[0].Edits); !core.Check([]byte(fixed), none).Valid {
		t.Errorf("its fix gives %s", fixed)
	}
	exchange := document.Exchange
	if exchange == nil || exchange.Method+" "+exchange.URL != "POST https://agent.example/a2a" || exchange.Status != 200 ||
		*exchange.DurationMs != 250 || exchange.RequestHeaders[1].Name != "A2A-Version" || exchange.ResponseHeaders[0].Value != "text/event-stream" {
		t.Errorf("the exchange is %+v", exchange)
	}
	inRequest := len(utf16.Encode([]rune(har[:strings.Index(har, "你好")])))
	want := []core.EventPlace{{Offset: inRequest, Event: 0, Task: "T-1"}, {Offset: placed.Finding.From, Event: 2, Task: "T-1"}}
	if got := timeline.EventsAt([]int{placed.Finding.From, 0, inRequest}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryFindingOfACaptureHasARow(t *testing.T) {
	for name, text := range map[string]string{
		"a cut event":            harOf(streaming, 200, "text/event-stream", sse(result(opened))+`data: {"jsonrpc": "2.0", "id": 1, "resu`),
		"a list":                 harOf(call("ListTasks", "{}"), 200, "application/json", result(`{"tasks": 7}`)),
		"a header":               harOf(streaming, 200, "text/plain", sse(result(opened), result(status("FAILED")))),
		"an answer with no body": harOf(streaming, 502, "text/html", ""),
	} {
		timeline, findings := core.Replay([]byte(text), none), core.Check([]byte(text), none).Findings
		if len(findings) == 0 {
			t.Errorf("%s has no finding", name)
		}
		for _, finding := range findings {
			if places := timeline.EventsAt([]int{finding.From}); len(places) != 1 || timeline.Rows([]int{places[0].Event})[0].Problems == 0 {
				t.Errorf("%s: no row has %s", name, finding.Rule)
			}
		}
	}
}

func TestAHeaderAtFaultIsMarked(t *testing.T) {
	timeline := core.Replay([]byte(harOf(streaming, 200, "text/plain", sse(result(opened), result(status("FAILED"))))), none)
	rows := timeline.Select(core.Filter{ProblemsOnly: true}).Events
	document, _ := timeline.Document(rows[0])
	if exchange := document.Exchange; exchange.ResponseHeaders[0].Severity != "error" || exchange.RequestHeaders[0].Severity != "" {
		t.Errorf("got %+v", exchange)
	}
}

func TestALogIsTimedByItsStatuses(t *testing.T) {
	first := stamped(opened, "01")
	timeline := core.Replay([]byte(jsonl(first, chunk("A", "a", ""), stamped(status("INPUT_REQUIRED"), "03.5"))), none)
	rows := timeline.Events(0, 3)
	if *rows[0].TimeMs != 0 || rows[1].TimeMs != nil || *rows[2].TimeMs != 2500 {
		t.Errorf("got %+v", rows)
	}
}

func TestALinksPositionSkipsTheRowsThatItDoesNotCount(t *testing.T) {
	list := jsonl(call("ListTasks", "{}"), result(`{"tasks": [], "nextPageToken": "", "pageSize": 0, "totalSize": 0}`))
	timeline := core.Replay([]byte(list+jsonl(opened, status("FAILED"))), none)
	for position, want := range map[int]int{0: 0, 1: 2, 2: 3, 99: 3} {
		if got := timeline.LinkedIndex(position); got != want {
			t.Errorf("position %d is event %d, not %d", position, got, want)
		}
	}
}
