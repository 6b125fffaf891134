package report

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

var (
	sayEventNumber = phrase{"event %d", "事件 %d"}
	sayEventCount  = phrase{"events: %d", "事件：%d 个"}
	sayNoResponse  = phrase{"no response", "没有响应"}
	sayStopped     = phrase{"stopped before its end", "在结束前被停止"}
	sayNotice      = phrase{"note: %s", "注意：%s"}
	sayCaptureFull = phrase{
		"the capture has reached %d MB; later traffic is neither kept nor judged",
		"记录已达 %d MB；之后的流量不再保留，也不再检查"}
)

// Live prints traffic and its findings as they occur, one line each. It is a capture's Observer.
type Live struct {
	Output
	// printed holds the exchange in which each finding was last shown.
	printed map[string]int
}

// NewLive returns a printer whose Out should not be buffered.
func NewLive(output Output) *Live { return &Live{Output: output, printed: map[string]int{}} }

// Found shows an error that repeats word for word once in each exchange, and a lesser finding once in all.
func (l *Live) Found(exchange capture.Outline, findings []core.Finding) {
	for _, f := range findings {
		last, repeated := l.printed[f.Message]
		if repeated && (f.Severity != "error" || last == exchange.Number) {
			continue
		}
		l.printed[f.Message] = exchange.Number
		fmt.Fprintf(l.Out, "%s%s: %s %s\n", l.placeIn(exchange, f),
			l.paint(severityStyles[f.Severity], l.say(severityNames[f.Severity])), Line(f.Message), l.paint(faint, "["+reference(f)+"]"))
	}
}

func (l *Live) placeIn(exchange capture.Outline, f core.Finding) string {
	if exchange.Number == 0 {
		return ""
	}
	place := title(exchange)
	if exchange.Events > 0 {
		place += ", " + l.say(sayEventNumber, exchange.Events)
	}
	if f.Pointer != "" {
		place += ", " + f.Pointer
	}
	return l.paint(bold, Line(place)) + ": "
}

// Ended shows how an exchange went.
func (l *Live) Ended(exchange capture.Outline) {
	facts := []string{fmt.Sprint(exchange.Status)}
	if exchange.Status == 0 {
		facts[0] = l.say(sayNoResponse)
	}
	if exchange.Events > 0 {
		facts = append(facts, l.say(sayEventCount, exchange.Events))
	}
	facts = append(facts, exchange.Duration.Round(time.Millisecond).String())
	if exchange.Stopped {
		facts = append(facts, l.say(sayStopped))
	}
	fmt.Fprintln(l.Out, l.paint(faint, Line(title(exchange)+": "+strings.Join(facts, ", "))))
}

// Full says that the capture has reached its limit.
func (l *Live) Full() { l.Notice(l.say(sayCaptureFull, capture.MaxSize>>20)) }

// Notice shows something that is no finding.
func (l *Live) Notice(text string) { fmt.Fprintln(l.Out, l.paint(bold, l.say(sayNotice, text))) }

// Verdict shows the findings that only the end could bring, then the tasks and the verdict.
func (l *Live) Verdict(result core.Report, last []core.Finding) error {
	l.Found(capture.Outline{}, last)
	result.Findings, result.Omitted = nil, 0
	return textPrinter{l.Output}.Print(Checked{Report: &result})
}

// title names an exchange by its JSON-RPC method, or else by its route.
func title(exchange capture.Outline) string {
	name := exchange.Request.RPCMethod()
	if target, err := url.Parse(exchange.Request.URL); name == "" && err == nil {
		name = exchange.Request.Method + " " + target.Path
	}
	return fmt.Sprintf("#%d %s", exchange.Number, name)
}
