package split

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// record keeps what a reading hands over.
type record struct {
	heads  []*Head
	pieces []Piece
	values []string
}

func (r *record) Head(head *Head) { r.heads = append(r.heads, head) }

func (r *record) Piece(piece *Piece) {
	r.pieces = append(r.pieces, *piece)
	r.values = append(r.values, fmt.Sprintf("%d %s%s", piece.Stream, piece.Value.Raw(), piece.Text))
}

func read(paste string) *record {
	var r record
	Read(paste, Options{}, &rule.Pass{}, &r)
	return &r
}

var (
	started    = time.Date(2026, 1, 31, 9, 30, 0, 0, time.UTC)
	someEvents = []string{"\ufeffdata: " + rule.Opened + "\n\n", ": ping\n\n", "data: {\"a\"\n\n", "id: 3\r\ndata: " + rule.Status("COMPLETED") + "\r\n\r\n"}
)

func archive(request, response, extra string) string {
	return `{"log": {"entries": [{"_a2a": true, "startedDateTime": "2026-01-31T10:30:00+01:00", "time": 900, "timings": {"receive": 700},
		"request": {"method": "POST", "url": "https://a.example/", "headers": [{"name": "Accept", "value": "*/*"}], "postData": {"text": ` + quoted(request) + `}},
		"response": {` + response + `}` + extra + `}]}}`
}

func quoted(s string) string { return `"` + escapeForString(s) + `"` }

func TestAnArchiveGivesItsTimes(t *testing.T) {
	got := read(archive("", `"status": 200, "_eventTimes": [250, 300, 850.5], "content": {"text": `+quoted(strings.Join(someEvents, ""))+`}`, ""))
	var offsets []time.Duration
	for _, at := range []time.Time{got.heads[0].Time, got.heads[1].Time, got.pieces[0].Time, got.pieces[2].Time, got.heads[1].End} {
		offsets = append(offsets, at.Sub(started))
	}
	if want := "[0s 200ms 250ms 850.5ms 900ms]"; fmt.Sprint(offsets) != want {
		t.Errorf("got %v, want %s", offsets, want)
	}
}

func TestAnArchiveSaysHowAnExchangeEnded(t *testing.T) {
	if heads := read(archive("", `"status": 0`, "")).heads; len(heads) != 1 {
		t.Errorf("an answer that is still awaited was handed over: %+v", heads[1])
	}
	failed := read(archive("", `"status": 0, "_error": "refused"`, `, "_deliberate": true, "_binding": "GRPC"`)).heads[1]
	if !failed.Unanswered || failed.IsRequest() || failed.Failure != "refused" || !failed.Deliberate || failed.Binding != "GRPC" {
		t.Errorf("got %+v", failed)
	}
	pushed := read(archive(rule.Status("WORKING"), `"status": 500, "content": {"text": "oops"}`, ""))
	if !pushed.heads[1].FromWebhook || len(pushed.pieces) != 1 {
		t.Errorf("a webhook's reply gave %+v and %q", pushed.heads[1], pushed.values)
	}
}

func TestArrivingTrafficIsReadAsItsArchiveIs(t *testing.T) {
	var live record
	traffic := NewTraffic(&rule.Pass{}, &live)
	request, response := &Head{Verb: "POST"}, &Head{Status: 200}
	traffic.Head(request)
	traffic.Body(request, &text.Source{Text: rule.ValidRequest})
	traffic.Head(response)
	stream := traffic.Stream(response)
	for _, event := range someEvents {
		stream.Event(&text.Source{Text: event}, started)
	}
	saved := read(archive(rule.ValidRequest, `"status": 200, "content": {"text": `+quoted(strings.Join(someEvents, ""))+`}`, ""))
	if len(live.values) != 4 || !slices.Equal(live.values, saved.values) {
		t.Errorf("got %q, but the archive has %q", live.values, saved.values)
	}
}

func TestCurlsOptionsShapeTheRequest(t *testing.T) {
	for arguments, want := range map[string]string{
		`-G -d a=1 --data-urlencode 'b=x y' --url-query c=2`: "GET /tasks?c=2&a=1&b=x+y",
		`-sSo out -u me:secret -b k=v`:                       "GET /tasks Authorization=Basic bWU6c2VjcmV0 Cookie=k=v",
		`--oauth2-bearer t -XDELETE`:                         "DELETE /tasks Authorization=Bearer t",
		`--retry-delay 2 -I`:                                 "HEAD /tasks",
		`-d @body.json`:                                      "POST /tasks Content-Type=application/x-www-form-urlencoded",
	} {
		head := read("curl " + arguments + " /tasks").heads[0]
		got := head.Verb + " " + head.Target
		for _, h := range head.Headers {
			got += " " + h.Name + "=" + h.Value
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", arguments, got, want)
		}
	}
}

