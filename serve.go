// Command a2a-playground serves the playground, and checks A2A documents on the command line.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"

	"github.com/goccy/go-json"
	"golang.org/x/term"

	"github.com/a2aplayground/a2a-playground/internal/cli"
	"github.com/a2aplayground/a2a-playground/internal/site"
)

// manifest holds the one version of the binary, the site and the npm package.
//
//go:embed web/package.json
var manifest []byte

func main() {
	var product struct{ Version string }
	if err := json.Unmarshal(manifest, &product); err != nil {
		panic(err)
	}
	terminal := term.IsTerminal(int(os.Stdout.Fd()))
	os.Exit(cli.Program{
		Version: product.Version,
		Stdin:   os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Terminal: terminal, Colour: terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
		Site: siteFiles, Serve: serve,
	}.Run(os.Args[1:]))
}

func serve(address string) error {
	// Listening comes first, so that a busy port is reported before a long build.
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use; stop what listens there, or choose another port with --addr (port 0 takes a free one)", address)
	} else if err != nil {
		return err
	}
	files, err := siteFiles()
	if err != nil {
		return err
	}
	fmt.Printf("A2A Playground is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: site.Handler(files), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
