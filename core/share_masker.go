package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/mask"
)

// Masker masks traffic piece by piece, as Mask does a whole paste. Give it the pieces in the order
// in which they were sent: equal secrets get equal placeholders, and a credential or a webhook that
// one piece reveals is masked in those after it. It is not for concurrent use.
type Masker struct{ masker *mask.Masker }

// NewMasker returns a masker for one capture.
func NewMasker() *Masker { return &Masker{mask.New()} }

// Learn takes from a card the names of its API keys and of its authentication schemes.
func (m *Masker) Learn(card []byte) { m.masker.Learn(string(card)) }

// Header returns a header's value if that is known to be harmless, and otherwise a placeholder.
func (m *Masker) Header(name, value string) string { return m.masker.Header(name, value) }

// URL masks a request's user, password and query, all but the protocol's own parameters.
func (m *Masker) URL(url string) string { return m.masker.URL(url) }

// Body masks the secrets in JSON, even if broken, or in whole events of a stream. Of a web page it
// keeps the title, and of other text the plain words of the first line.
func (m *Masker) Body(body []byte) []byte { return []byte(m.masker.Body(string(body))) }

// Text masks what is plainly a secret in a message of the program's own, such as an error.
func (m *Masker) Text(words string) string { return m.masker.Text(words) }
