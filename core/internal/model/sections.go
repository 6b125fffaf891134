package model

import "cmp"

// bindingSections holds the sections of the other bindings that match those of HTTP+JSON.
var bindingSections = map[string]map[string]string{
	JSONRPC: {"11.1": "9.1", "11.2": "9.2", "11.4": "9.4", "11.6": "9.5", "11.7": "9.4.2"},
	GRPC:    {"11.1": "10.1", "11.2": "10.2", "11.4": "10.4", "11.6": "10.6", "11.7": "10.7"},
}

// Section returns the section that says, for a version and a binding, what one of the canonical
// version says.
func Section(section string, _ Version, binding string) string {
	return cmp.Or(bindingSections[binding][section], section)
}
