package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/signature"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// input is one text with its findings.
type input struct {
	name, text string
	pass       rule.Pass
	list       *rule.List
}

func newInput(name, content string, lang Lang) *input {
	list := rule.NewList(rule.MaxFindings, len(content))
	return &input{name, content, rule.Pass{Lang: lang, Collector: list}, list}
}

func (in *input) hasErrors() bool { return in.pass.Counts[rule.Error] > 0 }

// judgement holds the options once their texts have been read.
type judgement struct {
	options Options
	// invalid says why the options cannot be used, or is nil.
	invalid error
	config  traffic.Config
	given   *replay.Run
	// others holds the profile, and the card and the task if they are given.
	others []*input
}

var invalidOption = rule.Declare(rule.Rule{
	ID: "invalid-option", Severity: rule.Error, Firm: true,
	Title: say.T("Option with a value that it cannot have", "选项的取值无效"),
	Why: say.T("A misspelt type, version, rule or state would silently check less, so nothing is checked. The command line and the JavaScript module refuse such a call; the Go API reports this.",
		"类型、版本、规则或状态拼写有误时会悄悄少做检查，因此不做任何检查。命令行和 JavaScript 模块会拒绝这样的调用，Go API 则报告此问题。"),
})

func prepare(options Options) *judgement {
	j := &judgement{options: options, invalid: options.Validate()}
	profile := newInput("profile", "", options.Lang)
	j.others = []*input{profile}
	if j.invalid != nil {
		j.config.Profile = lifecycle.Load("", &profile.pass)
		return j
	}
	profile.text = options.Profile
	j.config.Profile = lifecycle.Load(options.Profile, &profile.pass).Without(options.ignored()...)
	var card *traffic.Card
	if options.Card != nil {
		in, _ := j.reference("card", options.Card, func(doc *traffic.Document) {
			if card == nil && doc.Holds(model.AgentCard) {
				card = traffic.CardOf(doc.Payload)
			}
		})
		in.demand(model.AgentCard, card != nil)
	}
	if options.Task != nil {
		in, run := j.reference("task", options.Task, nil)
		in.demand(model.Task, len(run.Tasks) > 0)
		j.given = run
	}
	j.config.FileName, j.config.Abridged, j.config.Example = options.FileName, options.Abridged, options.Example
	j.config.Hint = Options{As: options.Hint}.as()
	j.config.As, j.config.Version, j.config.Card = options.as(), model.Named(options.Protocol), card
	return j
}

func (o Options) ignored() []*rule.Rule {
	var rules []*rule.Rule
	for _, id := range o.Ignore {
		rules = append(rules, rule.Named(id))
	}
	if o.Verification.Tried() {
		rules = append(rules, signature.Replaced)
	}
	return rules
}

// reference reads a text that the paste is checked against. Only its errors are reported, since
// they may falsify the verdict.
func (j *judgement) reference(name string, content []byte, visit func(*traffic.Document)) (*input, *replay.Run) {
	in, _, run := j.judge(string(content), reading{errorsOnly: true, isReference: true, visit: visit})
	in.name = name
	j.others = append(j.others, in)
	return in, run
}

// demand reports a text that lacks what it was given for, unless it has an error that says why.
func (in *input) demand(t *model.Message, found bool) {
	if !found && !in.hasErrors() {
		in.pass.For(split.NotA2A).AtPlace(rule.Place{}, say.T("This text holds no %s to check against.", "这段文本中没有可供对照的 %s。"), t.Name)
	}
}

// reading says what is wanted of one pass over a text. Its zero value lists findings for a report.
type reading struct {
	// collector stands in for the input's own list.
	collector  rule.Collector
	errorsOnly bool
	// isReference is set for a text that the options name, which is not expected to end in any state.
	isReference bool
	// timeline keeps every event, with what a screen shows of it.
	timeline bool
	visit    func(*traffic.Document)
}

// begin sets up one pass, with the run that it feeds.
func (j *judgement) begin(content string, wanted reading) (*input, *replay.Run, traffic.Config) {
	in := newInput("text", content, j.options.Lang)
	in.pass.Severities, in.pass.ErrorsOnly = j.config.Profile.Severities, wanted.errorsOnly
	if wanted.collector != nil {
		in.pass.Collector = wanted.collector
	}
	run := &replay.Run{Pass: &in.pass, Profile: j.config.Profile, Given: j.given, Detailed: wanted.timeline}
	if !wanted.isReference {
		run.Expected = j.options.expected()
	}
	config := j.config
	config.Visit, config.End = run.Visit, run.End
	if wanted.visit != nil {
		config.Visit = func(doc *traffic.Document) {
			run.Visit(doc)
			if !doc.Bodiless {
				wanted.visit(doc)
			}
		}
	}
	return in, run, config
}

// judge checks and replays one text.
func (j *judgement) judge(content string, wanted reading) (*input, traffic.Result, *replay.Run) {
	in, run, config := j.begin(content, wanted)
	if j.invalid != nil {
		in.pass.For(invalidOption).AtPlace(rule.Place{}, say.T("Nothing was checked: %s.", "未做任何检查：%s。"), j.invalid.Error())
		return in, traffic.Result{Certain: true}, run
	}
	result := traffic.Read(content, &in.pass, config)
	run.Finish()
	if !wanted.isReference {
		j.options.Verification.Report(&in.pass)
	}
	return in, result, run
}
