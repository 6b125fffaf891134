//go:build unix

package cli

import (
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives a new file the user and group of the one that it will replace.
func copyOwner(file *os.File, original fs.FileInfo) error {
	owner := original.Sys().(*syscall.Stat_t)
	if err := file.Chown(int(owner.Uid), int(owner.Gid)); err != nil {
		return fmt.Errorf("its owner could not be kept: %w", err)
	}
	return nil
}
