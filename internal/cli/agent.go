package cli

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

// agentFlags holds the flags of the commands that reach an agent.
type agentFlags struct {
	headers, allow []string
	timeout        time.Duration
	save           string
}

func (a *agentFlags) declare(command *cobra.Command, timeout time.Duration) {
	command.Flags().StringArrayVarP(&a.headers, "header", "H", nil, "send this `HEADER` to the agent, as in 'Authorization: Bearer …'; may be repeated")
	command.Flags().StringArrayVar(&a.allow, "allow", nil, "also contact this `SERVER` if the agent points to it, without the headers; may be repeated")
	command.Flags().DurationVar(&a.timeout, "timeout", timeout, "how long to wait for one call")
}

func (a *agentFlags) declareSave(command *cobra.Command) {
	command.Flags().StringVar(&a.save, "save", "", "write the traffic to this `FILE` as HAR, with credentials masked")
}

// clientOptions gives all options but the capture.
func (a *agentFlags) clientOptions(lang core.Lang) (client.Options, error) {
	headers, err := client.ParseHeaders(a.headers)
	if err != nil {
		return client.Options{}, fmt.Errorf("--header: %w", err)
	}
	if a.timeout < 0 {
		return client.Options{}, errors.New("--timeout cannot be negative")
	}
	return client.Options{Headers: headers, Allow: a.allow, Timeout: a.timeout, Lang: lang}, nil
}

// newClient returns a client for an address, and the capture that it fills.
func (run *invocation) newClient(address string, a *agentFlags, lang core.Lang) (*client.Client, *capture.Capture, error) {
	options, err := a.clientOptions(lang)
	if err != nil {
		return nil, nil, err
	}
	if err := a.trySave(); err != nil {
		return nil, nil, err
	}
	options.Capture = capture.New(capture.Options{Version: run.Version})
	agent, err := client.New(address, options)
	return agent, options.Capture, err
}

// saveCapture does nothing without --save.
func (a *agentFlags) saveCapture(traffic *capture.Capture) error {
	if a.save == "" {
		return nil
	}
	if err := traffic.Save(a.save); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// displayName is what a report calls an agent.
func displayName(address *url.URL) string { return client.Shown(address) }

// trySave finds out before a long run whether its traffic can be saved, and leaves an existing file as it is.
func (a *agentFlags) trySave() error {
	if a.save == "" {
		return nil
	}
	if info, err := os.Stat(a.save); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("--save: %s is not a regular file", a.save)
	}
	trial, err := os.CreateTemp(filepath.Dir(a.save), filepath.Base(a.save))
	if err != nil {
		return fmt.Errorf("--save: cannot write to the folder %s: %w", filepath.Dir(a.save), errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
