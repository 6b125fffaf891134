package tree

import (
	"encoding/binary"
	"math/bits"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// stringStop returns the offset of the next quote or backslash. It tests eight bytes at a time,
// since strings.IndexByte goes byte by byte in wasm.
func stringStop(s string, i int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	b := text.Bytes(s)
	for ; i+8 <= len(b); i += 8 {
		word := binary.LittleEndian.Uint64(b[i : i+8])
		quotes, slashes := word^(ones*'"'), word^(ones*'\\')
		if hits := ((quotes-ones)&^quotes | (slashes-ones)&^slashes) & highs; hits != 0 {
			return i + bits.TrailingZeros64(hits)/8
		}
	}
	for i < len(s) && s[i] != '"' && s[i] != '\\' {
		i++
	}
	return i
}
