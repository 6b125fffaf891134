package check

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

func stampedAt(timestamp string) *rule.Example {
	return rule.Vary(rule.ValidTask, `WORKING"`, `WORKING", "timestamp": "`+timestamp+`"`)
}

var _ = rule.Declare(rule.Rule{
	ID: "invalid-timestamp", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.6.1",
	Title: say.T("Invalid timestamp", "时间戳无效"),
	Why:   say.T("A time is a real date in UTC, with a T before the hour and a Z at the end. An offset is not allowed, not even +00:00.", "时间必须是真实存在的 UTC 日期，小时前有 T，末尾是 Z。不允许时区偏移，+00:00 也不行。"),
	Bad:   stampedAt("2026-01-31T17:30:00+08:00"), Good: stampedAt("2026-01-31T09:30:00Z"),
	Run: rule.On{onMismatch(oddTimestamp, reportTimestamp)},
})

const oldTask = `{"kind": "task", "id": "T-1", "contextId": "C-1", "status": {"state": "working", "timestamp": "2026-01-31T09:30:00Z"}}`

var _ = rule.Declare(rule.Rule{
	ID: "vague-timestamp", Severity: rule.Warning, Versions: model.Before(model.V1),
	Title: say.T("Timestamp that names no instant", "时间戳含义不明确"),
	Why:   say.T("The 0.3 schema takes any string, but a client can only order times that have a date and a zone.", "0.3 的 schema 接受任意字符串，但只有带日期和时区的时间才能被客户端排序。"),
	Bad:   rule.Vary(oldTask, "00Z", "00"), Good: rule.Show(oldTask),
	Run: rule.On{onMismatch(oddTimestamp, reportTimestamp)},
})

// isInstant reports whether s is a time with a zone, as ProtoJSON reads one. The standard library
// is more lenient about one-digit hours, commas and long fractions.
func isInstant(s string) bool {
	const seconds = len("2006-01-02T15:04:05")
	t, err := time.Parse(time.RFC3339Nano, s)
	return err == nil && t.Year() > 0 && s[seconds-3] == ':' && s[seconds] != ',' && strings.IndexAny(s[seconds:], "Z+-") <= len(".123456789")
}

func (w *Walker) isTimestamp(s string) bool {
	return isInstant(s) && (strings.HasSuffix(s, "Z") || w.Protocol.Version.Precedes(model.V1))
}

func reportTimestamp(p Pass, m mismatch) {
	v, written := m.Value, m.Value.Str()
	tidy := strings.ToUpper(strings.Replace(written, " ", "T", 1))
	switch utc, ok := upgrade.UTC(tidy); {
	case ok && isInstant(utc):
		p.At(v, say.T("%s is not in the form that 1.0 needs: UTC, ending in Z. (0.3 allowed offsets.) Write %q.", "%s 不符合 1.0 要求的格式：UTC 时间，以 Z 结尾（0.3 允许时区偏移）。请写 %q。"), say.Quote(written), utc).
			Fix(rule.Write.With(utc), v.SetString(utc))
	case isInstant(tidy + "Z"):
		p.At(v, say.T("%s has no time zone. Convert it to UTC and end it with Z.", "%s 没有时区。请换算为 UTC，并以 Z 结尾。"), say.Quote(written)).
			UnsafeFix(say.T("Take it as UTC", "视为 UTC 时间"), v.SetString(tidy+"Z"))
	default:
		p.At(v, say.T(`%s is no real date and time. Write one such as "2026-01-31T09:30:00Z".`, `%s 不是真实的日期和时间。请写成 "2026-01-31T09:30:00Z" 这样的形式。`), say.Quote(written))
	}
}
