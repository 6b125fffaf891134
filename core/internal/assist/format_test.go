package assist

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

func TestFormat(t *testing.T) {
	const (
		task   = `{"id":"\u9000","status":{"state":"TASK_STATE_COMPLETED"},"metadata":{"n":1.50}}`
		spread = "{\n  \"id\": \"\\u9000\",\n  \"status\": {\n    \"state\": \"TASK_STATE_COMPLETED\"\n  },\n  \"metadata\": {\n    \"n\": 1.50\n  }\n}"
	)
	each := func(lineStart string) string { return strings.ReplaceAll(spread, "\n", lineStart) }
	for _, c := range []struct{ pasted, want string }{
		{task + "\n", spread + "\n"},
		{task + "\r\n", each("\r\n") + "\r\n"},
		{`{"a":[1]}`, "{\n  \"a\": [\n    1\n  ]\n}"},
		{"See:\n  ```json\n  " + task + "\n  ```\n", "See:\n  ```json\n  " + each("\n  ") + "\n  ```\n"},
		{"data: " + task + "\r\n\r\n", "data: " + each("\r\ndata: ") + "\r\n\r\n"},
		{"curl https://a.example -d '" + task + "'", "curl https://a.example -d '" + spread + "'"},
		{spread, ""},
		{task + "\n" + task + "\n", ""},
		{strings.Replace(task, `"status"`, `/* mine */ "status"`, 1), ""},
		{task + " // mine", spread + " // mine"},
		{strings.ReplaceAll(task, `"`, "'"), ""},
		{task[:30], ""},
	} {
		got := ""
		if edits := Format(c.pasted); edits != nil {
			got = text.Apply(c.pasted, text.All(c.pasted), edits)
		}
		if got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.pasted, got, c.want)
		}
	}
}
