package model

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Likeness says how a name resembles the one that was meant.
type Likeness byte

// The likenesses, the surest last.
const (
	Unlike Likeness = iota
	Typo
	Alias
	Respelt
)

// Nearest returns the index of the candidate that a misspelt name stands for, or -1.
func Nearest(name string, candidates []string) (int, Likeness) {
	const longestName = 64
	if len(name) > longestName {
		return -1, Unlike
	}
	for i, candidate := range candidates {
		if tree.SameLetters(name, candidate) {
			return i, Respelt
		}
	}
	name = tree.Letters(name)
	// Short words are too near one another for a slip to be told from another word.
	best, nearest := -1, 3
	for i, candidate := range candidates {
		limit := min(max(len(name), len(candidate))/4, nearest-1)
		if limit == 0 || len(candidate) < len(name)-limit || len(candidate) > len(name)+limit+2 {
			continue
		}
		candidate = tree.Letters(candidate)
		if distance := levenshtein.ComputeDistance(name, candidate); distance <= limit || swapped(name, candidate) {
			best, nearest = i, min(nearest, distance)
		}
	}
	if best < 0 {
		return -1, Unlike
	}
	return best, Typo
}

// swapped reports whether two neighbouring letters changed places, which counts as two edits.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Aliased returns the index of the field that has a name among its aliases, or -1.
func (m *Message) Aliased(name string) int {
	for i := range m.Fields {
		for _, alias := range m.Fields[i].Aliases {
			if tree.SameLetters(alias, name) {
				return i
			}
		}
	}
	return -1
}

// Meant returns the index of the field that an unknown name stands for, or -1.
func (m *Message) Meant(name string) (int, Likeness) {
	if i := m.Aliased(name); i >= 0 {
		return i, Alias
	}
	return Nearest(name, m.names)
}

var enumSynonyms = map[string]string{"cancelled": "canceled", "unknown": "unspecified"}

// Words that other APIs use, which suggest a value without settling it.
var enumHints = map[string]string{
	"assistant": "agent", "model": "agent", "human": "user", "client": "user", "server": "agent",
	"running": "working", "inprogress": "working", "pending": "submitted", "queued": "submitted",
	"done": "completed", "success": "completed", "succeeded": "completed", "error": "failed",
}

// Meant returns the value that another spelling, in either version, stands for, or "".
func (e *Enum) Meant(spelling string) (string, Likeness) {
	stems := make([]string, len(e.Values))
	for i, value := range e.Values {
		stems[i] = e.stem(value)
	}
	stem := e.stem(spelling)
	if i := slices.Index(stems, enumHints[stem]); i >= 0 {
		return e.Values[i], Typo
	}
	if i, likeness := Nearest(stem, stems); i >= 0 {
		return e.Values[i], likeness
	}
	return "", Unlike
}

func (e *Enum) stem(value string) string {
	stem := strings.TrimPrefix(strings.TrimPrefix(tree.Letters(value), strings.ToLower(e.Name)), ".")
	if synonym, ok := enumSynonyms[stem]; ok {
		return synonym
	}
	return stem
}

// Has reports whether value is one of the enum's.
func (e *Enum) Has(value string) bool { return slices.Contains(e.Values, value) }

var withoutMarks = strings.NewReplacer("+", "", "/", "", ".", "")

// CoreBinding returns the core binding that a name spells in some way, or "".
func CoreBinding(name string) string {
	if slices.Contains(CoreBindings, name) {
		return name
	}
	switch strings.TrimPrefix(withoutMarks.Replace(tree.Letters(name)), "transportprotocol") {
	case "jsonrpc", "jsonrpc2", "jsonrpc20":
		return JSONRPC
	case "grpc":
		return GRPC
	case "httpjson", "rest", "httpjsonrest":
		return REST
	}
	return ""
}

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/", "\r", "", "\n", "")

// StandardBase64 rewrites base64 that is URL-safe, unpadded or broken over lines.
func StandardBase64(s string) string {
	s = strings.TrimRight(standardAlphabet.Replace(s), "=")
	return s + "==="[:(4-len(s)%4)%4]
}
