package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/connect"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/site"
)

func init() { commands = append(commands, (*invocation).serveCommand) }

func (run *invocation) serveCommand() *cobra.Command {
	var address, agent string
	var a agentFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground (the default command)",
		Long:  "Serves the playground. On a loopback address, its Connect button reaches a running agent.",
		Example: `  a2a-playground serve
  a2a-playground serve --addr 127.0.0.1:0
  a2a-playground serve --agent http://localhost:9999 -H "Authorization: Bearer $TOKEN"`,
		Args: expect(cobra.NoArgs),
		RunE: func(*cobra.Command, []string) error { return run.serve(address, agent, &a) },
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:10794", "the `HOST:PORT` to listen on; port 0 takes a free one")
	command.Flags().StringVar(&agent, "agent", "", "connect the page to the agent at this `URL`")
	a.declare(command, connect.DefaultTimeout)
	return command
}

func (run *invocation) serve(address, agent string, a *agentFlags) error {
	if agent == "" && len(a.headers)+len(a.allow) > 0 {
		return errors.New("--header and --allow need --agent, so that they go to no other agent")
	}
	given, err := a.clientOptions(core.English)
	if err != nil {
		return err
	}
	link, err := connect.New(connect.Options{Version: run.Version, Agent: agent, Headers: given.Headers, Allow: given.Allow, Timeout: given.Timeout})
	if err != nil {
		return err
	}
	defer link.Close()
	collectOften()
	// Listening comes first, so that a busy port is reported before a long build.
	listener, err := listen.On(address)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // The server may have closed it.
	if !listen.IsLoopback(listener) && agent != "" {
		return errors.New("--agent needs a loopback address such as 127.0.0.1, since others could use the connection")
	}
	page, err := run.servePage(listener, link)
	if err != nil {
		return err
	}
	defer page.Close() //nolint:errcheck // The program is ending.

	interrupted, restore := untilInterrupted()
	defer restore()
	fmt.Fprintf(run.Stdout, "A2A Playground is at %s (Ctrl+C stops it)\n", page.url)
	if !listen.IsLoopback(listener) {
		fmt.Fprintln(run.Stdout, "Connect is off, since other machines can reach this address.")
	}
	<-interrupted.Done()
	return nil
}

type servedPage struct {
	*http.Server
	url string
}

// servePage serves the site, and on loopback also its connection.
func (run *invocation) servePage(listener net.Listener, link *connect.Server) (servedPage, error) {
	files, err := run.Site()
	if err != nil {
		return servedPage{}, err
	}
	url := fmt.Sprintf("http://%s/", listener.Addr())
	mux := http.NewServeMux()
	mux.Handle("/", site.Handler(files))
	if listen.IsLoopback(listener) {
		mux.Handle(connect.Path, link)
		url += "?" + connect.TokenParameter + "=" + link.Token
	}
	return servedPage{listen.Serve(listener, mux), url}, nil
}

func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), endSignals...)
}