func TestAHeaderCanBeAddedToARequest(t *testing.T) {
	for _, paste := range []string{"GET /tasks HTTP/1.1", "> GET /tasks HTTP/2\r\n> Host: a\r\n>\r\n", "$ curl https://a.example/tasks", archive("", `"status": 0`, "")} {
		slot := read(paste).heads[0].NewHeader
		edited := paste[:slot.At] + fmt.Sprintf(slot.Format, "A2A-Version", "1.0") + paste[slot.At:]
		if head := read(edited).heads[0]; head.Value("A2A-Version") != "1.0" || len(head.Headers) != len(read(paste).heads[0].Headers)+1 {
			t.Errorf("got %+v from %q", head.Headers, edited)
		}
	}
}

func TestLanguagesAreInOrder(t *testing.T) {
	if !slices.IsSorted(programmingLanguages) {
		t.Error("a binary search would miss some")
	}
}

// FuzzRead holds that no text makes a reader fail, or point outside the paste.
func FuzzRead(f *testing.F) {
	const message, url = rule.ValidMessage, "https://a.example/message:send"
	for kind, seed := range []string{
		`  "parts": [{"text": "a"}], "messageId": "m"}]}` + "\n<<<<<<< HEAD\n" + message,
		"{\n  \"messageId\": 'm', // a\n  \"parts\": [\n    {\"a\": [..., [Object]], …\n  ],\n  b: None\n}",
		"a-1  | {\nb-1  | x\na-1  |   \"messageId\": \"m\"\na-1  | }\n[pod/a/b] data: " + rule.Opened,
		"# T\n<!-- a2a-playground: ignore -->\n```json\n{}\n```\n```py\n\"skills\": [\"...\"],\n```\n`{\"messageId\": ...}`",
		"curl -G -d a -sXPOST " + url + ` --json "{\"messageId\": \"$(a "b")\", \"n\": ${N}}" $'\x41' -d @- <<EOF` + "\n{\"parts\": $P}\nEOF",
		`curl ^"` + url + `^" ^` + "\n" + ` -d ^"^{^\^"parts^\^":1}^"`,
		`fetch("` + url + `", {"headers": {"a": "b"}, "method": "POST", "body": ` + strconv.Quote(message) + `});`,
		"$r = Invoke-RestMethod " + url + " `\n-Headers @{a='b'; \"c\"=@{d=1}} -Body ([System.Text.Encoding]::UTF8.GetBytes(\"{`\"parts`\":`\"$([char]20013)$x`\"}\"))",
		"=> Send header, 30 bytes (0x1e)\n0000: POST /message:send HTTP/2\n001b: \n=> Send data, 20 bytes\n0000: {\"parts\":1.5}..\n<= Recv header, 12 bytes\n0000: HTTP/2 200\n",
		"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n9\r\ndata\ndata\r\nf\r\n: {\"parts\":\"\xe4\r\n0\r\n\r\n",
		"\x1b]8;;a\x1b\\\x1b[1mgot b'data: {\"messageId\":\"\\xe4\"}\\n' \xff\n> GET /tasks HTTP/2\n* x\n< HTTP/2 302\n",
		archive(message, `"status": 200, "content": {"mimeType": "text/event-stream", "text": "data: {\"a\":\"é€€\"}"}`, `, "_eventSourceMessages": [{"time": 1, "data": "{"}]`),
	} {
		f.Add(seed, uint8(kind))
	}
	names := []string{"", "", "", "a.json", "agent.json", "a.py"}
	f.Fuzz(func(t *testing.T, paste string, kind uint8) {
		var got record
		findings := rule.List{Limit: rule.MaxFindings}
		Read(paste, Options{FileName: names[int(kind)%len(names)], Abridged: kind > 200}, &rule.Pass{Collector: &findings}, &got)
		var spans []text.Span
		for _, piece := range got.pieces {
			spans = append(spans, piece.Span)
		}
		for _, head := range got.heads {
			spans = append(spans, head.Span, text.Span{From: head.NewHeader.At, To: head.NewHeader.At})
			for _, h := range head.Headers {
				spans = append(spans, h.Span)
			}
		}
		for _, finding := range findings.Findings {
			spans = append(spans, finding.Span)
		}
		for _, span := range spans {
			if span.From < 0 || span.From > span.To || span.To > len(paste) {
				t.Fatalf("%v is not in %q", span, paste)
			}
		}
	})
}
