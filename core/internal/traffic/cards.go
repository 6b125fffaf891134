package traffic

import (
	"maps"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// cards says which card an exchange is judged by: the one that the user gave, or else one that came
// earlier in the capture and is that agent's.
type cards struct {
	given *Card
	// waiting is the text of the latest card, which is read only if traffic follows it.
	waiting, waitingHost string
	byHost               map[string][]*Card
	// only is the latest card, as long as all have been of one name.
	only        *Card
	onlyName    string
	onlyVersion model.Version
	several     bool
}

func (c *cards) add(card tree.Value, version model.Version, fetchedFrom string) {
	if c.given != nil {
		return
	}
	name := card.Get("name").Str()
	// An agent may tell an old client only of its old interfaces.
	if name != "" && name == c.onlyName && version.Precedes(c.onlyVersion) {
		return
	}
	// Many cards in a row are a catalogue, of which none is surely the agent's.
	c.several = c.several || c.onlyName != "" && c.onlyName != name
	if c.waitingHost != "" {
		c.readWaiting()
	}
	c.waiting, c.waitingHost = card.Raw(), fetchedFrom
	c.onlyName, c.onlyVersion = name, version
}

func (c *cards) readWaiting() {
	if c.waiting == "" {
		return
	}
	card := CardOf(tree.Read(c.waiting))
	// A card that names its public address also serves the one that it was fetched from.
	if from := c.waitingHost; from != "" && card.bases[from] == nil {
		card.bases[from] = slices.Concat(slices.Collect(maps.Values(card.bases))...)
		card.guessedHost = from
	}
	if c.byHost == nil {
		c.byHost = map[string][]*Card{}
	}
	for host := range card.bases {
		earlier := c.byHost[host]
		c.byHost[host] = append([]*Card{card}, earlier[:min(len(earlier), mostCompared)]...)
	}
	c.only, c.waiting, c.waitingHost = card, "", ""
}

// of returns the card of the agent at an address, or nil.
func (c *cards) of(address Address) *Card {
	if c.given != nil || c.several && address.Host == "" {
		return c.given
	}
	c.readWaiting()
	if address.Host == "" {
		return c.only
	}
	for _, card := range c.byHost[address.Host] {
		if card.hasBase(address.Host, address.Base) {
			return card
		}
	}
	return nil
}

// onHost returns the one card whose interfaces name a host, or nil.
func (c *cards) onHost(host string) *Card {
	card := c.given
	if card == nil && !c.several {
		card = c.only
	}
	if card == nil || card.bases[host] == nil || card.guessedHost == host {
		return nil
	}
	return card
}
