//go:build js && wasm

package main

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

// authoringOperations are those of web/src/engine/authoring.ts.
var authoringOperations = map[string]operation{
	"complete": func(out []byte, r request) ([]byte, error) { return r.caret().AppendCompletions(out), nil },
	"hover":    func(out []byte, r request) ([]byte, error) { return r.caret().AppendHover(out), nil },
	"format":   func(out []byte, r request) ([]byte, error) { return core.AppendFormatting(out, r.bytes("text")), nil },
	"types": func(out []byte, _ request) ([]byte, error) {
		return append(out, `["`+strings.Join(core.Types(), `","`)+`"]`...), nil
	},
	"skeleton": func(out []byte, r request) ([]byte, error) {
		skeleton, err := core.Skeleton(r.string("type"))
		return core.AppendStrings(out, "text", string(skeleton)), err
	},
	"schema": func(out []byte, r request) ([]byte, error) {
		schema, err := core.Schema(r.string("type"), r.lang())
		return core.AppendStrings(out, "text", string(schema)), err
	},
	"preview": func(out []byte, r request) ([]byte, error) {
		return core.AppendPreview(out, r.bytes("text"), r.lang()), nil
	},
	"mask": func(out []byte, r request) ([]byte, error) {
		return core.Mask(r.bytes("text"), r.options()).AppendJSON(out), nil
	},
	"markdown": func(out []byte, r request) ([]byte, error) {
		return core.Markdown(r.bytes("text"), r.options()).AppendJSON(out), nil
	},
	"signatureTrials": func(out []byte, r request) ([]byte, error) { return r.plan().AppendTrials(out), nil },
	"verify": func(out []byte, r request) ([]byte, error) {
		var outcomes []bool
		for outcome := range strings.SplitSeq(strings.Trim(r.string("outcomes"), "[]"), ",") {
			outcomes = append(outcomes, outcome == "true")
		}
		return r.plan().Conclude(outcomes).AppendJSON(out), nil
	},
}

func (r request) caret() core.Caret {
	return core.Caret{Text: r.bytes("text"), At: r.int("at"), Hint: r.string("hint"), Options: r.options()}
}

func (r request) plan() *core.VerificationPlan {
	return core.PlanVerification(r.bytes("card"), r.bytes("keys"), r.lang())
}
