package site

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// The tools of the build, and where a user gets each.
var tools = []struct{ command, source string }{
	{"go", "https://go.dev/dl/"},
	{"node", "Node.js 20 or later, https://nodejs.org/"},
	{"npm", "it comes with Node.js, https://nodejs.org/"},
}

// Build returns the site that these sources give. The first call builds it into the user's cache,
// as `make dist` would, and tells of that on progress.
func Build(sources fs.FS, progress io.Writer) (fs.FS, error) {
	folder, err := cacheFolder(sources)
	if err != nil {
		return nil, err
	}
	if !exists(folder) {
		if err := buildInto(folder, sources, progress); err != nil {
			return nil, fmt.Errorf("cannot build the site: %w", err)
		}
	}
	return os.DirFS(folder), nil
}

func cacheFolder(sources fs.FS) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	err = eachFile(sources, func(path string) error {
		content, err := fs.ReadFile(sources, path)
		fmt.Fprintf(digest, "%s %d %s", path, len(content), content)
		return err
	})
	return filepath.Join(cache, "a2a-playground", fmt.Sprintf("site-%x", digest.Sum(nil)[:8])), err
}

// buildInto makes folder appear whole or not at all.
func buildInto(folder string, sources fs.FS, progress io.Writer) error {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool.command); err != nil {
			return fmt.Errorf("%s is not installed (%s); only serve and export need it", tool.command, tool.source)
		}
	}
	fmt.Fprintf(progress, "Building the site into %s. This is done once, and needs the network.\n", folder)
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(folder), "build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work) //nolint:errcheck // A leftover in a cache does no harm.
	if err := os.CopyFS(work, sources); err != nil {
		return err
	}
	for _, args := range [][]string{{"ci", "--omit=dev"}, {"run", "--silent", "build", "--", "../dist"}} {
		npm := exec.Command("npm", args...)
		npm.Dir, npm.Stdout, npm.Stderr = filepath.Join(work, "web"), progress, progress
		fmt.Fprintln(progress, npm)
		if err := npm.Run(); err != nil {
			return fmt.Errorf("%s: %w", npm, err)
		}
	}
	// Another process may have finished the same build first.
	if err := os.Rename(filepath.Join(work, "dist"), folder); err != nil && !exists(folder) {
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
