//go:build !dist

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A binary from `go install` compiles the engine from the sources that it carries.
func TestTheSourcesHoldEveryPackageOfTheEngine(t *testing.T) {
	const ownPackages = `{{if and .Module .Module.Main}}{{slice .ImportPath (len .Module.Path)}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", ownPackages, "./wasm/...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	folders := strings.Fields(string(output))
	if err != nil || len(folders) == 0 {
		t.Fatalf("go list named no package: %v", err)
	}
	for _, folder := range folders {
		if _, err := fs.Stat(sources, strings.TrimPrefix(folder, "/")); err != nil {
			t.Errorf("site_sources.go does not embed %s", folder)
		}
	}
}
