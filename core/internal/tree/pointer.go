package tree

import (
	"strconv"

	"github.com/goccy/go-json/jsontext"
)

// step is how far the search for a pointer got among one container's children. Findings come
// mostly in order, so the next search goes on from there instead of counting from the start.
type step struct {
	container, child uint32
	index            int
}

// longestPointer keeps a long name from being repeated in every finding below it.
const longestPointer = 2000

// PointerTo returns the RFC 6901 pointer from v to a value or name inside it or, if that would be
// very long, to the nearest value around it.
func (v Value) PointerTo(target Value) string {
	if v.IsEmpty() || v.p != target.p || target.i < v.i || target.i >= v.end() {
		return ""
	}
	var pointer jsontext.Pointer
	p := v.p
	for depth := 0; v.i < target.i; depth++ {
		if depth == len(p.trail) {
			p.trail = append(p.trail, step{})
		}
		at := &p.trail[depth]
		if at.container != v.i || at.child == 0 || at.child > target.i {
			*at = step{container: v.i, child: v.i + 1}
		}
		var nameWidth uint32
		if v.Kind() == Object {
			nameWidth = 1
		}
		for v = p.value(at.child + nameWidth); v.end() <= target.i; v = p.value(at.child + nameWidth) {
			at.child = v.end()
			at.index++
		}
		if name := p.nodes[at.child]; nameWidth == 1 && len(pointer)+int(name.to-name.from) > longestPointer {
			break
		}
		if nameWidth == 1 {
			pointer = pointer.AppendToken(p.nodes[at.child].content(p.text))
		} else {
			pointer = pointer.AppendToken(strconv.Itoa(at.index))
		}
	}
	return string(pointer)
}
