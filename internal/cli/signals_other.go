//go:build !unix

package cli

import (
	"os"
	"syscall"
)

var endSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// surviveBrokenPipes has nothing to do where writing to one is a plain error.
func surviveBrokenPipes() {}
