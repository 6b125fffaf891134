// Command serve runs the Go SDK's test agent until its standard input closes. Like js/agent.mjs, it
// prints its URL and its gRPC address on one line.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

func main() {
	server := agents.NewGoServer()
	fmt.Println(server.URL, server.Listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin) // An error ends the wait too.
}
