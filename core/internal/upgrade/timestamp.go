package upgrade

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var zoneless = say.T(
	"A timestamp that names no time zone was left as it is. 1.0 needs UTC, ending in Z.",
	"未注明时区的时间戳保持原样。1.0 要求使用以 Z 结尾的 UTC 时间。")

const toSeconds = "2006-01-02T15:04:05"

// UTC rewrites a timestamp that names its zone as the same instant ending in Z, with the fraction
// of the second spelt as before.
func UTC(timestamp string) (string, bool) {
	if len(timestamp) <= len(toSeconds) {
		return "", false
	}
	clock, rest := strings.ToUpper(strings.Replace(timestamp[:len(toSeconds)], " ", "T", 1)), timestamp[len(toSeconds):]
	zoneAt := strings.IndexAny(rest, "Zz+-")
	if zoneAt < 0 {
		return "", false
	}
	fraction, zone := rest[:zoneAt], strings.ToUpper(rest[zoneAt:])
	for _, zoneLayout := range []string{"Z07:00", "Z0700", "Z07"} {
		instant, err := time.Parse(toSeconds+zoneLayout, clock+fraction+zone)
		instant = instant.UTC()
		if err == nil && instant.Year() >= 1 && instant.Year() <= 9999 {
			return instant.Format(toSeconds) + strings.Replace(fraction, ",", ".", 1) + "Z", true
		}
	}
	return "", false
}

func (u *upgrader) timestamp(v tree.Value) {
	written := v.Str()
	if len(written) < len(toSeconds) || written[len(written)-1] == 'Z' && written[len("2006-01-02")] == 'T' {
		return
	}
	if utc, ok := UTC(written); ok {
		u.edit(v.SetString(utc))
	} else if !strings.ContainsAny(written[len(toSeconds):], "Zz+-") {
		u.note(zoneless)
	}
}
