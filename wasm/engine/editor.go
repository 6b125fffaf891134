package engine

import "github.com/a2aplayground/a2a-playground/core"

type formatting struct {
	// Edits is empty if the text is formatted already, or cannot be.
	Edits []core.Edit `json:"edits"`
}

type namedType struct {
	Type string    `json:"type,omitempty"`
	Lang core.Lang `json:"lang,omitempty" ts:"Lang"`
}

func init() {
	define("complete", func(c core.Caret) (core.Completions, error) { return c.Complete(), nil })
	define("hover", func(c core.Caret) (*core.Hover, error) { return c.Hover(), nil })
	define("format", func(a paste) (formatting, error) { return formatting{core.Format(a.Text)}, nil })
	define("preview", func(a paste) (*core.CardPreview, error) { return core.Preview(a.Text, a.Lang), nil })
	define("types", func(struct{}) ([]string, error) { return core.Types(), nil })
	define("skeleton", func(a namedType) (plainText, error) {
		skeleton, err := core.Skeleton(a.Type, a.Lang)
		return plainText{string(skeleton)}, err
	})
	define("schema", func(a namedType) (plainText, error) {
		schema, err := core.Schema(a.Type, a.Lang)
		return plainText{string(schema)}, err
	})
}
