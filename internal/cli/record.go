package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/connect"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/record"
)

var (
	sayRecording = core.Phrase{
		En: "Give your client %s in place of %s (Ctrl+C ends the recording)",
		Zh: "请让客户端使用 %s 代替 %s （按 Ctrl+C 结束记录）"}
	sayWatch = core.Phrase{En: "The traffic is shown at %s", Zh: "在此查看流量：%s"}
)

// recordTimeout is long, since the client's own limit should be the one that counts.
const recordTimeout = 5 * time.Minute

type recordFlags struct {
	flags
	agent   agentFlags
	address string
	page    bool
}

func init() { commands = append(commands, (*invocation).recordCommand) }

func (run *invocation) recordCommand() *cobra.Command {
	var f recordFlags
	command := &cobra.Command{
		Use:   "record [flags] URL",
		Short: "Stand between your client and an agent, and check what passes",
		Long: `Runs a proxy in front of the agent at URL, and prints findings as they occur.
It points the card's interfaces at itself, so that your client's calls pass through it too.`,
		Example: `  a2a-playground record --save run.har http://localhost:9999
  a2a-playground record --page https://agent.example`,
		Args: expect(cobra.ExactArgs(1)),
		RunE: func(_ *cobra.Command, urls []string) error { return run.record(&f, urls[0]) },
	}
	f.declareLang(command)
	f.declareChecking(command)
	f.agent.declare(command, recordTimeout)
	f.agent.declareSave(command)
	command.Flags().StringVar(&f.address, "addr", "127.0.0.1:10795", "the `HOST:PORT` to listen on; port 0 takes a free one")
	command.Flags().BoolVar(&f.page, "page", false, "also serve the playground, with the traffic in it")
	return command
}

func (run *invocation) record(f *recordFlags, address string) error {
	lang := core.Lang(f.lang)
	agent, _, err := run.newClient(address, &f.agent, lang)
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
	defer listener.Close() //nolint:errcheck // The recorder may have closed it.
	recorder, err := record.Start(listener, record.Options{
		Agent: agent, Capture: live.Capture, Timeout: f.agent.timeout, Lang: lang, Notice: live.printer.Notice,
	})
	if err != nil {
		return err
	}
	defer recorder.Close()

	name := displayName(agent.Address)
	greeting := sayRecording.In(lang, recorder.URL(), name)
	if f.page {
		page, err := run.serveWatchingPage(connect.Watch(live.Capture, name, recorder.URL()))
		if err != nil {
			return err
		}
		defer page.Close() //nolint:errcheck // The program is ending.
		greeting += "\n" + sayWatch.In(lang, page.url)
	}

	interrupted, restore := untilInterrupted()
	defer restore()
	fmt.Fprintln(run.Stdout, greeting)
	<-interrupted.Done()
	recorder.Close()
	return live.finish(&f.agent, name)
}

func (run *invocation) serveWatchingPage(link *connect.Server) (servedPage, error) {
	listener, err := listen.On(listen.AnyLoopbackPort)
	if err != nil {
		return servedPage{}, err
	}
	return run.servePage(listener, link)
}
