//go:build dist

package main

import (
	"embed"
	"io/fs"
)

// The Makefile builds dist/ first, and sets the tag.
//
//go:embed dist
var dist embed.FS

func siteFiles() (fs.FS, error) { return fs.Sub(dist, "dist") }
