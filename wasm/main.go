//go:build js && wasm

// Command wasm is the engine for browsers and Node: text in, one JSON text out.
//
// The host asks a2a_buffer for room, writes a request there and passes its length to a2a_call.
// The answer is a little-endian uint32 length and that many bytes, valid until the next call.
// Package engine describes both.
package main

import (
	"encoding/binary"
	"unsafe"

	"github.com/a2aplayground/a2a-playground/wasm/engine"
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
	collectBefore(uint64(length))
	outbox = engine.Answer(append(outbox[:0], 0, 0, 0, 0), inbox[:length])
	binary.LittleEndian.PutUint32(outbox, uint32(len(outbox)-4))
	return unsafe.Pointer(unsafe.SliceData(outbox))
}

// The linters do not know that the host calls these.
var _ = []any{buffer, call}

func main() {
	paceCollector()
	select {}
}
