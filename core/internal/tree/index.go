package tree

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// node is a value or a member's name. A member's value follows its name.
type node struct {
	from, to uint32
	// bits holds the kind and the flags. Below them a value has the index of the node after its
	// contents, and a name has its outline.
	bits uint32
}

const (
	escaped   = 1 << 31
	isName    = 1 << 30
	kindShift = 27
	kindMask  = 7
	nextMask  = 1<<kindShift - 1
	// initialMask is the part of an outline that the first letter gives.
	initialMask = 0xff
)

func (n *node) next() uint32 { return n.bits & nextMask }

// outlineOf returns a name's length and its first letter in either case, which rule most other names out.
func outlineOf(name string) uint32 {
	if name == "" {
		return 0
	}
	return uint32(uint16(len(name)))<<8 | uint32(name[0]|0x20)
}

func bitOf(outline uint32) uint64 { return 1 << ((outline + outline>>8*11) & 63) }

var kindByFirstByte = [256]Kind{
	'n': Null, 't': Bool, 'f': Bool, '"': String, '[': Array, '{': Object, '-': Number,
	'0': Number, '1': Number, '2': Number, '3': Number, '4': Number,
	'5': Number, '6': Number, '7': Number, '8': Number, '9': Number,
}

// index records the spans of text that jsontext has accepted, which may stop in mid-value.
// It returns the offset of a bracket that nests too deeply, or -1.
func (p *Parser) index(from, to int) int {
	s, nodes := p.text[:to], p.nodes[:0]
	// Until a container closes, its next is the index of the one around it.
	var open uint32
	depth := 0
	p.outlines = 0
	for i := from; i < len(s); {
		for (s[i] == ' ' || s[i] == ',') && i+1 < len(s) {
			i++
		}
		start, c := i, s[i]
		i++
		count := uint32(len(nodes))
		bits := count + 1
		switch c {
		case '"':
			bits |= uint32(String) << kindShift
			// A call for each string would cost as much as the search.
			for ; i+8 <= len(s); i += 8 {
				if found := text.FindEither(text.WordAt(s, i), '"', '\\'); found != 0 {
					i += text.FirstFound(found)
					break
				}
			}
			if i >= len(s) || s[i] != '"' {
				i, bits = stringEnd(s, i, bits)
			}
			i++
		case ':':
			name := &nodes[count-1]
			outline := outlineOf(name.content(s))
			name.bits = name.bits&^nextMask | isName | outline
			p.outlines |= bitOf(outline)
			continue
		case ' ', ',', '\t', '\r':
			continue
		case '\n':
			for ; i+8 <= len(s); i += 8 {
				if found := text.FindOther(text.WordAt(s, i), ' '); found != 0 {
					i += text.FirstFound(found)
					break
				}
			}
			continue
		case '}', ']':
			closed := &nodes[open]
			open, closed.bits, closed.to = closed.next(), closed.bits&^nextMask|count, uint32(i)
			depth--
			continue
		case '{', '[':
			depth++
			if depth > MaxDepth {
				return start
			}
			bits, open = uint32(kindByFirstByte[c])<<kindShift|open, count
		default:
			i = p.scalarEnd(s, start)
			bits |= uint32(kindByFirstByte[c]) << kindShift
		}
		if len(nodes) == cap(nodes) {
			nodes = grow(nodes, i-from, len(s)-i)
		}
		nodes = append(nodes, node{uint32(start), uint32(i), bits})
	}
	p.nodes = nodes
	return -1
}

// stringEnd returns the offset of a string's closing quote, and its bits with the flag for an escape.
func stringEnd(s string, i int, bits uint32) (int, uint32) {
	for i = text.IndexEither(s, i, '"', '\\'); i < len(s) && s[i] == '\\'; i = text.IndexEither(s, i+2, '"', '\\') {
		bits |= escaped
	}
	return i, bits
}

func (p *Parser) scalarEnd(s string, from int) int {
	const longestFloat = 308
	i := from + 1
	for ; i < len(s) && s[i] > ' ' && s[i] != ',' && s[i] != '}' && s[i] != ']'; i++ {
		if s[from] <= '9' && (s[i]|0x20 == 'e' || i-from > longestFloat) {
			p.suspect = true
		}
	}
	return i
}

// grow sizes the list for the rest of the text by its density so far, so that a large value is
// not copied again and again.
func grow(nodes []node, read, left int) []node {
	const sample = 1 << 12
	if len(nodes) < sample {
		return slices.Grow(nodes, max(64, len(nodes)))
	}
	expected := int(float64(len(nodes)) / float64(read) * float64(left) * 1.05)
	return slices.Grow(nodes, min(max(expected, len(nodes)/4), left/2)+1)
}
