package core_test

import (
	"fmt"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestReportsShareNoMemoryWithThePaste(t *testing.T) {
	checks := map[string]func([]byte, core.Options) any{
		"Check":      func(paste []byte, options core.Options) any { return core.Check(paste, options) },
		"CheckBrief": func(paste []byte, options core.Options) any { return core.CheckBrief(paste, options) },
	}
	for _, path := range corpusFiles(t) {
		_, cases := readCorpus(t, path)
		for _, c := range cases {
			for name, check := range checks {
				paste := []byte(c.input)
				report := check(paste, c.options)
				before := fmt.Sprint(report)
				clear(paste)
				if after := fmt.Sprint(report); after != before {
					t.Errorf("%s of %s changed with its paste, to %q", name, c.name, after)
				}
			}
		}
	}
}
