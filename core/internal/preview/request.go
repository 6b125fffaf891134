package preview

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// request is the JSON of a first message: the first skill's first example, where there is one.
func (c Card) request(tenant string, old bool) string {
	kind, content := "text", jsonout.Quote(cmp.Or(c.v.Get("skills").First().Get("examples").First().Str(), "Hello"))
	if modes := stringsOf(c.v.Get("defaultInputModes")); slices.Contains(modes, "application/json") && !slices.Contains(modes, "text/plain") {
		kind, content = "data", "{}"
	}
	return jsonout.Build(func(w *jsonout.Writer) {
		role, tag := "ROLE_USER", func(string) {}
		if old {
			role, tag = "user", func(value string) { w.Name("kind").String(value) }
		} else if tenant != "" {
			w.Name("tenant").String(tenant)
		}
		w.Name("message").Object(func() {
			tag("message")
			w.Name("messageId").String("M-1")
			w.Name("role").String(role)
			w.Name("parts").Array(func() {
				w.Object(func() {
					tag(kind)
					w.Name(kind).Raw(content)
				})
			})
		})
	})
}

func envelope(params string, old bool) string {
	method := model.SendMessage
	if old {
		method = method.Old
	}
	return jsonout.Build(func(w *jsonout.Writer) {
		w.Name("jsonrpc").String("2.0")
		w.Name("id").Int(1)
		w.Name("method").String(method.Name)
		w.Name("params").Raw(params)
	})
}
