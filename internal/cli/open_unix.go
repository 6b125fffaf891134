//go:build unix

package cli

import "syscall"

// regularFileFlags changes nothing for a regular file, but spares Go four system calls in opening it.
const regularFileFlags = syscall.O_NONBLOCK
