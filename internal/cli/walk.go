package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Folders that hold no documents of the user's own. Other hidden ones, such as .well-known, do.
var foreignFolders = []string{".git", "node_modules", "__pycache__", "site-packages"}

// target is a file to check, or the error met while looking for files.
type target struct {
	path string
	// found is set if a walk found the file, and nobody named it.
	found bool
	err   error
}

// eachTarget visits the paths in their order, and the files within a folder in the order of their names.
func eachTarget(paths []string, visit func(target)) {
	for _, path := range paths {
		if info, err := os.Stat(path); path != stdinPath && err == nil && info.IsDir() {
			walk(path, visit)
		} else {
			visit(target{path: path})
		}
	}
}

func walk(folder string, visit func(target)) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		visit(target{err: err})
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case entry.IsDir() && !slices.Contains(foreignFolders, entry.Name()):
			walk(path, visit)
		case path == stdinPath:
			visit(target{path: "./-", found: true})
		case isFile(path, entry):
			visit(target{path: path, found: true})
		}
	}
}

// isFile is true of a link to a file, but not of a link to a folder, which could loop, or of a pipe, which could block.
func isFile(path string, entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
