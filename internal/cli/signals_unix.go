//go:build unix

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// endSignals are Ctrl+C, a request to terminate, and the terminal going away.
var endSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

func surviveBrokenPipes() { signal.Ignore(syscall.SIGPIPE) }
