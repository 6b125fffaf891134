package model

import (
	"cmp"
	"strings"
)

// bindingSections holds the sections of the other bindings that match those of HTTP+JSON.
var bindingSections = map[string]map[string]string{
	JSONRPC: {"11.1": "9.1", "11.2": "9.2", "11.4": "9.4", "11.6": "9.5", "11.7": "9.4.2"},
	GRPC:    {"11.1": "10.1", "11.2": "10.2", "11.4": "10.4", "11.6": "10.6", "11.7": "10.7"},
}

// sections03 holds the sections of 0.3's specification that match those of the canonical one.
var sections03 = map[string]string{
	"3.1.1": "7.1", "3.1.2": "7.2", "3.1.3": "7.3", "3.1.5": "7.4", "3.1.6": "7.9", "3.1.7": "7.5", "3.1.8": "7.6", "3.1.9": "7.7",
	"3.1.10": "7.8", "3.1.11": "7.10", "3.2.1": "7.1.1", "3.2.2": "7.1.1", "3.2.3": "7.2.1", "3.2.4": "7.3.1", "3.2.5": "6",
	"3.3.2": "8", "3.3.4": "5.5.2", "3.4.1": "6.1", "3.4.3": "6.1",
	"4.1.1": "6.1", "4.1.2": "6.2", "4.1.3": "6.3", "4.1.4": "6.4", "4.1.5": "6.4", "4.1.6": "6.5", "4.1.7": "6.7",
	"4.2.1": "7.2.2", "4.2.2": "7.2.3", "4.3.1": "6.8", "4.3.2": "6.9", "4.3.3": "9.5",
	"4.4.1": "5.5", "4.4.2": "5.5.1", "4.4.3": "5.5.2", "4.4.4": "5.5.2.1", "4.4.5": "5.5.4", "4.4.6": "5.5.5", "4.4.7": "5.5.6",
	"4.5": "5.5.3", "4.6.1": "5.5.2.1", "5.4": "8.2", "5.5": "6", "5.6": "6", "5.7": "6", "5.8": "5.5.5", "7.4": "4.4",
	"8.2": "5.3", "8.3.1": "5.6.1", "8.3.2": "5.6.3", "8.4.2": "5.5.6", "8.4.3": "5.5.6",
	"9.1": "3.2.1", "9.3": "6.11.1", "9.4": "6.11.2", "9.4.2": "3.3.1", "9.5": "6.12",
	"11.1": "3.2.3", "11.3": "3.5.6", "11.4": "3.2.3", "11.6": "3.2.3", "11.7": "3.3.3", "14.3": "5.4",
}

// Section returns the section that says, for a version and a binding, what one of the canonical
// version says. That of another version is followed by its number. Where only the canonical
// version has anything to say, its section stays.
func Section(section string, version Version, binding string) string {
	section = cmp.Or(bindingSections[binding][section], section)
	if version.Number() != V03.Number() {
		return section
	}
	own := sections03[section]
	// 0.3 has one section for all security schemes.
	if strings.HasPrefix(section, "4.5.") {
		own = sections03["4.5"]
	}
	if own == "" {
		return section
	}
	return own + " (" + version.Number() + ")"
}
