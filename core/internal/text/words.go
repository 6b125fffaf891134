package text

import "math/bits"

// These loops take eight bytes at a time, since the standard library's go byte by byte in wasm.

const ones, highs = 0x0101010101010101, 0x8080808080808080

// WordAt returns the eight bytes from i on. It compiles to one load. encoding/binary would need the string as a slice, which costs a call in wasm.
func WordAt(s string, i int) uint64 {
	s = s[i : i+8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 | uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// matches has the high bit set in each byte of word that is c.
func matches(word uint64, c byte) uint64 {
	word ^= ones * uint64(c)
	return ^((word&^highs + (highs - ones)) | word) & highs
}

// firstZero has the high bit set in the first byte of word that is 0, and perhaps in later ones.
func firstZero(word uint64) uint64 { return (word - ones) &^ word & highs }

// FindEither returns 0 unless a word holds a or b. FirstFound then tells where.
func FindEither(word uint64, a, b byte) uint64 {
	return firstZero(word^ones*uint64(a)) | firstZero(word^ones*uint64(b))
}

// FindOther is FindEither for any byte but c.
func FindOther(word uint64, c byte) uint64 { return word ^ ones*uint64(c) }

// FirstFound returns the index of the first byte that was found.
func FirstFound(found uint64) int { return bits.TrailingZeros64(found) / 8 }

// IndexEither returns the offset of the next a or b from i on. If there is none it returns at least len(s).
func IndexEither(s string, i int, a, b byte) int {
	for ; i+8 <= len(s); i += 8 {
		if found := FindEither(WordAt(s, i), a, b); found != 0 {
			return i + FirstFound(found)
		}
	}
	for i < len(s) && s[i] != a && s[i] != b {
		i++
	}
	return i
}

// measure counts the UTF-16 units and the line endings in s[from:to], which is valid UTF-8. Each
// first byte is a unit, and one of 0xF0 and up is two.
func measure(s string, from, to int) (units, breaks int) {
	units = to - from
	for i := from; i < to; i++ {
		for ; i+8 <= to; i += 8 {
			word := WordAt(s, i)
			if matches(word, '\r') != 0 {
				break
			}
			breaks += bits.OnesCount64(matches(word, '\n'))
			if word&highs != 0 {
				units += bits.OnesCount64(word&(word<<1)&(word<<2)&(word<<3)&highs) - bits.OnesCount64(word&^(word<<1)&highs)
			}
		}
		switch {
		case i == to:
		case s[i] >= 0xF0:
			units++
		case s[i]&0xC0 == 0x80:
			units--
		case endsLine(s, i):
			breaks++
		}
	}
	return units, breaks
}

func endsLine(s string, i int) bool {
	return s[i] == '\n' || s[i] == '\r' && (i+1 == len(s) || s[i+1] != '\n')
}
