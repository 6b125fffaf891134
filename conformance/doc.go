// Package conformance tests core against the official Go SDK. It is a module of its own, so that
// the SDK stays out of the product's dependencies.
package conformance
