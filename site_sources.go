//go:build !dist

package main

import (
	"embed"
	"io/fs"
	"os"

	"github.com/a2aplayground/a2a-playground/internal/site"
)

// No build output is committed, so a binary from `go install` carries what the site is built from.
// Naming web itself would take in node_modules.
//
//go:embed LICENSE go.mod go.sum core wasm internal/wire
//go:embed web/src web/build web/*.html web/*.json web/.npmrc
var sources embed.FS

func siteFiles() (fs.FS, error) { return site.Build(sources, os.Stderr) }
