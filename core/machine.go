package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// Machine is the task states, and the steps between them that a profile allows.
type Machine struct {
	Profile string `json:"profile"`
	// Open is set if the profile lists no edges, so that any state may follow one that is not terminal.
	Open   bool         `json:"open"`
	States []StateInfo  `json:"states"`
	Edges  []Transition `json:"edges"`
}

// StateInfo describes a task state.
type StateInfo struct {
	Name string `json:"name"`
	// Short is the name without its prefix, such as WORKING.
	Short string `json:"short"`
	Kind  string `json:"kind" ts:"'live' | 'interrupted' | 'terminal'"`
	Help  string `json:"help"`
}

// Transition is a step from one state to another.
type Transition struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// MachineOf returns the state machine of the options' profile, in their language.
func MachineOf(options Options) Machine {
	profile := lifecycle.Load(options.Profile, &rule.Pass{})
	machine := Machine{Profile: profile.Name, Open: profile.Open}
	for _, from := range lifecycle.States {
		machine.States = append(machine.States, StateInfo{from.Name(), from.Short(), from.Kind(), from.Help().In(options.Lang)})
		for _, to := range lifecycle.States {
			if profile.Edges[from].Has(to) {
				machine.Edges = append(machine.Edges, Transition{from.Name(), to.Name()})
			}
		}
	}
	return machine
}
