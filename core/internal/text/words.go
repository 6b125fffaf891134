package text

import (
	"encoding/binary"
	"math/bits"
)

// These loops take eight bytes at a time, since the standard library's go byte by byte in wasm.

const ones, highs = 0x0101010101010101, 0x8080808080808080

func wordAt(s string, i int) uint64 { return binary.LittleEndian.Uint64(Bytes(s[i : i+8])) }

// matches has the high bit set in each byte of word that is c.
func matches(word uint64, c byte) uint64 {
	word ^= ones * uint64(c)
	return ^((word&^highs + (highs - ones)) | word) & highs
}

// IndexEither returns the offset of the next a or b from i on. If there is none it returns at least len(s).
func IndexEither(s string, i int, a, b byte) int {
	for ; i+8 <= len(s); i += 8 {
		if word := wordAt(s, i); matches(word, a)|matches(word, b) != 0 {
			return i + bits.TrailingZeros64(matches(word, a)|matches(word, b))/8
		}
	}
	for i < len(s) && s[i] != a && s[i] != b {
		i++
	}
	return i
}

// SkipIndent passes over spaces from i on, or most of them near the end of s.
func SkipIndent(s string, i int) int {
	for ; i+8 <= len(s); i += 8 {
		if other := wordAt(s, i) ^ (ones * ' '); other != 0 {
			return i + bits.TrailingZeros64(other)/8
		}
	}
	return i
}

// units counts the UTF-16 units of valid UTF-8: one for each first byte, and two for one of 0xF0 and up.
func units(s string) int {
	count, i := len(s), 0
	for ; i+8 <= len(s); i += 8 {
		if word := wordAt(s, i); word&highs != 0 {
			count += bits.OnesCount64(word&(word<<1)&(word<<2)&(word<<3)&highs) - bits.OnesCount64(word&^(word<<1)&highs)
		}
	}
	for ; i < len(s); i++ {
		if s[i]&0xC0 == 0x80 {
			count--
		} else if s[i] >= 0xF0 {
			count++
		}
	}
	return count
}

// breaks counts the line endings in s[from:to].
func breaks(s string, from, to int) int {
	count := 0
	for i := from; i < to; i++ {
		for ; i+8 <= to && matches(wordAt(s, i), '\r') == 0; i += 8 {
			count += bits.OnesCount64(matches(wordAt(s, i), '\n'))
		}
		if i < to && endsLine(s, i) {
			count++
		}
	}
	return count
}

func endsLine(s string, i int) bool {
	return s[i] == '\n' || s[i] == '\r' && (i+1 == len(s) || s[i+1] != '\n')
}
