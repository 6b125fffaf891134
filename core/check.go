package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// Check judges a paste in any form. Give it a file's bytes through Decode.
func Check(paste []byte, options Options) *Report {
	j := prepare(options)
	own, result, run := j.judge(string(paste), reading{})
	report := newReport(options, result, append([]*input{own}, j.others...))
	report.Tasks = tasksOf(run)
	return report
}

// CheckBrief is Check for a screen that shows the card, task and profile with their own findings.
// It leaves those out.
func CheckBrief(paste []byte, options Options) *BriefReport {
	own, result, run := prepare(options).judge(string(paste), reading{})
	report := brief(newReport(options, result, []*input{own}))
	report.TaskCount = len(run.Tasks)
	return report
}

func brief(report *Report) *BriefReport {
	short := &BriefReport{Summary: report.Summary, DocumentCount: len(report.Documents)}
	short.Documents = report.Documents[:min(1, len(report.Documents))]
	return short
}

// CheckProfile judges the text of a profile file. A2A in its place is judged as what it is, and refused.
func CheckProfile(profile []byte, lang Lang) *BriefReport {
	options := Options{Lang: lang}
	if in, result, _ := prepare(options).judge(string(profile), reading{}); result.Certain {
		in.name = "profile"
		in.pass.For(lifecycle.InvalidProfile).AtPlace(rule.Place{}, lifecycle.NoProfile)
		return brief(newReport(options, result, []*input{in}))
	}
	in := newInput("profile", string(profile), lang)
	lifecycle.Read(in.text, &in.pass)
	report := brief(newReport(options, check.Result{}, []*input{in}))
	report.TakenFor = say.T("Profile", "规则集").In(lang)
	if report.Errors+report.Warnings == 0 {
		report.Verdict = say.T("The profile is in order.", "规则集没有问题。").In(lang)
	}
	return report
}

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

// judgement holds the options once their texts have been read.
type judgement struct {
	lang   Lang
	config check.Config
	given  *replay.Run
	others []*input
}

func prepare(options Options) *judgement {
	j := &judgement{lang: options.Lang}
	profile := newInput("profile", options.Profile, options.Lang)
	j.config.Profile = lifecycle.Load(options.Profile, &profile.pass)
	j.others = []*input{profile}
	var card *check.Offer
	if options.Card != nil {
		j.reference("card", options.Card, model.AgentCard, func(doc *identify.Document) {
			if t := doc.PayloadType; card == nil && t != nil && t.Message != nil && t.Message.Name == model.AgentCard.Name {
				card = check.OfferOf(doc.Payload)
			}
		}, func(*replay.Run) bool { return card != nil })
	}
	if options.Task != nil {
		j.given = j.reference("task", options.Task, model.Task, nil, func(run *replay.Run) bool { return len(run.Tasks) > 0 })
	}
	j.config.FileName, j.config.Abridged = options.FileName, options.Abridged
	j.config.As, j.config.Version, j.config.Card = options.as(), model.Version(options.Protocol), card
	return j
}

// reference reads a text that the paste is checked against. Only its errors are reported, since
// they may falsify the verdict.
func (j *judgement) reference(name string, content []byte, want *model.Message, visit func(*identify.Document), found func(*replay.Run) bool) *replay.Run {
	in, _, run := j.judge(string(content), reading{errorsOnly: true, visit: visit})
	if in.name = name; !found(run) && in.pass.Counts[rule.Error] == 0 {
		in.pass.For(split.NotA2A).AtPlace(rule.Place{}, say.T("This text holds no %s to check against.", "这段文本中没有可供对照的 %s。"), want.Name)
	}
	j.others = append(j.others, in)
	return run
}

// reading says what is wanted of one pass over a text. Its zero value lists findings for a report.
type reading struct {
	// collector stands in for the input's own list.
	collector  rule.Collector
	errorsOnly bool
	// timeline keeps every event, with what a screen shows of it.
	timeline bool
	visit    func(*identify.Document)
}

// judge checks and replays one text.
func (j *judgement) judge(content string, wanted reading) (*input, check.Result, *replay.Run) {
	in := newInput("text", content, j.lang)
	in.pass.Severities, in.pass.ErrorsOnly = j.config.Profile.Severities, wanted.errorsOnly
	if wanted.collector != nil {
		in.pass.Collector = wanted.collector
	}
	run := &replay.Run{Pass: &in.pass, Profile: j.config.Profile, Given: j.given, Detailed: wanted.timeline}
	config := j.config
	config.Visit = func(doc *identify.Document) {
		run.Visit(doc)
		if wanted.visit != nil {
			wanted.visit(doc)
		}
	}
	result := check.Paste(content, &in.pass, config)
	run.End()
	return in, result, run
}

func tasksOf(run *replay.Run) []TaskResult {
	tasks := make([]TaskResult, len(run.Tasks))
	for i, task := range run.Tasks {
		tasks[i] = TaskResult{task.ID, task.ContextID, stateNames(replay.Path(task.Task, task.Events)), replay.Fold(task.Task, task.Events).JSON()}
	}
	return tasks
}

func stateNames(states []lifecycle.State) []string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = state.Name()
	}
	return names
}
