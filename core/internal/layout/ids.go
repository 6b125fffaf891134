package layout

import "strconv"

// An id is cut to shortLength characters if it has more than longestWhole.
const shortLength, longestWhole = 8, 12

// ShortIDs returns a different short name for each id. It keeps their beginnings, unless their ends
// tell more of them apart, as with UUIDv7. Names that are still alike get a number.
func ShortIDs(ids []string) []string {
	names, distinct := shorten(ids, func(id []rune) string { return string(id[:shortLength]) })
	if distinct == len(ids) {
		return names
	}
	ends, distinctEnds := shorten(ids, func(id []rune) string { return "…" + string(id[len(id)-shortLength:]) })
	if distinctEnds > distinct {
		names = ends
	}
	seen := map[string]int{}
	for i, name := range names {
		seen[name]++
		if seen[name] > 1 {
			names[i] += " (" + strconv.Itoa(seen[name]) + ")"
		}
	}
	return names
}

func shorten(ids []string, cut func([]rune) string) (names []string, distinct int) {
	seen := map[string]bool{}
	for _, id := range ids {
		if characters := []rune(id); len(characters) > longestWhole {
			id = cut(characters)
		}
		names = append(names, id)
		seen[id] = true
	}
	return names, len(seen)
}
