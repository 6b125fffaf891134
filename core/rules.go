package core

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// RuleInfo describes a rule.
type RuleInfo struct {
	ID, Severity string
	Versions     []string
	// Spec is a section of the specification, or "".
	Spec               string
	Title, Explanation string
	// Bad breaks the rule and Good does not. Both are nil where no short text can show it.
	Bad, Good *RuleExample
}

// RuleExample is a text with the options to check it under.
type RuleExample struct {
	Text    string
	Options Options
}

// Rules describes every rule, in the order of their ids.
func Rules(lang Lang) []RuleInfo {
	var infos []RuleInfo
	for _, r := range rule.All() {
		var versions []string
		for _, version := range slices.Backward(model.Versions) {
			if r.HoldsFor(version) {
				versions = append(versions, string(version))
			}
		}
		infos = append(infos, RuleInfo{
			r.ID, rule.SeverityNames[r.Severity], versions, r.Spec, r.Title.In(lang), r.Why.In(lang), exampleOf(r.Bad), exampleOf(r.Good),
		})
	}
	return infos
}

func exampleOf(e rule.Example) *RuleExample {
	if e.Text == "" {
		return nil
	}
	example := &RuleExample{e.Text, Options{As: e.As, Protocol: e.Protocol, Profile: e.Profile}}
	if e.Card != "" {
		example.Options.Card = []byte(e.Card)
	}
	if e.Task != "" {
		example.Options.Task = []byte(e.Task)
	}
	return example
}

// AppendJSON appends the description as one line of JSON.
func (r *RuleInfo) AppendJSON(out []byte) []byte {
	return appendObject(out, r.writeMembers)
}

// AppendRules appends the JSON of Rules.
func AppendRules(out []byte, lang Lang) []byte {
	w := &jsonout.Writer{Out: out}
	jsonout.Objects(w, Rules(lang), func(r *RuleInfo) { r.writeMembers(w) })
	return w.Out
}

func (r *RuleInfo) writeMembers(w *jsonout.Writer) {
	w.Name("id").String(r.ID)
	w.Name("severity").String(r.Severity)
	w.Name("versions").Strings(r.Versions)
	w.Name("spec").String(r.Spec)
	w.Name("title").String(r.Title)
	w.Name("explanation").String(r.Explanation)
	r.Bad.write(w.Name("bad"))
	r.Good.write(w.Name("good"))
}

func (e *RuleExample) write(w *jsonout.Writer) {
	if e == nil {
		w.Null()
		return
	}
	w.Object(func() {
		w.Name("text").String(e.Text)
		w.Name("options").Object(func() {
			o := e.Options
			for _, option := range [][2]string{{"as", o.As}, {"protocol", o.Protocol}, {"profile", o.Profile}, {"card", string(o.Card)}, {"task", string(o.Task)}} {
				if option[1] != "" {
					w.Name(option[0]).String(option[1])
				}
			}
		})
	})
}
