package engine

import "github.com/a2aplayground/a2a-playground/core"

type fixing struct {
	paste
	Upgrade bool `json:"upgrade,omitempty"`
}

func init() {
	define("fix", func(a fixing) (core.FixResult, error) {
		if a.Upgrade {
			return *core.Upgrade(a.Text, a.Options), nil
		}
		return *core.Fix(a.Text, a.Options), nil
	})
}
