package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	played "github.com/a2aplayground/a2a-playground/core/mock"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/mock"
)

var sayMocking = core.Phrase{En: "The mock agent is at %s (Ctrl+C ends it)", Zh: "模拟智能体的地址是 %s （按 Ctrl+C 结束）"}

type mockFlags struct {
	flags
	agent               agentFlags
	address             string
	delay               time.Duration
	cutAfter, failAfter uint16
}

func init() { commands = append(commands, (*invocation).mockCommand) }

func (run *invocation) mockCommand() *cobra.Command {
	var f mockFlags
	command := &cobra.Command{
		Use:   "mock [flags] CARD [RUN...]",
		Short: "Be an agent that plays saved runs, and check its clients",
		Long: `Serves CARD, and answers each new message by playing a task of a RUN under fresh ids, over JSON-RPC and
HTTP+JSON. A RUN is a stream, a log, a HAR file or an export. Without one, the agent echoes.
Findings on the client's requests are printed as they occur.`,
		Example: `  a2a-playground mock agent-card.json
  a2a-playground mock --delay 300ms --cut-after 3 agent-card.json run.sse`,
		Args: expect(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, paths []string) error {
			options := played.Options{Delay: f.delay, NewID: uuid.NewString, Lang: core.Lang(f.lang)}
			if command.Flags().Changed("cut-after") {
				options.CutAfter = new(int(f.cutAfter))
			}
			if command.Flags().Changed("fail-after") {
				options.FailAfter = new(int(f.failAfter))
			}
			return run.mock(&f, options, paths)
		},
	}
	f.declareLang(command)
	f.profile = "spec"
	command.Flags().StringArrayVar(&f.ignore, "ignore", nil, "do not report this `RULE`; may be repeated")
	command.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	f.agent.declareSave(command)
	command.Flags().StringVar(&f.address, "addr", "127.0.0.1:10796", "the `HOST:PORT` to listen on; port 0 takes a free one")
	command.Flags().DurationVar(&f.delay, "delay", 0, "how long to wait before each event of a task but the first")
	command.Flags().Uint16Var(&f.cutAfter, "cut-after", 0, "drop the connection of each message's stream after `N` events")
	command.Flags().Uint16Var(&f.failAfter, "fail-after", 0, "end each message's stream with an error after `N` events")
	command.MarkFlagsMutuallyExclusive("cut-after", "fail-after")
	return command
}

func (run *invocation) mock(f *mockFlags, options played.Options, paths []string) error {
	if options.Delay < 0 {
		return errors.New("--delay cannot be negative")
	}
	collectOften()
	agent, notes, err := run.loadMock(options, paths[0], paths[1:])
	if err != nil {
		return err
	}
	live, err := run.newLiveCapture(&f.flags)
	if err != nil {
		return err
	}
	listener, err := listen.On(f.address)
	if err != nil {
		return err
	}
	interrupted, restore := untilInterrupted()
	defer restore()
	address := "http://" + listener.Addr().String()
	fmt.Fprintln(run.Stdout, sayMocking.In(options.Lang, address))
	for _, note := range notes {
		live.printer.Notice(note)
	}
	handler := mock.Handler{Agent: agent, Capture: live.Capture, LoopbackOnly: listen.IsLoopback(listener), Lang: options.Lang}
	handler.CaptureCard(address)
	server := listen.Serve(listener, handler)
	<-interrupted.Done()
	_ = server.Close() // The port is closed even if this fails.
	return live.finish(&f.agent, address)
}

func (run *invocation) loadMock(options played.Options, cardPath string, runPaths []string) (*played.Agent, []string, error) {
	card, err := run.read(cardPath)
	if err != nil {
		return nil, nil, err
	}
	agent, notes, err := played.New(card.Text, options)
	if err != nil {
		return nil, nil, run.refuseFile(cardPath, err)
	}
	for _, path := range runPaths {
		saved, err := run.read(path)
		if err != nil {
			return nil, nil, err
		}
		onRun, err := agent.Learn(saved.Text)
		if err != nil {
			return nil, nil, run.refuseFile(path, err)
		}
		for _, note := range onRun {
			notes = append(notes, path+": "+note)
		}
	}
	return agent, notes, nil
}

// refuseFile is for a file that could be opened, so that the fault is in the input.
func (run *invocation) refuseFile(path string, why error) error {
	run.complain(fmt.Errorf("%s: %w; see 'a2a-playground check %s'", path, why, path))
	return statusFault
}
