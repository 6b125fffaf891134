package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var modeWords = map[string]string{
	"text": "text/plain", "json": "application/json", "markdown": "text/markdown", "html": "text/html", "pdf": "application/pdf",
	"data": "application/json", "file": "application/octet-stream", "image": "image/*", "audio": "audio/*", "video": "video/*",
}

// MediaTypeMeant returns the media type that a word such as text stands for, or "".
func MediaTypeMeant(word string) string { return modeWords[strings.ToLower(word)] }

// Modes is a set of media types, which may have wildcards. An empty one takes every type.
type Modes []string

// ModesOf returns the modes of some lists, without their parameters.
func ModesOf(lists ...tree.Value) Modes {
	var modes Modes
	for _, list := range lists {
		for mode := range list.Items() {
			modes = append(modes, ModeEssence(mode.Str()))
		}
	}
	slices.Sort(modes)
	return slices.Compact(modes)
}

// ModeEssence returns the media type that a mode means, in small letters and without parameters.
func ModeEssence(mode string) string {
	mode, _, _ = strings.Cut(strings.ToLower(mode), ";")
	return cmp.Or(modeWords[mode], strings.TrimSpace(mode))
}

// Has reports whether a media type is among the modes. Either side may have a wildcard.
func (modes Modes) Has(mediaType string) bool {
	has := func(mode string) bool {
		_, found := slices.BinarySearch(modes, mode)
		return found
	}
	if len(modes) == 0 || has(mediaType) {
		return true
	}
	mediaType = ModeEssence(mediaType)
	family, subtype, _ := strings.Cut(mediaType, "/")
	next, _ := slices.BinarySearch(modes, family+"/")
	return family == "*" || has(mediaType) || has(family+"/*") || has("*/*") ||
		subtype == "*" && next < len(modes) && strings.HasPrefix(modes[next], family+"/")
}
