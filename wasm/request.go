//go:build js && wasm

package main

import (
	"encoding/binary"
	"errors"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core"
)

// request holds the operation, then names and values in turn. They alias the inbox, so whatever
// outlives the call must be copied.
type request [][]byte

// operation appends its result's JSON to out.
type operation func(out []byte, r request) ([]byte, error)

var errOperation = errors.New("unknown operation")

func readRequest(frame []byte) request {
	r := make(request, 0, 9)
	for len(frame) >= 4 {
		end := 4 + binary.LittleEndian.Uint32(frame)
		r, frame = append(r, frame[4:end:end]), frame[end:]
	}
	return r
}

func answer(out []byte, r request) []byte {
	run := coreOperations[string(r[0])]
	if run == nil {
		run = authoringOperations[string(r[0])]
	}
	if run == nil {
		return core.AppendError(out, errOperation)
	}
	if err := r.options().Validate(); err != nil {
		return core.AppendError(out, err)
	}
	result, err := run(out, r)
	if err != nil {
		return core.AppendError(out, err)
	}
	return result
}

func (r request) bytes(name string) []byte {
	for i := 1; i+1 < len(r); i += 2 {
		if string(r[i]) == name {
			return r[i+1]
		}
	}
	return nil
}

func (r request) string(name string) string { return string(r.bytes(name)) }
func (r request) flag(name string) bool     { return string(r.bytes(name)) == "true" }
func (r request) lang() core.Lang           { return core.Lang(r.bytes("lang")) }

func (r request) int(name string) int {
	n, _ := strconv.Atoi(r.string(name))
	return n
}

func (r request) options() core.Options {
	return core.Options{
		As: r.string("as"), Protocol: r.string("protocol"), Profile: r.string("profile"),
		Card: r.bytes("card"), Task: r.bytes("task"), Lang: r.lang(), Strict: r.flag("strict"),
	}
}
