//go:build unix

// Command peak runs a command, and prints its exit status, nanoseconds and peak memory in bytes.
// Node cannot ask this of a child, and a child of Node would start from Node's own peak.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	command := exec.Command(os.Args[1], os.Args[2:]...)
	start := time.Now()
	if err := command.Run(); command.ProcessState == nil {
		log.Fatal(err)
	}
	elapsed := time.Since(start)
	peak := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	fmt.Println(command.ProcessState.ExitCode(), elapsed.Nanoseconds(), peak)
}
