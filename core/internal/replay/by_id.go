package replay

// byID holds something for each task or artifact. Events mostly follow one about the same, so the
// latest entry is found without hashing.
type byID[T any] struct {
	all      map[string]*T
	latestID string
	latest   *T
}

// get returns the entry of an id, or nil.
func (b *byID[T]) get(id string) *T {
	if b.latest == nil || b.latestID != id {
		b.latestID, b.latest = id, b.all[id]
	}
	return b.latest
}

// put gives an id an entry, and returns it.
func (b *byID[T]) put(id string, entry *T) *T {
	if b.all == nil {
		b.all = map[string]*T{}
	}
	b.all[id], b.latestID, b.latest = entry, id, entry
	return entry
}
