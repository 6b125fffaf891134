//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
)

// paceCollector collects seldom, since there is one thread, but eagerly again well before the 4 GiB
// that wasm can address.
func paceCollector() {
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
}

// unmeasured is about how much has been allocated since the heap was last measured.
var unmeasured uint64

// collectBefore collects garbage if a request of some size is likely to set the collector off. Between
// calls little is in use, so that is quick. A cycle that begins within a call gets no background
// worker, and slows every write of a pointer until enough has been allocated to finish it.
func collectBefore(size uint64) {
	const perByte, perCall, step = 4, 16 << 10, 1 << 20
	expected := perByte*size + perCall
	unmeasured += expected
	if unmeasured < step {
		return
	}
	unmeasured = 0
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	// The runtime begins a cycle at 70% of the way to its goal at the earliest.
	if heap.HeapAlloc+max(expected, step) > heap.NextGC/10*7 {
		runtime.GC()
	}
}
