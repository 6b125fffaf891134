package traffic

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// What a card and the rules demand of a request, for the packages that test an agent or play one.

// DemandsCredentials reports whether every request must carry a credential that its head would show.
func (card *Card) DemandsCredentials() bool {
	shows := func(c credential) bool { return c != credential{} }
	needsNone := func(needed []credential) bool { return !slices.ContainsFunc(needed, shows) }
	return len(card.credentials) > 0 && !slices.ContainsFunc(card.credentials, needsNone)
}

// LackingCredential names the header or parameter that the card demands and the request lacks, or is "".
func (e *Exchange) LackingCredential() string { return e.lackingCredential() }

// DueRefusal is the error with which the agent must refuse the request, or nil.
func (e *Exchange) DueRefusal() *model.Failure {
	if e.Breach == nil {
		return nil
	}
	return e.dueRefusal()
}

// AskedVersion is the number of the version that the request asks for, or "" if it names none.
func (e *Exchange) AskedVersion() string { return e.askedNumber }
