package check

import (
	"encoding/base64"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

func pageOf(size string) rule.Example {
	return rule.Show(`{"jsonrpc": "2.0", "id": 1, "method": "ListTasks", "params": {"pageSize": ` + size + `}}`)
}

func filePart(raw string) rule.Example {
	return rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"raw": "`+raw+`"`)
}

func stampedAt(timestamp string) rule.Example {
	return rule.Vary(rule.ValidTask, `WORKING"`, `WORKING", "timestamp": "`+timestamp+`"`)
}

var outOfRange = rule.Declare(rule.Rule{
	ID: "number-out-of-range", Severity: rule.Error, Spec: "3.1.4",
	Title: say.T("Number out of range", "数值超出范围"),
	Why:   say.T("Counts are whole 32-bit numbers and not negative. A page holds from 1 to 100 tasks.", "计数必须是非负的 32 位整数；每页任务数为 1 到 100。"),
	Bad:   pageOf("500"), Good: pageOf("100"),
})

var unportableEncoding = rule.Declare(rule.Rule{
	ID: "unportable-encoding", Severity: rule.Warning, Spec: "5.6",
	Title: say.T("Encoding that some SDKs refuse", "部分 SDK 不接受的编码"),
	Why: say.T("ProtoJSON accepts a number in quotes, and base64 that is URL-safe or unpadded. The Go SDK does not, so write the plain form.",
		"ProtoJSON 接受带引号的数字，以及 URL 安全或无填充的 base64，但 Go SDK 不接受，因此请使用常规写法。"),
	Bad: filePart("aGk"), Good: filePart("aGk="),
})

var invalidBase64 = rule.Declare(rule.Rule{
	ID: "invalid-base64", Severity: rule.Error, Spec: "4.1.6",
	Title: say.T("Not base64", "不是 base64"),
	Why:   say.T("A file's bytes travel as base64 and nothing else: no data: prefix, and no plain text.", "文件字节只能以 base64 传输：不能带 data: 前缀，也不能是纯文本。"),
	Bad:   filePart("hi!"), Good: filePart("aGkh"),
})

var invalidTimestamp = rule.Declare(rule.Rule{
	ID: "invalid-timestamp", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.6.1",
	Title: say.T("Invalid timestamp", "时间戳无效"),
	Why:   say.T("A time is a real date in UTC, with a T before the hour and a Z at the end. An offset is not allowed, not even +00:00.", "时间必须是真实存在的 UTC 日期，小时前有 T，末尾是 Z。不允许时区偏移，+00:00 也不行。"),
	Bad:   stampedAt("2026-01-31T17:30:00+08:00"), Good: stampedAt("2026-01-31T09:30:00Z"),
})

const oldTask = `{"kind": "task", "id": "T-1", "contextId": "C-1", "status": {"state": "working", "timestamp": "2026-01-31T09:30:00Z"}}`

var vagueTimestamp = rule.Declare(rule.Rule{
	ID: "vague-timestamp", Severity: rule.Warning, Versions: model.Before(model.V1),
	Title: say.T("Timestamp that names no instant", "时间戳含义不明确"),
	Why:   say.T("The 0.3 schema takes any string, but a client can only order times that have a date and a zone.", "0.3 的 schema 接受任意字符串，但只有带日期和时区的时间才能被客户端排序。"),
	Bad:   rule.Vary(oldTask, "00Z", "00"), Good: rule.Show(oldTask),
})

func isNumeral(s string) bool {
	return s != "" && s == strings.TrimSpace(s) && tree.Read(s).Kind() == tree.Number
}

func (c *checker) integer(v tree.Value, format model.Format) {
	numeral := v.Raw()
	if v.Kind() == tree.String {
		numeral = v.Str()
	}
	n, _ := strconv.ParseFloat(numeral, 64)
	least, most := math.MinInt32, math.MaxInt32
	switch format {
	case model.Count:
		least = 0
	case model.PageSize:
		least, most = 1, 100
	}
	if n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		c.section(c.pass.For(outOfRange).At(v, say.T("%s is out of range. Write a whole number from %d to %d.", "%s 超出范围。请写 %d 到 %d 之间的整数。"), say.Clip(numeral), least, most))
	} else if plain := strconv.Itoa(int(n)); plain != v.Raw() && c.owner.Version == model.V1 {
		c.pass.For(unportableEncoding).At(v, say.T("ProtoJSON reads %s as a number, but the Go SDK refuses it. Write %s.", "ProtoJSON 能把 %s 读作数字，但 Go SDK 会拒绝。请写 %s。"), say.Clip(v.Raw()), plain).
			Fix(rule.Write.With(plain), v.Replace(plain))
	}
}

func (c *checker) base64(v tree.Value) {
	content := v.Str()
	// Only an escape can hold a line break, which the decoder would skip.
	unbroken := len(content) == len(v.Raw())-2 || !strings.ContainsAny(content, "\r\n")
	if unbroken && c.decodes(content) {
		return
	}
	standard := model.StandardBase64(content)
	if c.decodes(standard) && strings.Count(content, "=") <= strings.Count(standard, "=") {
		c.pass.For(unportableEncoding).At(v, say.T("This base64 is URL-safe, unpadded or broken over lines, which some SDKs refuse; the Go SDK is one. Write the standard form, with padding.",
			"这段 base64 是 URL 安全、无填充或分行的形式，部分 SDK（如 Go SDK）会拒绝。请使用带填充的标准形式。")).
			Fix(say.T("Write standard base64", "改为标准 base64"), v.SetString(standard))
		return
	}
	if _, payload, found := strings.Cut(content, ";base64,"); found && c.decodes(payload) {
		c.pass.For(invalidBase64).At(v, say.T("This is a data: URL. Keep only the base64 after the comma, and give the media type in its own member.",
			"这是 data: URL。请只保留逗号之后的 base64，并把媒体类型写在单独的成员中。")).
			UnsafeFix(say.T("Remove the prefix", "去掉前缀"), v.SetString(payload))
		return
	}
	c.pass.For(invalidBase64).At(v, say.T("%s is not base64. Encode the bytes, or send text in a text part.", "%s 不是 base64。请对字节进行编码；纯文本请用 text 内容块发送。"), say.Quote(content))
}

// decodes tries a long string in pieces, so that its bytes are never held whole.
func (c *checker) decodes(s string) bool {
	const piece = 16 << 10
	for {
		size := min(len(s), piece)
		var err error
		if c.scratch, err = base64.StdEncoding.AppendDecode(c.scratch[:0], text.Bytes(s[:size])); err != nil || size == len(s) {
			return err == nil
		}
		if s[size-1] == '=' {
			return false
		}
		s = s[size:]
	}
}

// isInstant reports whether s is a time with a zone, as ProtoJSON reads one. The standard library
// is more lenient about one-digit hours, commas and long fractions.
func isInstant(s string) bool {
	const seconds = len("2006-01-02T15:04:05")
	t, err := time.Parse(time.RFC3339Nano, s)
	return err == nil && t.Year() > 0 && s[seconds-3] == ':' && s[seconds] != ',' && strings.IndexAny(s[seconds:], "Z+-") <= len(".123456789")
}

func (c *checker) timestamp(v tree.Value) {
	s := v.Str()
	if isInstant(s) && (c.old() || strings.HasSuffix(s, "Z")) {
		return
	}
	r := invalidTimestamp
	if c.old() {
		r = vagueTimestamp
	}
	tidy := strings.ToUpper(strings.Replace(s, " ", "T", 1))
	if utc, ok := upgrade.UTC(tidy); ok && isInstant(utc) {
		c.pass.For(r).At(v, say.T("%s is not in the form that 1.0 needs: UTC, ending in Z. (0.3 allowed offsets.) Write %q.", "%s 不符合 1.0 要求的格式：UTC 时间，以 Z 结尾（0.3 允许时区偏移）。请写 %q。"), say.Quote(s), utc).
			Fix(rule.Write.With(utc), v.SetString(utc))
	} else if isInstant(tidy + "Z") {
		c.pass.For(r).At(v, say.T("%s has no time zone. Convert it to UTC and end it with Z.", "%s 没有时区。请换算为 UTC，并以 Z 结尾。"), say.Quote(s)).
			UnsafeFix(say.T("Take it as UTC", "视为 UTC 时间"), v.SetString(tidy+"Z"))
	} else {
		c.pass.For(r).At(v, say.T(`%s is no real date and time. Write one such as "2026-01-31T09:30:00Z".`, `%s 不是真实的日期和时间。请写成 "2026-01-31T09:30:00Z" 这样的形式。`), say.Quote(s))
	}
}
