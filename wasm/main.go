//go:build js && wasm

// Command wasm is the engine for browsers and Node: text in, one JSON text out.
//
// The host asks a2a_buffer for room, writes a request there and passes its length to a2a_call.
// A request is a run of fields, each a little-endian uint32 length and that many bytes: first the
// operation, then names and values in turn. Strings are UTF-8, and other values are their JSON.
// The answer is one such field, valid until the next call: the result's JSON, or {"error": "…"}.
package main

import (
	"encoding/binary"
	"runtime/debug"
	"unsafe"
)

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
	outbox = answer(append(outbox[:0], 0, 0, 0, 0), readRequest(inbox[:length]))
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
