package model

import (
	"net/url"
	"slices"
	"strings"
)

// Route is the HTTP+JSON operation that a request line names.
type Route struct {
	// Method is nil if the path is no operation's.
	Method *Method
	// Base is the path before the operation's, which ends with the tenant if there is one.
	Base string
	// Given holds the members of the request that the path gives, by name.
	Given map[string]string
	// VerbFits is false if the path is the operation's but the verb is not.
	VerbFits bool
}

// RoutePrefix03 is what 0.3 has between the interface's path and the operation's.
const RoutePrefix03 = "/v1"

// MatchRoute finds the operation at the end of a path, since the interface's own path is not known.
// The path is as it was sent: an id in it may hold %2F.
func MatchRoute(verb, path string) Route {
	if base, isCard := strings.CutSuffix(path, RoutePrefix03+"/card"); isCard {
		path = base + RoutePrefix03 + "/" + GetExtendedCard.Path
	}
	segments := strings.Split(strings.TrimSuffix(path, "/"), "/")
	for i, segment := range segments {
		if plain, err := url.PathUnescape(segment); err == nil {
			segments[i] = plain
		}
	}
	var best Route
	bestRank := 0
	for _, method := range Methods {
		if method.Version != Canonical {
			continue
		}
		candidate := method.match(segments)
		candidate.VerbFits = slices.Contains(method.Verbs, verb)
		rank := 2 * len(method.Path)
		if candidate.VerbFits {
			rank++
		}
		if candidate.Method != nil && rank > bestRank {
			best, bestRank = candidate, rank
		}
	}
	return best
}

func (m *Method) match(segments []string) Route {
	skip := len(segments) - strings.Count(m.Path, "/") - 1
	if skip < 0 {
		return Route{}
	}
	var given map[string]string
	rest := segments[skip:]
	for part := range strings.SplitSeq(m.Path, "/") {
		name, suffix, variable := strings.Cut(strings.TrimPrefix(part, "{"), "}")
		value, fits := strings.CutSuffix(rest[0], suffix)
		switch {
		case variable && fits && value != "":
			if given == nil {
				given = map[string]string{}
			}
			given[name] = value
		case rest[0] != part:
			return Route{}
		}
		rest = rest[1:]
	}
	return Route{Method: m, Base: strings.Join(segments[:skip], "/"), Given: given}
}
