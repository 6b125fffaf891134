//go:build js && wasm

// Command faulty is an engine that dies in the way that a request ends by naming. To any other
// request it answers with the request's length and the number of calls that it has served.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"unsafe"
)

var (
	inbox, outbox []byte
	hoard         [][]byte
	calls         int
)

//go:wasmexport a2a_buffer
func buffer(size uint32) *byte {
	inbox = make([]byte, size)
	return unsafe.SliceData(inbox)
}

//go:wasmexport a2a_call
func call(length uint32) *byte {
	asks := func(fault string) bool { return bytes.HasSuffix(inbox[:length], []byte(fault)) }
	if asks("panic") {
		panic("as requested")
	}
	if asks("recursion") {
		recurse(0)
	}
	for asks("hang") {
	}
	for asks("memory") {
		hoard = append(hoard, make([]byte, 1<<30))
	}
	calls++
	answer := fmt.Sprintf(`{"calls":%d,"length":%d}`, calls, length)
	outbox = append(binary.LittleEndian.AppendUint32(nil, uint32(len(answer))), answer...)
	return unsafe.SliceData(outbox)
}

func recurse(depth int) int { return recurse(depth+1) + 1 }

func main() { select {} }
