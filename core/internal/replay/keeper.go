package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Keeper holds one task for a program that plays its agent, by the state machine and the fold of a replay.
type Keeper struct{ run Run }

// Keep begins with the event that holds the new task.
func Keep(opening string) *Keeper {
	pass := &rule.Pass{}
	k := &Keeper{Run{Pass: pass, Profile: lifecycle.Load("", pass), byHand: true}}
	k.Take(opening)
	return k
}

// Take applies an event in the canonical version, and reports whether the task accepted it.
func (k *Keeper) Take(event string) bool {
	traffic.Read(event, k.run.Pass, traffic.Config{Profile: k.run.Profile, Visit: k.run.Visit})
	return k.run.now.event.applied
}

// State is the task's.
func (k *Keeper) State() lifecycle.State { return k.run.Tasks[0].State }

// JSON returns the task as it stands.
func (k *Keeper) JSON() string { return Fold(k.run.Tasks[0].Task, k.run.Tasks[0].Events).JSON() }

// Upgraded returns the task, message or update of a document in the canonical version.
func Upgraded(doc *traffic.Document) string {
	return upgraded(doc.Content.Raw(), doc.ContentType, doc.Version.Protocol())
}
