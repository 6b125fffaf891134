// Package grow doubles a list that is full. Go's append adds only a quarter to a long one, and so
// leaves five times its size behind as garbage.
package grow

import "slices"

// Room makes room for so many more items.
func Room[T any](list []T, more int) []T {
	if cap(list)-len(list) < more {
		return slices.Grow(list, max(more, len(list)))
	}
	return list
}

// Append is append, with Room.
func Append[T any](list []T, item T) []T { return append(Room(list, 1), item) }
