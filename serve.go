// Command a2a-playground serves the playground, and checks A2A documents on the command line.
package main

import (
	_ "embed"
	"os"

	"github.com/goccy/go-json"
	"golang.org/x/term"

	"github.com/a2aplayground/a2a-playground/internal/cli"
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
		Site: siteFiles,
	}.Run(os.Args[1:]))
}
