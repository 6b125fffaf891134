package identify

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var tellingNames = []string{
	"messageId", "message_id", "contextId", "context_id", "artifactId", "statusUpdate", "artifactUpdate", "jsonrpc",
	"supportedInterfaces", "protocolBinding", "preferredTransport", "defaultInputModes", "defaultOutputModes", "skills",
}

// Mentions reports whether text that cannot be parsed has a member that A2A would have.
func Mentions(s string) bool {
	for {
		before, after, found := strings.Cut(s, ":")
		if !found {
			return false
		}
		before = strings.TrimRight(before, `"'\ `)
		for _, name := range tellingNames {
			if strings.HasSuffix(before, name) {
				return true
			}
		}
		if s = after; strings.HasSuffix(before, "state") && strings.HasPrefix(strings.TrimLeft(s, `"'\ `), "TASK_STATE_") {
			return true
		}
	}
}

// IsLogRecord reports whether a value is a line of a structured log.
func IsLogRecord(v tree.Value) bool {
	levelled, stamped := false, false
	for name := range v.Members() {
		switch name {
		case "level", "levelname", "severity", "log.level", "logger", "lvl", "stream":
			levelled = true
		case "msg", "message", "time", "ts", "timestamp", "@timestamp", "event":
			stamped = true
		}
	}
	return levelled && stamped
}
