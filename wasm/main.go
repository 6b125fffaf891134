//go:build js && wasm

// Command wasm is the engine for browsers and Node: text in, one JSON text out.
//
// The host asks a2a_buffer for room, writes a request there and passes its length to a2a_call.
// The answer is a little-endian uint32 length and that many bytes, valid until the next call.
// Package engine describes both.
package main

import (
	"encoding/binary"
	"runtime"
	"runtime/debug"
	"unsafe"

	"github.com/a2aplayground/a2a-playground/wasm/engine"
)

const largeRequest = 3 << 20

var inbox, outbox []byte

//go:wasmexport a2a_buffer
func buffer(size uint32) unsafe.Pointer {
	if int(size) > len(inbox) {
		inbox = make([]byte, size)
	}
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

//go:wasmexport a2a_call
func call(length uint32) unsafe.Pointer {
	// Little is in use between calls. Collecting now keeps a large call in the memory that is already
	// there; each time that grows, the host collects its own garbage too.
	if length > largeRequest {
		runtime.GC()
	}
	outbox = engine.Answer(append(outbox[:0], 0, 0, 0, 0), inbox[:length])
	binary.LittleEndian.PutUint32(outbox, uint32(len(outbox)-4))
	return unsafe.Pointer(unsafe.SliceData(outbox))
}

// The linters do not know that the host calls these.
var _ = []any{buffer, call}

func main() {
	// The heap is small and collection is single-threaded here, so collect less often, but
	// eagerly again well before the 4 GiB that wasm can address.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	select {}
}
