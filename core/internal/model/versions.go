package model

import (
	"cmp"
	"slices"
)

// Version names an entry of Protocols.
type Version string

// The versions that have a table.
const (
	V03 Version = "0.3"
	// V03Proto is the form that 0.3 has over HTTP+JSON and gRPC.
	V03Proto Version = "0.3 protobuf"
	V1       Version = "1.0"
	// Canonical is the version whose types and names the results use, and that wins a tie.
	Canonical = V1
)

// Protocol is what sets a version apart, besides its types and methods.
type Protocol struct {
	Version Version
	// FormOf is set for a further form of a version, which goes by that version's number.
	FormOf Version
	// Next is the version that an upgrade leads to, or "".
	Next Version
	// ProtoJSON is set if its JSON is protobuf's: null means unset, a required value must not be
	// empty, and times are in UTC.
	ProtoJSON bool
	// ProtoNames is set if a member may also go by its name in a2a.proto, such as message_id.
	ProtoNames bool
	// Tagged is set if an event says what it is in "kind". Otherwise a wrapper names it.
	Tagged bool
	// Blocks is set if SendMessage waits for its task unless it is told not to.
	Blocks        bool
	Roles, States *Enum
}

// Protocols lists the versions, the oldest first.
var Protocols = []*Protocol{
	{Version: V03, Next: V1, Tagged: true, Roles: OldRole, States: OldTaskState},
	{Version: V03Proto, FormOf: V03, Next: V1, ProtoJSON: true, ProtoNames: true, Roles: Role, States: ProtoTaskState},
	{Version: V1, ProtoJSON: true, Blocks: true, Roles: Role, States: TaskState},
}

// Versions lists their names, in the same order, without the further forms.
var Versions = func() []Version {
	var names []Version
	for _, protocol := range Protocols {
		if protocol.FormOf == "" {
			names = append(names, protocol.Version)
		}
	}
	return names
}()

// Protocol returns a version's entry. One that is not known, as an envelope's, is taken for Canonical.
func (v Version) Protocol() *Protocol {
	for _, protocol := range Protocols {
		if protocol.Version == v {
			return protocol
		}
	}
	return Canonical.Protocol()
}

// Number is the version as a card, a header and a report write it.
func (v Version) Number() string { return string(cmp.Or(v.Protocol().FormOf, v)) }

// Outdated reports whether there is a later version to upgrade to.
func (v Version) Outdated() bool { return v.Protocol().Next != "" }

// Precedes reports whether a known version is older than another. Ask this for how a version
// behaves, which stays true when a later one is added.
func (v Version) Precedes(other Version) bool {
	return slices.Index(Protocols, v.Protocol()) < slices.Index(Protocols, other.Protocol())
}

// Numbered returns the version that a number such as 1.0.1 stands for, or "".
func Numbered(number string) Version {
	if version := Version(MinorVersion(number)); slices.Contains(Versions, version) {
		return version
	}
	return ""
}

// Numbers lists the versions' numbers, the newest first.
func Numbers() []string {
	var numbers []string
	for _, version := range slices.Backward(Versions) {
		numbers = append(numbers, version.Number())
	}
	return numbers
}

// Since returns a version and all later ones, in every form.
//
//go:noinline
func Since(first Version) []Version {
	all := forms()
	return all[slices.Index(all, first):]
}

// Before returns the versions that are older than one, in every form.
func Before(next Version) []Version {
	all := forms()
	return all[:slices.Index(all, next)]
}

func forms() []Version {
	var names []Version
	for _, protocol := range Protocols {
		names = append(names, protocol.Version)
	}
	return names
}

// UserRole is the client's role, as the version spells it.
func (p *Protocol) UserRole() string { return p.Roles.Values[len(p.Roles.Values)-2] }

// AgentRole is the agent's role, as the version spells it.
func (p *Protocol) AgentRole() string { return p.Roles.Values[len(p.Roles.Values)-1] }
