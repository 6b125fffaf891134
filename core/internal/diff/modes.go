package diff

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// direction is input or output.
type direction struct {
	inCard, inSkill string
	lost, gained    say.Text
}

var directions = []direction{
	{
		"defaultInputModes", "inputModes",
		say.T("%s no longer takes %s, so clients that send it may be refused.", "%s不再接受 %s，发送该类型的客户端可能被拒绝。"),
		say.T("%s now also takes %s.", "%s现在还接受 %s。"),
	},
	{
		"defaultOutputModes", "outputModes",
		say.T("%s no longer gives %s, so clients that accept only that get nothing they can use.", "%s不再输出 %s，只接受该类型的客户端得不到可用的内容。"),
		say.T("%s now also gives %s.", "%s现在还会输出 %s。"),
	},
}

// modeChange is the modes of one direction in both cards.
type modeChange struct {
	direction
	was, is listing
}

func modesOf(list tree.Value) listing {
	var l listing
	for mode := range list.Items() {
		l.add(model.ModeEssence(mode.Str()), mode)
	}
	return l
}

// covers reports whether all that a mode stands for is listed. So image/* covers image/png, but
// image/png does not cover image/*.
func covers(modes listing, mode string) bool {
	family, _, _ := strings.Cut(mode, "/")
	return modes.has(mode) || modes.has(family+"/*") || modes.has("*/*")
}

func (c *comparison) defaultModes() []modeChange {
	var defaults []modeChange
	for _, d := range directions {
		list := member(c.before, c.after, d.inCard)
		change := modeChange{d, modesOf(list.was), modesOf(list.is)}
		c.modes(change, list, theAgent)
		defaults = append(defaults, change)
	}
	return defaults
}

// skillModes compares what holds for a skill: its own list or, without one, the card's.
func (c *comparison) skillModes(before, after tree.Value, owner say.Text, change modeChange) {
	list := member(before, after, change.inSkill)
	if list.was.IsEmpty() && list.is.IsEmpty() {
		return
	}
	if !list.was.IsEmpty() {
		change.was = modesOf(list.was)
	}
	if !list.is.IsEmpty() {
		change.is = modesOf(list.is)
	}
	c.modes(change, list, owner)
}

func (c *comparison) modes(change modeChange, list place, owner say.Text) {
	for _, mode := range change.was.keys {
		if !covers(change.is, mode) {
			c.breaks(list.lacking(change.was.items[mode]), change.lost, owner, say.Clip(mode))
		}
	}
	for _, mode := range change.is.keys {
		if !covers(change.was, mode) {
			c.notes(list, change.gained, owner, say.Clip(mode))
		}
	}
}
