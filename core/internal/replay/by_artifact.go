package replay

// byArtifact holds something for each artifact. Chunks mostly follow one of the same artifact, so
// the latest entry is found without hashing.
type byArtifact[T any] struct {
	all      map[string]*T
	latestID string
	latest   *T
}

// get returns an artifact's entry, or nil.
func (b *byArtifact[T]) get(id string) *T {
	if b.latest == nil || b.latestID != id {
		b.latestID, b.latest = id, b.all[id]
	}
	return b.latest
}

// add gives an artifact a new entry, and returns it.
func (b *byArtifact[T]) add(id string) *T {
	if b.all == nil {
		b.all = map[string]*T{}
	}
	b.latestID, b.latest = id, new(T)
	b.all[id] = b.latest
	return b.latest
}
