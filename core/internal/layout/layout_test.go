package layout

import (
	"slices"
	"strings"
	"testing"
)

func TestADocumentIsIndentedWithItsEscapesDecodedAndItsNumbersKept(t *testing.T) {
	got := Of(`{"t\u00e9xt":"\u4f60\u597d\n","n":[12345678901234567890,1.0]}`)
	const want = "{\n  \"téxt\": \"你好\\n\",\n  \"n\": [\n    12345678901234567890,\n    1.0\n  ]\n}"
	if got.Text != want || got.Abridged || !got.IsJSON() {
		t.Errorf("got %+v", got)
	}
}

func TestAPointerFindsItsLineOrThatOfTheNearestValueAroundIt(t *testing.T) {
	document := Of(`{"a/b": 1, "parts": [{"text": "x"}, {"url": "y"}]}`)
	for pointer, want := range map[string]int{"": 0, "/a~1b": 2, "/parts/1/url": 8, "/parts/1/missing": 7, "/missing/0": 1} {
		if got := document.LineOf(pointer); got != want {
			t.Errorf("%q is on line %d, not %d, of\n%s", pointer, got, want, document.Text)
		}
	}
}

func TestTextThatIsNotJSONStaysAsItIs(t *testing.T) {
	const cut = `{"task": {"id": "T-`
	if got := Of(cut); got.Text != cut || got.IsJSON() || got.LineOf("/task") != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALargeDocumentIsAbridged(t *testing.T) {
	long := strings.Repeat("好", 1<<20)
	for name, text := range map[string]string{
		"items":        "[" + strings.Repeat("0,", 1<<20) + "0]",
		"string":       `{"raw": "` + long + `"}`,
		"name":         `{"` + long + `": 1}`,
		"many strings": "[" + strings.Repeat(`"`+long[:9000]+`",`, 1000) + "0]",
		"no JSON":      long,
	} {
		if got := Of(text); !got.Abridged || len(got.Text) > 2*mostBytes || got.IsJSON() == (name == "no JSON") {
			t.Errorf("%s: %d bytes, abridged %v, JSON %v", name, len(got.Text), got.Abridged, got.IsJSON())
		}
	}
}

func TestShortIDsDiffer(t *testing.T) {
	for _, c := range []struct{ name, ids, want string }{
		{"short ones", "T-1,refund-12345", "T-1,refund-12345"},
		{"UUIDv4", "0815788c-a67e-41f6-960f-ba692cc45df7,d602eae9-108e-4933-8278-ec44db220a1b", "0815788c,d602eae9"},
		{"UUIDv7", "01a2d744-3c35-7a11-8000-ba692cc45df7,01a2d744-3c36-7b02-8000-ec44db220a1b", "…2cc45df7,…db220a1b"},
		{"alike at both ends", "customer-1-refunded,customer-2-refunded", "customer,customer (2)"},
		{"one id at two agents", "1,1,1", "1,1 (2),1 (3)"},
		{"Chinese", "退款任务的第一次尝试已经开始", "退款任务的第一次"},
	} {
		if got := ShortIDs(strings.Split(c.ids, ",")); !slices.Equal(got, strings.Split(c.want, ",")) {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}
