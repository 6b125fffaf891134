package check

import (
	"net/url"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// route is the HTTP+JSON operation that a request line names.
type route struct {
	method *model.Method
	// base is the path before the operation's, which ends with the tenant if there is one.
	base string
	// tenant is the one that the body or the query names.
	tenant string
	// given holds the members of the request that the path gives, by name.
	given map[string]string
	// verbFits is false if the path is the operation's but the verb is not.
	verbFits bool
}

// matchRoute finds the operation at the end of a path, since the interface's own path is not known.
func matchRoute(verb, path string) (best route, found bool) {
	segments := strings.Split(strings.TrimSuffix(path, "/"), "/")
	bestRank := 0
	for _, method := range model.Methods {
		if method.Version != model.V1 {
			continue
		}
		var ok bool
		candidate := route{method: method, verbFits: slices.Contains(method.Verbs, verb)}
		if candidate.base, candidate.given, ok = matchPattern(strings.Split(method.Path, "/"), segments); !ok {
			continue
		}
		rank := 2 * len(method.Path)
		if candidate.verbFits {
			rank++
		}
		if rank > bestRank {
			best, bestRank = candidate, rank
		}
	}
	return best, bestRank > 0
}

func matchPattern(pattern, segments []string) (base string, given map[string]string, ok bool) {
	skip := len(segments) - len(pattern)
	if skip < 0 {
		return "", nil, false
	}
	given = map[string]string{}
	for i, part := range pattern {
		segment := segments[skip+i]
		name, suffix, variable := strings.Cut(strings.TrimPrefix(part, "{"), "}")
		if value, fits := strings.CutSuffix(segment, suffix); variable && fits && value != "" {
			given[name] = value
		} else if segment != part {
			return "", nil, false
		}
	}
	return strings.Join(segments[:skip], "/"), given, true
}

// splitTarget returns a request target's path and query. It may be a shell's, such as $URL/tasks.
func splitTarget(target string) (path string, query url.Values) {
	path, rawQuery, _ := strings.Cut(target, "?")
	if _, rest, absolute := strings.Cut(path, "://"); absolute {
		path = rest[strings.IndexByte(rest+"/", '/'):]
	}
	if plain, err := url.PathUnescape(path); err == nil {
		path = plain
	}
	query, _ = url.ParseQuery(rawQuery) // what cannot be read is not judged
	return path, query
}
