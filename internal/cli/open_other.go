//go:build !unix

package cli

const regularFileFlags = 0
