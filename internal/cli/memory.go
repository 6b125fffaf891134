package cli

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// ballast is the size of an unused allocation, by which the collector paces itself.
const ballast = 6 << 20

// memoryBudget keeps garbage from taking the process past ten times its input plus 30 MB.
type memoryBudget struct{ input atomic.Int64 }

// collectOften keeps to that bound in a server, whose input has no known size. By default, garbage may
// grow as large as what is in use.
func collectOften() { debug.SetGCPercent(30) }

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
		debug.SetMemoryLimit(7*total + 16<<20 + ballast)
	}
}
