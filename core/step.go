package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// StepResult is a task after some steps.
type StepResult struct {
	// Task is the JSON of the input with only its state changed, or "" if the input holds no task.
	Task string `json:"task" wire:"json" ts:"Record<string, unknown> | null"`
	// Text is the same JSON as text, in which large numbers keep their digits.
	Text string `json:"text"`
	// States are the task's first state and the accepted ones, with repeats collapsed.
	States []string `json:"states"`
	// Refusal is nil if every step was taken.
	Refusal *Refusal `json:"refusal"`
}

// Refusal says why a step or an action was not taken.
type Refusal struct {
	Rule    string `json:"rule"`
	Message string `json:"message"`
	By      string `json:"by" ts:"'protocol' | 'profile'"`
	// Response is the JSON-RPC error of a conforming server, where a client asked.
	Response string `json:"response,omitempty"`
}

// Step moves a task through states, up to the first step that is refused. Given a stream or a
// log, it goes on from where the last task of that ended.
func Step(task []byte, states []string, options Options) *StepResult {
	options.Task, options.Card, options.Expect = nil, nil, ""
	j := prepare(options)
	result := &StepResult{}
	version := model.Canonical
	in, _, run := j.judge(string(task), reading{errorsOnly: true, visit: func(doc *traffic.Document) {
		result.Task = ""
		if doc.ContentType == model.Task {
			result.Task, version = doc.Content.Raw(), doc.Version
		}
	}})
	result.Refusal = firstError(j.others[0], in)
	if result.Refusal == nil && len(run.Tasks) == 0 {
		result.Refusal = refusalOf(&lifecycle.Refusal{Rule: split.NotA2A}, say.T("This text holds no task to step.", "这段文本中没有可推进的任务。"), options.Lang)
	}
	if result.Refusal != nil {
		return result
	}
	last := run.Tasks[len(run.Tasks)-1]
	if len(run.Tasks) > 1 || len(last.Events) > 1 || result.Task == "" {
		result.Task, version = replay.Fold(last.Task, last.Events).JSON(), model.Canonical
	}
	state := max(last.State, lifecycle.Unspecified)
	result.States = []string{state.Name()}
	for _, name := range states {
		next := lifecycle.Named(name)
		if refusal := j.config.Profile.Step(state, next); refusal != nil {
			result.Refusal = refusalOf(refusal, refusal.Message(), options.Lang)
			break
		}
		if next != state {
			state, result.States = next, append(result.States, name)
		}
	}
	if written := tree.Read(result.Task).Find("status").Find("state"); written.Exists() {
		result.Task = text.Apply(result.Task, text.All(result.Task), []text.Edit{written.SetString(state.In(version))})
	}
	result.Text = result.Task
	return result
}

func firstError(inputs ...*input) *Refusal {
	for _, in := range inputs {
		for _, f := range in.list.Findings {
			if f.Severity == rule.Error {
				return refusalOf(&lifecycle.Refusal{Rule: f.Rule, ByProfile: in.name == "profile"}, literal(f.Message), English)
			}
		}
	}
	return nil
}

func refusalOf(refusal *lifecycle.Refusal, message say.Text, lang Lang) *Refusal {
	by := "protocol"
	if refusal.ByProfile {
		by = "profile"
	}
	return &Refusal{Rule: refusal.Rule.ID, Message: message.In(lang), By: by}
}
