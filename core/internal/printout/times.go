package printout

import (
	"strconv"
	"strings"
	"time"
)

// timestamp returns a google.protobuf.Timestamp as ProtoJSON writes it.
func (w *writer) timestamp(i int) string {
	return formatTime(time.Unix(w.integer(w.child(i, "seconds")), w.integer(w.child(i, "nanos")))) + "Z"
}

// datetime returns a Python datetime in UTC. One that has no time zone gets none.
func (w *writer) datetime(i int) string {
	var numbers []int
	for argument := range w.children(i) {
		if w.name(argument) == "" {
			numbers = append(numbers, int(w.integer(argument)))
		}
	}
	// The repr leaves out seconds and microseconds that are zero.
	const arguments = 7
	n := append(numbers, make([]int, arguments)...)
	moment := time.Date(n[0], time.Month(n[1]), n[2], n[3], n[4], n[5], n[6]*int(time.Microsecond), time.UTC)
	zone := w.child(i, "tzinfo")
	if zone < 0 {
		return formatTime(moment)
	}
	return formatTime(moment.Add(-w.zoneOffset(zone))) + "Z"
}

// zoneOffset reads timezone(timedelta(seconds=28800)), TzInfo(28800) or TzInfo(+08:00). A zone
// that is only named counts as UTC, since the engine has no table of zones.
func (w *writer) zoneOffset(zone int) time.Duration {
	if w.isEmpty(zone) {
		return 0
	}
	argument := zone + 1
	clock, err := time.Parse("-07:00", w.raw(argument))
	if err == nil {
		_, seconds := clock.Zone()
		return time.Duration(seconds) * time.Second
	}
	const secondsInDay = 24 * 60 * 60
	seconds := w.integer(argument) + w.integer(w.child(argument, "seconds")) + secondsInDay*w.integer(w.child(argument, "days"))
	return time.Duration(seconds) * time.Second
}

// integer returns 0 for a node that is absent or no integer.
func (w *writer) integer(i int) int64 {
	if i < 0 || w.nodes[i].kind != word {
		return 0
	}
	number, _ := strconv.ParseInt(w.raw(i), 10, 64)
	return number
}

// formatTime writes a fraction of three, six or nine digits, or none.
func formatTime(moment time.Time) string {
	formatted := moment.UTC().Format("2006-01-02T15:04:05.000000000")
	for range 3 {
		formatted = strings.TrimSuffix(formatted, "000")
	}
	return strings.TrimSuffix(formatted, ".")
}
