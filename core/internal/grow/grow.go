// Package grow appends to the lists that get an item for each document.
package grow

import "slices"

// Append doubles a list that is full. Go's append adds only a quarter to a long one, and so leaves
// five times its size behind as garbage.
func Append[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}
