package core

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Check judges a paste in any form. Give it a file's bytes through Decode.
func Check(paste []byte, options Options) *Report {
	j := prepare(options)
	own, result, run := j.judge(text.View(paste), reading{})
	return j.report(own, result, run)
}

func (j *judgement) report(own *input, result traffic.Result, run *replay.Run) *Report {
	summary := j.summarise(append([]*input{own}, j.others...), result, run)
	return &Report{summary, tasksOf(run), result.Certain}
}

// CheckBrief is Check for a screen that shows the card, task and profile with their own findings.
// It does not list those, but an error in one of them still keeps the text from being valid.
func CheckBrief(paste []byte, options Options) *BriefReport {
	j := prepare(options)
	own, result, run := j.judge(text.View(paste), reading{})
	report := brief(j.summarise([]*input{own}, result, run))
	report.TaskCount = len(run.Tasks)
	report.Traffic = result.Form != split.Markdown && run.Count > 1
	return report
}

func brief(summary Summary) *BriefReport {
	short := &BriefReport{Summary: summary, DocumentCount: len(summary.Documents)}
	short.Documents = summary.Documents[:min(1, len(summary.Documents))]
	return short
}

// CheckProfile judges the text of a profile file. A2A in its place is judged as what it is, and refused.
func CheckProfile(profile []byte, lang Lang) *BriefReport {
	j := prepare(Options{Lang: lang})
	if in, result, run := j.judge(string(profile), reading{}); result.Certain {
		in.name = "profile"
		in.pass.For(lifecycle.InvalidProfile).AtPlace(rule.Place{}, lifecycle.NoProfile)
		return brief(j.summarise([]*input{in}, result, run))
	}
	in := newInput("profile", string(profile), lang)
	lifecycle.Read(in.text, &in.pass)
	report := brief(j.summarise([]*input{in}, traffic.Result{}, &replay.Run{}))
	report.TakenFor = say.T("Profile", "规则集").In(lang)
	if report.Errors+report.Warnings == 0 {
		report.Verdict = say.T("The profile is in order.", "规则集没有问题。").In(lang)
	}
	return report
}

// tasksOf uses the run up, so that the results of many tasks can take the memory of their events.
func tasksOf(run *replay.Run) []TaskResult {
	progress := run.Tasks
	*run = replay.Run{}
	tasks := make([]TaskResult, len(progress))
	for i, task := range progress {
		progress[i] = nil
		tasks[i] = TaskResult{
			ID: strings.Clone(task.ID), ContextID: strings.Clone(task.ContextID),
			States: stateNames(replay.Path(task.Task, task.Events)), Snapshot: replay.Fold(task.Task, task.Events).JSON(),
		}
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
