//go:build js && wasm

package main

// authoringOperations are those of web/src/engine/authoring.ts.
var authoringOperations = map[string]operation{}
