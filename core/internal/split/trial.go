package split

import "github.com/a2aplayground/a2a-playground/core/internal/tree"

// Trial is what a probe knows of one of its calls, and the traffic cannot show. A HAR entry has it
// as the member _probe.
type Trial struct {
	// Check is the id of the check that made the call.
	Check string `json:"check"`
	// Due names the error with which the call must be refused, or is "" if it must be served.
	Due string `json:"due,omitempty"`
	// MayRefuse is set if the protocol lets the agent either serve or refuse the call.
	MayRefuse bool `json:"mayRefuse,omitempty"`
	// Lists and Omits hold the ids that a list must have, and those that it must not.
	Lists []string `json:"lists,omitempty"`
	Omits []string `json:"omits,omitempty"`
}

// trialOf returns nil for an entry that no probe made.
func trialOf(entry tree.Value) *Trial {
	v := entry.Get("_probe")
	if v.Kind() != tree.Object {
		return nil
	}
	return &Trial{
		Check: v.Get("check").Str(), Due: v.Get("due").Str(), MayRefuse: v.Get("mayRefuse").IsTrue(),
		Lists: idsIn(v.Get("lists")), Omits: idsIn(v.Get("omits")),
	}
}

func idsIn(list tree.Value) (ids []string) {
	for id := range list.Items() {
		ids = append(ids, id.Str())
	}
	return ids
}
