package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// landmark is a file by which a folder is known to hold an earlier export.
const landmark = "a2a-playground.html"

// Export writes the site into folder. It replaces the files of an earlier export, and no others.
func Export(files fs.FS, folder string) error {
	exportedBefore := exists(filepath.Join(folder, landmark))
	err := eachFile(files, func(path string) error {
		switch target := filepath.Join(folder, path); {
		case !exists(target):
			return nil
		case exportedBefore:
			return os.Remove(target)
		default:
			return fmt.Errorf("%s exists and is not from an earlier export; choose another folder", target)
		}
	})
	if err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}

func eachFile(files fs.FS, visit func(path string) error) error {
	return fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return visit(path)
	})
}
