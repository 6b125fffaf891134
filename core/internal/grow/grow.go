// Package grow doubles a list that is full. Go's append adds only a quarter to a long one, and so
// leaves five times its size behind as garbage.
package grow

import (
	"slices"
	"unsafe"
)

// longestStep, in bytes, keeps a very long list from taking twice the memory that it needs.
const longestStep = 4 << 20

// Room makes room for so many more items.
func Room[T any](list []T, more int) []T {
	if cap(list)-len(list) < more {
		return slices.Grow(list, max(more, min(len(list), longestStep/int(unsafe.Sizeof(list[0])))))
	}
	return list
}

// Append is append, with Room.
func Append[T any](list []T, item T) []T { return append(Room(list, 1), item) }
