package mask

import (
	"slices"
	"strconv"
	"strings"
)

// class is a set of bytes.
type class [256]bool

func classOf(members string) *class {
	var c class
	for i := range len(members) {
		c[members[i]] = true
	}
	return &c
}

const (
	capitalLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	smallLetters   = "abcdefghijklmnopqrstuvwxyz"
	decimalDigits  = "0123456789"
)

var (
	capitals      = classOf(capitalLetters + "_")
	small         = classOf(smallLetters)
	digits        = classOf(decimalDigits)
	padding       = classOf("=")
	alphanumerics = classOf(capitalLetters + smallLetters + decimalDigits)
	// A word is also a run of base64 or a JWT.
	wordBytes = classOf(capitalLetters + smallLetters + decimalDigits + "_-.~+/")
	// valueEnds end a value that has no quotes, and urlEnds a URL. \xe3 and \xef begin Chinese punctuation.
	valueEnds = classOf(" \t\r\n\"'`\\,;&)]}\xe3\xef")
	urlEnds   = classOf(" \t\r\n\"'`\\<>\xe3\xef")
)

// skip returns the first offset from at on whose byte is not in the class.
func (c *class) skip(s string, at int) int {
	for at < len(s) && c[s[at]] {
		at++
	}
	return at
}

// find returns the first offset from at on whose byte is in the class, or the end.
func (c *class) find(s string, at int) int {
	for at < len(s) && !c[s[at]] {
		at++
	}
	return at
}

func (c *class) holdsAll(s string) bool { return c.skip(s, 0) == len(s) }

// isPlain reports whether a text is made of numbers and of words as people or programs spell them:
// TASK_STATE_WORKING, messageId, oauth2, 2026-03-09T08.
func isPlain(s string) bool {
	for at := alphanumerics.find(s, 0); at < len(s); at = alphanumerics.find(s, at) {
		end := alphanumerics.skip(s, at)
		if !isPlainWord(s[at:end]) {
			return false
		}
		at = end
	}
	return true
}

func isPlainWord(word string) bool {
	const longestAbbreviation, longestHump = 5, 16
	_, err := strconv.ParseFloat(word, 64)
	if err == nil || len(word) <= longestAbbreviation || digits.holdsAll(strings.TrimSuffix(word, "Z")) {
		return true
	}
	word = strings.TrimRight(strings.TrimPrefix(word, "A2A"), "123") // A2AClientError, oauth2
	if capitals.holdsAll(word) {
		return len(word) <= longestHump
	}
	for at := 0; at < len(word); {
		from := capitals.skip(word, at)
		at = small.skip(word, from)
		if at-from > longestHump || at-from < 2 && !strings.HasSuffix(word[:at], "Id") {
			return false
		}
	}
	return true
}

// looksRandom tells a generated value from a word or a name.
func looksRandom(value string) bool {
	const shortestKey = 8
	const ledgerAddress = 42
	if strings.HasPrefix(value, "0x") && len(value) == ledgerAddress {
		return false
	}
	if len(value) < shortestKey || strings.ContainsAny(value, " \n") || strings.Contains(value, "://") {
		return false
	}
	return digits.find(value, 0) < len(value) || !isPlain(value)
}

// vendorPrefixes begin the keys of services that agents often call.
var vendorPrefixes = []string{"sk-", "sk_live_", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xoxb-", "xoxp-", "hf_", "AIzaSy", "AKIA", "ya29."}

func isVendorKey(word string) bool {
	const shortestKey, longestKey = 20, 300
	return len(word) >= shortestKey && len(word) <= longestKey && !strings.ContainsAny(word, "+/") &&
		slices.ContainsFunc(vendorPrefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) }) && !isPlain(word)
}

func isJWT(word string) bool { return strings.HasPrefix(word, "eyJ") && strings.Contains(word, ".") }
