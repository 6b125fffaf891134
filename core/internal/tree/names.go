package tree

import "github.com/a2aplayground/a2a-playground/core/internal/text"

// Get returns the first member of exactly this name.
func (v Value) Get(name string) Value {
	outline := outlineOf(name)
	if v.kind != Object || v.p.outlines&bitOf(outline) == 0 {
		return Value{}
	}
	nodes := v.p.nodes
	for i, end := v.i+1, v.end(); i < end; i = nodes[i+1].next() {
		if nodes[i].next() == outline && nodes[i].content(v.p.text) == name {
			return v.p.value(i + 1)
		}
	}
	return Value{}
}

// Find is Get that also takes the name in snake_case or other capitals, so that a misspelling,
// which is reported once, does not set off other rules.
func (v Value) Find(name string) (found Value) {
	if v.kind != Object {
		return found
	}
	nodes, outline := v.p.nodes, outlineOf(name)
	for i, end := v.i+1, v.end(); i < end; i = nodes[i+1].next() {
		// Another spelling has the same initial, and is no shorter.
		if other := nodes[i].next(); (other^outline)&initialMask != 0 || other < outline {
			continue
		}
		if key := nodes[i].content(v.p.text); key == name {
			return v.p.value(i + 1)
		} else if SameLetters(key, name) {
			found = v.p.value(i + 1)
		}
	}
	return found
}

// HoldsName reports whether an object at any depth has a member of one of two names.
func (v Value) HoldsName(one, other string) bool {
	if v.IsEmpty() || v.p.outlines&(bitOf(outlineOf(one))|bitOf(outlineOf(other))) == 0 {
		return false
	}
	first, second := isName|outlineOf(one), isName|outlineOf(other)
	inside := v.p.nodes[v.i+1 : v.end()]
	for i := range inside {
		if outline := inside[i].bits & (isName | nextMask); outline != first && outline != second {
			continue
		}
		if name := inside[i].content(v.p.text); name == one || name == other {
			return true
		}
	}
	return false
}

// SameLetters reports whether two names differ only in capitals and separators.
func SameLetters(a, b string) bool {
	for {
		for a != "" && isSeparator(a[0]) {
			a = a[1:]
		}
		for b != "" && isSeparator(b[0]) {
			b = b[1:]
		}
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// Letters returns a name without capitals and separators.
func Letters(name string) string {
	letters := make([]byte, 0, len(name))
	for i := range len(name) {
		if !isSeparator(name[i]) {
			letters = append(letters, lower(name[i]))
		}
	}
	return text.View(letters)
}

func isSeparator(c byte) bool { return c == '_' || c == '-' || c == ' ' }

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c | 0x20
	}
	return c
}
