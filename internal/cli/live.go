package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

var sayNoTraffic = core.Phrase{En: "No A2A traffic came through.", Zh: "没有 A2A 流量经过。"}

// liveCapture is a capture whose findings are printed as they occur.
type liveCapture struct {
	*capture.Capture
	printer *report.Live
	session *core.Session
	options core.Options
}

func (run *invocation) newLiveCapture(f *flags) (*liveCapture, error) {
	options, _, err := run.options(f)
	if err != nil {
		return nil, err
	}
	session, err := core.NewSession(options)
	if err != nil {
		return nil, err
	}
	// Ctrl+C also ends a program that reads the output, and writing to it must not end this one before it has saved.
	surviveBrokenPipes()
	output := run.output(f)
	output.Out = run.Stdout
	printer := report.NewLive(output)
	traffic := capture.New(capture.Options{Version: run.Version, Session: session, Observer: printer, Lang: options.Lang})
	return &liveCapture{Capture: traffic, printer: printer, session: session, options: options}, nil
}

// finish saves the capture and prints its verdict, under the name of the file or else of the agent.
func (live *liveCapture) finish(a *agentFlags, agentName string) error {
	live.StopAll(time.Now())
	saveErr := a.saveCapture(live.Capture)
	if live.Len() == 0 {
		fmt.Fprintln(live.printer.Out, sayNoTraffic.In(live.options.Lang))
		return cmp.Or(saveErr, faultUnless(live.options.Expect == ""))
	}
	result, last := live.session.Close()
	result.File = cmp.Or(a.save, agentName)
	return cmp.Or(saveErr, live.printer.Verdict(*result, last), faultUnless(result.Passed))
}
