package engine

import "github.com/a2aplayground/a2a-playground/core"

func init() {
	define("asJSON", func(a paste) (core.Translation, error) { return core.AsJSON(a.Text, a.Options), nil })
}
