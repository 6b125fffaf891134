package model

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Version names an entry of Protocols.
type Version int8

// The versions that have a table, in the order of Protocols.
const (
	// NoVersion stands where none is known, and is that of an envelope.
	NoVersion Version = iota
	V03
	// V03Proto is the form that 0.3 has over HTTP+JSON and gRPC.
	V03Proto
	V1
	versionCount
	// Canonical is the version whose types and names the results use, and that wins a tie.
	Canonical = V1
)

// CanonicalNumber is the number of Canonical.
const CanonicalNumber = "1.0"

// Protocol is what sets a version apart, besides its types and methods.
type Protocol struct {
	Version Version
	// Number is the version as a card, a header and a report write it.
	Number string
	// FormOf is set for a further form of a version, which goes by that version's number.
	FormOf Version
	// Next is the version that an upgrade leads to, if any.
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
	{Version: V03, Number: "0.3", Next: V1, Tagged: true, Roles: OldRole, States: OldTaskState},
	{Version: V03Proto, Number: "0.3", FormOf: V03, Next: V1, ProtoJSON: true, ProtoNames: true, Roles: Role, States: ProtoTaskState},
	{Version: V1, Number: "1.0", ProtoJSON: true, Blocks: true, Roles: Role, States: TaskState},
}

// Versions lists their names, in the same order, without the further forms.
var Versions = func() []Version {
	var names []Version
	for _, protocol := range Protocols {
		if protocol.FormOf == NoVersion {
			names = append(names, protocol.Version)
		}
	}
	return names
}()

// Protocol returns a version's entry. NoVersion is taken for Canonical.
func (v Version) Protocol() *Protocol { return Protocols[v.orCanonical()-1] }

func (v Version) orCanonical() Version {
	if v == NoVersion {
		return Canonical
	}
	return v
}

// Number is that of the version's entry, or "" for NoVersion.
//
//go:noinline
func (v Version) Number() string {
	if v == NoVersion {
		return ""
	}
	return v.Protocol().Number
}

// Outdated reports whether there is a later version to upgrade to.
func (v Version) Outdated() bool { return v.Protocol().Next != NoVersion }

// Precedes reports whether a known version is older than another. Ask this for how a version
// behaves, which stays true when a later one is added.
func (v Version) Precedes(other Version) bool { return v.orCanonical() < other.orCanonical() }

// Named returns the version that has exactly this number, or NoVersion.
func Named(number string) Version {
	for _, version := range Versions {
		if version.Number() == number {
			return version
		}
	}
	return NoVersion
}

// Numbered returns the version that a number such as 1.0.1 stands for, or NoVersion.
func Numbered(number string) Version { return Named(MinorVersion(number)) }

// Numbers lists the versions' numbers, the newest first.
func Numbers() []string {
	var numbers []string
	for _, version := range slices.Backward(Versions) {
		numbers = append(numbers, version.Number())
	}
	return numbers
}

// VersionSet holds a bit for each of its versions.
type VersionSet uint32

// Has reports whether a version is in the set.
func (s VersionSet) Has(v Version) bool { return s&Only(v) != 0 }

// Only returns the set of one version, in one form.
func Only(v Version) VersionSet { return 1 << v }

// Since returns a version and all later ones, in every form.
func Since(first Version) VersionSet { return ^(Only(first) - 1) }

// Before returns the versions that are older than one, in every form.
func Before(next Version) VersionSet { return Only(next) - 1 - Only(NoVersion) }

// UserRole is the client's role, as the version spells it.
func (p *Protocol) UserRole() string { return p.Roles.Values[len(p.Roles.Values)-2] }

// AgentRole is the agent's role, as the version spells it.
func (p *Protocol) AgentRole() string { return p.Roles.Values[len(p.Roles.Values)-1] }

// MinorVersion cuts a version such as v1.0.2 down to 1.0. It returns "" for anything else.
func MinorVersion(version string) string {
	version = strings.TrimPrefix(version, "v")
	dot := text.SkipDigits(version, 0)
	switch {
	case dot == 0:
		return ""
	case dot == len(version):
		return version + ".0"
	case version[dot] != '.':
		return ""
	}
	end := text.SkipDigits(version, dot+1)
	if end == dot+1 || end < len(version) && version[end] != '.' && version[end] != '-' {
		return ""
	}
	return version[:end]
}
