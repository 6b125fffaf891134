package cli

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// memoryBudget keeps garbage from taking the process past ten times its input plus 30 MB.
type memoryBudget struct{ input atomic.Int64 }

// collectOften keeps to that bound in a server, whose input has no known size. By default, garbage may
// grow as large as what is in use.
func collectOften() { debug.SetGCPercent(30) }

// collectSeldom leaves the bound to the limit that grant sets. By default, the collector would run
// every few hundred small files.
func collectSeldom() { debug.SetGCPercent(400) }

var largeChecks = make(chan struct{}, runtime.GOMAXPROCS(0))

// takeTurn lets only one large input for each core be checked at once. It returns what ends the turn.
func takeTurn(size int64) (end func()) {
	if size < 1<<20 {
		return func() {}
	}
	largeChecks <- struct{}{}
	return func() { <-largeChecks }
}

// grant raises the runtime's soft limit for an input of that size.
func (b *memoryBudget) grant(size int) {
	const step = 256 << 10 // setting the limit stops the world, so it is not done for each small file
	if total := b.input.Add(int64(size)); total/step != (total-int64(size))/step {
		debug.SetMemoryLimit(7*total + 16<<20)
	}
	// A cycle is quick now, and paces the next by the input's size instead of falling into the check.
	if size > 4<<20 {
		runtime.GC()
	}
}
