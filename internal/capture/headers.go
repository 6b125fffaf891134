package capture

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

// Headers lists the headers of net/http in the order of their names.
func Headers(header http.Header) []core.Header {
	list := make([]core.Header, 0, len(header))
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			list = append(list, core.Header{Name: name, Value: value})
		}
	}
	return list
}

// HeaderValue returns the first value of a header, or "".
func HeaderValue(headers []core.Header, name string) string {
	for _, header := range headers {
		if strings.EqualFold(header.Name, name) {
			return header.Value
		}
	}
	return ""
}

// WithoutHeaders returns a copy of headers without those whose names are among the others.
func WithoutHeaders(headers, others []core.Header) []core.Header {
	return slices.DeleteFunc(slices.Clone(headers), func(header core.Header) bool { return HasHeader(others, header.Name) })
}

// HasHeader reports whether a header is there, even without a value.
func HasHeader(headers []core.Header, name string) bool {
	return slices.ContainsFunc(headers, func(header core.Header) bool { return strings.EqualFold(header.Name, name) })
}
