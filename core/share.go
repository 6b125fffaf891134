package core

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Shareable is a text as it may be given to others.
type Shareable struct {
	Text string `json:"text"`
	// Masked names each kind of value that was replaced.
	Masked []string `json:"masked"`
	// Alters is set if a check of it finds other documents, or another number of errors or warnings.
	Alters bool `json:"alters"`
}

// Mask keeps of a paste only what a check understands, and takes the secrets out of that. A card in
// the options tells the names of its API keys.
func Mask(paste []byte, options Options) *Shareable {
	shared := Share(Sharing{Pastes: []SharedPaste{{paste, options}}, Lang: options.Lang})
	return &Shareable{Text: shared.Pastes[0], Masked: shared.Masked, Alters: shared.Alters}
}

// Sharing is texts that are shared together. A credential that one of them reveals is masked in all.
type Sharing struct {
	Pastes []SharedPaste
	// Profile is a built-in one's name, or the text of a profile file.
	Profile string
	// Typed holds words and messages that the user typed.
	Typed []string
	Lang  Lang
}

// SharedPaste is a paste with how it is checked.
type SharedPaste struct {
	Text    []byte
	Options Options
}

// SharedTexts is a Sharing once it is masked. Its lists are in the same order.
type SharedTexts struct {
	Pastes  []string `json:"pastes"`
	Profile string   `json:"profile"`
	Typed   []string `json:"typed"`
	Masked  []string `json:"masked"`
	Alters  bool     `json:"alters"`
}

// Share is Mask for several texts.
func Share(sharing Sharing) *SharedTexts {
	m := NewMasker()
	for _, paste := range sharing.Pastes {
		m.Learn(paste.Options.Card)
	}
	var shared *SharedTexts
	m.masker.Settle(func() { shared = m.all(sharing) })
	shared.Masked = m.masker.Masked(sharing.Lang)
	for i, paste := range sharing.Pastes {
		shared.Alters = shared.Alters || alters(paste, shared.Pastes[i])
	}
	return shared
}

func (m *Masker) all(sharing Sharing) *SharedTexts {
	shared := &SharedTexts{Profile: m.profile(sharing.Profile)}
	for _, paste := range sharing.Pastes {
		reading := split.Options{Typed: paste.Options.As != "", FileName: paste.Options.FileName, Abridged: paste.Options.Abridged, Example: paste.Options.Example}
		shared.Pastes = append(shared.Pastes, m.masker.Paste(string(paste.Text), reading))
	}
	for _, typed := range sharing.Typed {
		shared.Typed = append(shared.Typed, m.masker.Text(typed))
	}
	return shared
}

// profile allows for the page's Profile tab, which takes any paste.
func (m *Masker) profile(profile string) string {
	switch {
	case profile == "" || IsBuiltInProfile(profile):
		return profile
	case mayBeProfile(profile):
		return m.masker.Document(profile)
	}
	return m.masker.Paste(profile, split.Options{})
}

// mayBeProfile reports whether a text is one object, even a faulty one, that is no A2A document.
func mayBeProfile(content string) bool {
	trimmed := strings.TrimSpace(content)
	if !strings.HasPrefix(trimmed, "{") || !strings.HasSuffix(trimmed, "}") {
		return false
	}
	report := Check(text.Bytes(content), Options{})
	return len(report.Documents) == 1 && !report.HoldsA2A()
}

func alters(paste SharedPaste, masked string) bool {
	if masked == text.View(paste.Text) {
		return false
	}
	before, after := Check(paste.Text, paste.Options), Check(text.Bytes(masked), paste.Options)
	sameType := func(a, b DocumentInfo) bool { return a.Type == b.Type }
	return before.Errors != after.Errors || before.Warnings != after.Warnings || !slices.EqualFunc(before.Documents, after.Documents, sameType)
}
