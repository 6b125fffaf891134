package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// statusInterrupted is the status that shells give a command which Ctrl+C ended.
const statusInterrupted exitStatus = 130

// mustBeRegular refuses what cannot be replaced by a file, such as a pipe or a device. Call it
// before reading, which could block.
func mustBeRegular(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is no regular file, so --write cannot replace it", path)
	}
	return err
}

// replaceFile replaces the file that path leads to in one step, and leaves the links on the way in
// place. An interrupt takes effect afterwards, so that no temporary file stays behind.
func replaceFile(path string, content []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := writable(target)
	if err != nil {
		return err
	}
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, endSignals...)
	err = writeAndRename(target, info, content)
	signal.Stop(interrupts)
	if len(interrupts) > 0 {
		return statusInterrupted
	}
	if err != nil {
		return fmt.Errorf("%s is unchanged: %w", path, err)
	}
	return nil
}

// writable is needed because renaming over a file takes no permission on the file itself.
func writable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// The superuser could open such a file, but its mode still says that it should not change.
	if info.Mode().Perm()&0o222 == 0 {
		return nil, fmt.Errorf("%s is read-only, and is unchanged", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

func writeAndRename(path string, original fs.FileInfo, content []byte) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".a2a-playground-*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name()) //nolint:errcheck // After the rename there is nothing to remove.
	_, err = temporary.Write(content)
	// The owner comes first, since changing it clears some bits of the mode.
	err = errors.Join(err, copyOwner(temporary, original), temporary.Chmod(original.Mode()), temporary.Sync(), temporary.Close())
	if err != nil {
		return err
	}
	return atomic.ReplaceFile(temporary.Name(), path)
}
