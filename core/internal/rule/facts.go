package rule

// Facts is a set of things that a rule can demand of its subject. Most rules are about a rare case,
// and telling that once is much cheaper than running each of them to find out. Each package that has
// subjects names its own.
type Facts uint16

// Include reports whether all of some others are among them.
func (f Facts) Include(others Facts) bool { return f&others == others }

// If returns the facts if they hold, and otherwise none.
func (f Facts) If(holds bool) Facts {
	if holds {
		return f
	}
	return 0
}
