package identify

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	// unmistakableNames are A2A's alone.
	unmistakableNames = []string{
		"statusUpdate", "artifactUpdate", "supportedInterfaces", "protocolBinding", "preferredTransport", "defaultInputModes", "defaultOutputModes",
	}
	// suggestiveNames are used elsewhere too, but seldom beside one another or beside supportingNames.
	suggestiveNames = []string{"messageId", "message_id", "contextId", "context_id", "artifactId", "skills"}
	supportingNames = []string{"parts", "taskId", "task_id", "capabilities"}
)

// Mentions reports whether text that cannot be parsed has a member that A2A would have.
func Mentions(s string) bool { return meant(s, Plausible) > None }

// Meant says how surely text that cannot be parsed is meant to be A2A.
func Meant(s string) Confidence { return meant(s, Certain) }

// meant stops reading once it is sure enough.
func meant(s string, enough Confidence) Confidence {
	confidence := None
	var suggestive, supporting uint
	for confidence < enough {
		before, after, found := strings.Cut(s, ":")
		if !found {
			break
		}
		s = after
		name := lastName(before)
		if slices.Contains(unmistakableNames, name) || isTellingMember(name, after) {
			return Certain
		}
		if i := slices.Index(suggestiveNames, name); i >= 0 {
			suggestive |= 1 << i
		} else if i := slices.Index(supportingNames, name); i >= 0 {
			supporting |= 1 << i
		}
		switch {
		case suggestive != 0 && bits.OnesCount(suggestive)+bits.OnesCount(supporting) > 1:
			confidence = Certain
		case suggestive != 0, name == "jsonrpc":
			confidence = Plausible
		}
	}
	return confidence
}

const quoting = `"'\ `

// lastName returns the word that s ends with, in any quotes.
func lastName(s string) string {
	s = strings.TrimRight(s, quoting)
	return s[len(strings.TrimRightFunc(s, isNameCharacter)):]
}

func isNameCharacter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || r == '_' }

func isTellingMember(name, rest string) bool {
	if name != "state" && name != "method" {
		return false
	}
	rest = strings.TrimLeft(rest, quoting)
	if name == "state" {
		return strings.HasPrefix(rest, "TASK_STATE_")
	}
	end := strings.IndexAny(rest, quoting+":")
	return end > 0 && model.MethodNamed(rest[:end]) != nil && !strings.HasPrefix(rest, "tasks/") // MCP has such methods too
}

// IsLogRecord reports whether a value is a line of a structured log.
func IsLogRecord(v tree.Value) bool {
	levelled, worded := false, false
	for name := range v.Members() {
		switch name {
		case "level", "levelname", "severity", "log.level", "logger", "lvl", "stream":
			levelled = true
		case "msg", "message", "event":
			worded = true
		}
	}
	return levelled && (worded || IsStamped(v))
}

// IsStamped reports whether a value has a member that says when it was logged.
func IsStamped(v tree.Value) bool {
	for name := range v.Members() {
		switch name {
		case "time", "ts", "timestamp", "@timestamp", "@t", "at", "asctime", "datetime":
			return true
		}
	}
	return false
}
