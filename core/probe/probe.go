// Package probe knows how to test a running agent: which calls to make, and what each must get.
//
// It judges nothing. It notes on each call what the traffic cannot show, core.Check judges the
// capture, and a check's status follows from the findings on its calls.
package probe

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// DefaultMessage asks for nothing that an agent could act on.
const DefaultMessage = "Hello. This is a connection test, and needs only a short reply."

// Network reaches the agent, and puts every exchange into one capture.
type Network interface {
	// Usable returns why an interface cannot be called, or nil.
	Usable(core.Interface) error
	NewRequest(core.Interface, core.Call) (core.Request, error)
	Do(Call) Reply
	// Webhook starts one that the agent behind an interface can reach, or returns nil.
	Webhook(core.Interface) Webhook
	Pause(time.Duration)
	// Interrupted reports whether the user has ended the probe.
	Interrupted() bool
}

// Call is a request and how to make it.
type Call struct {
	core.Request
	// Anonymous leaves out the user's credentials.
	Anonymous bool
	// OnEvent gets each event's data, and ends the call by returning false.
	OnEvent func(data []byte) bool
}

// Reply is what came of a call.
type Reply struct {
	// Entry is the exchange's place in the capture, or -1 if the request could not be sent.
	Entry int
	// Status is 0 if no answer came.
	Status int
	// Documents holds the body, or the data of each event.
	Documents [][]byte
}

// Webhook receives push notifications into the capture.
type Webhook interface {
	URL() string
	// Entries returns the places of the notifications so far.
	Entries() []int
}

// Options set up a probe.
type Options struct {
	// Message is the text of every message; DefaultMessage stands in for "".
	Message string
	// NewID returns an id that nothing has yet.
	NewID func() string
	// NamesExtensions is set if the user's own headers activate extensions in every call.
	NamesExtensions bool
	// Progress is called before each check, if it is set.
	Progress func(done, total int, name string)
}

// Run is what a probe did, before it is judged.
type Run struct {
	attempts []*attempt
	// messages counts those that the agent may act on, and faulty those that it must refuse.
	messages, faulty int
}

// attempt is one check on one interface.
type attempt struct {
	*check
	// on names the interface, and is "" for the card.
	on      string
	entries []int
	webhook Webhook
	// skipped says why the check proves nothing, if that is so.
	skipped say.Text
}

// Probe tests each interface of a card, which is nil if none was served. The capture so far holds
// the fetching of the card, in so many entries.
func Probe(network Network, card []byte, cardEntries int, options Options) *Run {
	options.Message = cmp.Or(options.Message, DefaultMessage)
	fetching := &attempt{check: cardCheck}
	for entry := range cardEntries {
		fetching.entries = append(fetching.entries, entry)
	}
	run := &Run{attempts: []*attempt{fetching}}
	agent := core.ReadAgent(card)
	run.showUnreachable(network, agent, options)
	total := 1 + len(agent.Interfaces)*len(checks)
	for i, name := range interfaceNames(agent.Interfaces) {
		s := &session{
			Options: options, run: run, network: network, agent: agent, to: agent.Interfaces[i],
			demandsCredentials: traffic.CardOf(tree.Read(string(card))).DemandsCredentials(),
		}
		if err := network.Usable(s.to); err != nil {
			s.halted = say.Or(err.Error())
		}
		for _, c := range checks {
			if options.Progress != nil {
				options.Progress(len(run.attempts), total, name+" "+c.id)
			}
			s.current = &attempt{check: c, on: name}
			run.attempts = append(run.attempts, s.current)
			s.attempt()
		}
	}
	return run
}

// showUnreachable puts into the capture, and so into a finding, why no interface of a card may be
// called. The network sends nothing to one that is not usable.
func (run *Run) showUnreachable(network Network, agent core.Agent, options Options) {
	usable := func(to core.Interface) bool { return network.Usable(to) == nil }
	first := slices.IndexFunc(agent.Interfaces, core.Interface.Callable)
	if first < 0 || slices.ContainsFunc(agent.Interfaces, usable) {
		return
	}
	s := &session{Options: options, run: run, network: network, agent: agent, to: agent.Interfaces[first], current: run.attempts[0]}
	s.get(&task{id: options.NewID()})
}

// interfaceNames tells interfaces apart by binding and version, and where that is not enough by their place in the card.
func interfaceNames(interfaces []core.Interface) []string {
	short := func(to core.Interface) string { return say.Clip(to.Binding + " " + to.Version) }
	uses := map[string]int{}
	for _, to := range interfaces {
		uses[short(to)]++
	}
	names := make([]string, len(interfaces))
	for i, to := range interfaces {
		names[i] = short(to)
		if uses[short(to)] > 1 {
			names[i] += " #" + strconv.Itoa(i+1)
		}
	}
	return names
}
