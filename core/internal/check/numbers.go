package check

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func pageOf(size string) *rule.Example {
	return rule.Show(`{"jsonrpc": "2.0", "id": 1, "method": "ListTasks", "params": {"pageSize": ` + size + `}}`)
}

var _ = rule.Declare(rule.Rule{
	ID: "number-out-of-range", Severity: rule.Error, Spec: "3.1.4",
	Title: say.T("Number out of range", "数值超出范围"),
	Why:   say.T("Counts are whole 32-bit numbers and not negative. A page holds from 1 to 100 tasks.", "计数必须是非负的 32 位整数；每页任务数为 1 到 100。"),
	Bad:   pageOf("500"), Good: pageOf("100"),
	Refusal: model.InvalidParams,
	Run: rule.On{onMismatch(oddInteger, func(p Pass, m mismatch) {
		if plainInteger(numeralOf(m.Value), m.Type.Format) == "" {
			least, most := rangeOf(m.Type.Format)
			p.Cite(p.At(m.Value, say.T("%s is out of range. Write a whole number from %d to %d.", "%s 超出范围。请写 %d 到 %d 之间的整数。"), say.Clip(numeralOf(m.Value)), least, most))
		}
	})},
})

var _ = unportableEncoding.Also(onMismatch(oddInteger, func(p Pass, m mismatch) {
	if plain := plainInteger(numeralOf(m.Value), m.Type.Format); plain != "" && p.inProtobuf() {
		p.At(m.Value, say.T("ProtoJSON reads %s as a number, but the Go SDK refuses it. Write %s.", "ProtoJSON 能把 %s 读作数字，但 Go SDK 会拒绝。请写 %s。"), say.Clip(m.Value.Raw()), plain).
			Fix(rule.Write.With(plain), m.Value.Replace(plain))
	}
}))

func isNumeral(s string) bool {
	return s != "" && s == strings.TrimSpace(s) && tree.Read(s).Kind() == tree.Number
}

// numeralOf returns a number as it is written, without the quotes that it may have.
func numeralOf(v tree.Value) string { return cmp.Or(v.Str(), v.Raw()) }

func rangeOf(format model.Format) (least, most int) {
	switch format {
	case model.Count:
		return 0, math.MaxInt32
	case model.PageSize:
		return 1, 100
	}
	return math.MinInt32, math.MaxInt32
}

// plainInteger returns a numeral in its plain form, or "" unless it is whole and in range.
func plainInteger(numeral string, format model.Format) string {
	n, _ := strconv.ParseFloat(numeral, 64)
	least, most := rangeOf(format)
	if n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		return ""
	}
	return strconv.Itoa(int(n))
}
