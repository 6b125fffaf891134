package report

import (
	"fmt"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

var (
	sayMasked = phrase{"masked: %s", "已隐去：%s"}
	sayAlters = phrase{
		"a check of the masked text finds other problems, since some lay in what was masked or left out",
		"部分问题位于被隐去或略去的内容中，因此检查隐去后的文本会得到不同的结果",
	}
)

// MaskRemarks tells, aside from the masked text, what was replaced.
func (o Output) MaskRemarks(name string, masked *core.Shareable) {
	if len(masked.Masked) > 0 {
		fmt.Fprintf(o.Aside, "%s: %s\n", Line(name), o.say(sayMasked, strings.Join(masked.Masked, ", ")))
	}
	if masked.Alters {
		fmt.Fprintf(o.Aside, "%s: %s\n", Line(name), o.say(sayAlters))
	}
}
