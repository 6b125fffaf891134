// Package engine lists the operations that a JavaScript host can call, and answers its requests.
//
// A request is a run of fields, each a little-endian uint32 length and that many bytes: first the
// operation, then names and values in turn. Strings are UTF-8, and other values are their JSON.
// The answer is the result's JSON, or {"error": "…"}.
package engine

import (
	"encoding/binary"
	"errors"
	"reflect"

	"github.com/a2aplayground/a2a-playground/internal/wire"
)

// Operation is one call. The page's types are generated from Args and Result.
type Operation struct {
	Args, Result reflect.Type
	// run takes a pointer to Args.
	run func(args any) (any, error)
}

// Operations holds them by name.
var Operations = map[string]Operation{}

// define adds an operation. A []byte in its arguments is valid during the call only.
func define[Args, Result any](name string, run func(Args) (Result, error)) {
	Operations[name] = Operation{reflect.TypeFor[Args](), reflect.TypeFor[Result](), func(args any) (any, error) {
		return run(*args.(*Args))
	}}
}

type failure struct {
	Error string `json:"error"`
}

// Answer appends the answer to a request.
func Answer(out, request []byte) []byte {
	result, err := call(request)
	if err != nil {
		result = failure{err.Error()}
	}
	return wire.Append(out, result)
}

func call(request []byte) (any, error) {
	next := func() []byte {
		end := 4 + binary.LittleEndian.Uint32(request)
		field := request[4:end:end]
		request = request[end:]
		return field
	}
	operation, known := Operations[string(next())]
	if !known {
		return nil, errors.New("unknown operation")
	}
	args := reflect.New(operation.Args).Interface()
	for len(request) > 0 {
		name := string(next())
		if err := wire.Set(args, name, next()); err != nil {
			return nil, err
		}
	}
	if options, ok := args.(interface{ Validate() error }); ok {
		if err := options.Validate(); err != nil {
			return nil, err
		}
	}
	return operation.run(args)
}
