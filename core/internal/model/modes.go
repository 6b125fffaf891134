package model

import (
	"cmp"
	"strings"
)

// ModeWords maps the bare words that cards use as modes to the media types that they mean.
var ModeWords = map[string]string{
	"text": "text/plain", "json": "application/json", "markdown": "text/markdown", "html": "text/html", "pdf": "application/pdf",
	"data": "application/json", "file": "application/octet-stream", "image": "image/*", "audio": "audio/*", "video": "video/*",
}

// ModeEssence returns the media type that a mode means, in small letters and without parameters.
func ModeEssence(mode string) string {
	mode, _, _ = strings.Cut(strings.ToLower(mode), ";")
	return cmp.Or(ModeWords[mode], strings.TrimSpace(mode))
}
