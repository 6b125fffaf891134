package model

import "slices"

// Version is a protocol version.
type Version string

// The versions that have a table.
const (
	V03 Version = "0.3"
	V1  Version = "1.0"
)

// Versions lists them, the oldest first.
var Versions = []Version{V03, V1}

// Since returns a version and all later ones.
func Since(first Version) []Version { return Versions[slices.Index(Versions, first):] }

// Before returns the versions that are older than one.
func Before(next Version) []Version { return Versions[:slices.Index(Versions, next)] }
