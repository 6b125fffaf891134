// Package conformance tests the product against the official SDKs. It is a module of its own, so that
// their servers and clients stay out of the product's dependencies.
package conformance
