package text

// Paste returns the text that s was derived from in the end, which Origin's spans are in.
func (s *Source) Paste() string {
	for s.parent != nil {
		s = s.parent
	}
	return s.Text
}
