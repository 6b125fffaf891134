package conformance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
)

// The ways in which a program may log the traffic of a HAR file. None of them keeps a time.

type harMessage struct {
	Method, URL, StatusText string
	Status                  int
	Headers                 []core.Header
	PostData, Content       struct{ Text string }
	EventTimes              []float64 `json:"_eventTimes"`
}

type harEntry struct {
	StartedDateTime   time.Time
	Time              float64
	Request, Response harMessage
}

func (e harEntry) after(milliseconds float64) time.Time {
	return e.StartedDateTime.Add(time.Duration(milliseconds * float64(time.Millisecond)))
}

func entriesOf(har string) []harEntry {
	return fromJSON[struct{ Log struct{ Entries []harEntry } }](har).Log.Entries
}

var logForms = map[string]func(har string) string{
	"run.har":       func(har string) string { return har },
	"by-start.http": func(har string) string { return transcript(entriesOf(har)) },
	"by-end.http": func(har string) string {
		entries := entriesOf(har)
		slices.SortStableFunc(entries, func(a, b harEntry) int { return a.after(a.Time).Compare(b.after(b.Time)) })
		return transcript(entries)
	},
	"bodies.jsonl": func(har string) string { return bodyLines(entriesOf(har)) },
}

func transcript(entries []harEntry) string {
	var log strings.Builder
	write := func(firstLine string, message harMessage) {
		fmt.Fprintln(&log, firstLine)
		for _, header := range message.Headers {
			fmt.Fprintf(&log, "%s: %s\n", header.Name, header.Value)
		}
		fmt.Fprintf(&log, "\n%s\n\n", cmp.Or(message.PostData.Text, message.Content.Text))
	}
	for _, e := range entries {
		write(fmt.Sprint(e.Request.Method, " ", e.Request.URL, " HTTP/1.1"), e.Request)
		write(fmt.Sprint("HTTP/1.1 ", e.Response.Status, " ", e.Response.StatusText), e.Response)
	}
	return log.String()
}

// bodyLines gives each body and each event a line, so that the exchanges are interleaved.
func bodyLines(entries []harEntry) string {
	type line struct {
		at   time.Time
		text string
	}
	var lines []line
	for _, e := range entries {
		lines = append(lines, line{e.StartedDateTime, e.Request.PostData.Text})
		times := e.Response.EventTimes
		if times == nil {
			lines = append(lines, line{e.after(e.Time), e.Response.Content.Text})
		}
		for text := range strings.Lines(e.Response.Content.Text) {
			if data, isData := strings.CutPrefix(text, "data:"); isData {
				lines, times = append(lines, line{e.after(times[0]), data}), times[1:]
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.at.Compare(b.at) })
	var log strings.Builder
	for _, line := range lines {
		if line.text != "" {
			fmt.Fprintln(&log, strings.TrimSpace(line.text))
		}
	}
	return log.String()
}
