package engine

import "github.com/a2aplayground/a2a-playground/core"

type twoCards struct {
	Old  []byte    `json:"old"`
	New  []byte    `json:"new"`
	Lang core.Lang `json:"lang,omitempty" ts:"Lang"`
}

func init() {
	define("diff", func(a twoCards) (core.Comparison, error) { return *core.Diff(a.Old, a.New, a.Lang), nil })
}
