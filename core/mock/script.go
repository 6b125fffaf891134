package mock

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// script is the agent's side of one saved task, or one direct reply.
type script struct {
	// prompt is the text of the message that began it, or "" if the run does not show that.
	prompt string
	reply  string
	// metadata is that of the task when it opened.
	metadata string
	// steps are updates in the canonical version, with the saved ids.
	steps []string
}

var (
	sayNoRun      = say.T("it holds neither a task nor an agent's reply", "其中既没有任务，也没有智能体的回复")
	sayUnfinished = say.T("the task %s ends in %s, so its calls end there too, and it stays so until it is canceled",
		"任务 %s 停在 %s，因此对它的调用也在那里结束，任务会保持该状态直到被取消")
)

// Learn adds each task and direct reply of a run in any form of paste, and returns notes on them.
// Call it before the first request.
func (a *Agent) Learn(paste []byte) ([]string, error) {
	pass := &rule.Pass{}
	run := &replay.Run{Pass: pass, Profile: lifecycle.Load("", pass)}
	heard := prompts{byExchange: map[*traffic.Exchange]string{}, byTask: map[string]string{}}
	traffic.Read(string(paste), pass, traffic.Config{End: run.End, Visit: func(doc *traffic.Document) {
		run.Visit(doc)
		heard.note(doc)
	}})
	if len(run.Tasks)+len(heard.replies) == 0 {
		return nil, errors.New(sayNoRun.In(a.options.Lang))
	}
	var notes []say.Text
	for _, saved := range run.Tasks {
		const asStream = false
		lines, losses := replay.Wire(saved.Task, saved.Events, run.Profile, asStream)
		played := scriptOf(lines)
		played.prompt = cmp.Or(heard.byTask[saved.ID], played.prompt)
		a.scripts, notes = append(a.scripts, played), append(notes, losses...)
		if !saved.State.Stopped() {
			notes = append(notes, sayUnfinished.With(say.Quote(saved.ID), max(saved.State, lifecycle.Submitted).Short()))
		}
	}
	a.scripts = append(a.scripts, heard.replies...)
	return a.inWords(slices.Compact(notes)), nil
}

// prompts finds what the client had said before each task or reply.
type prompts struct {
	byExchange map[*traffic.Exchange]string
	byTask     map[string]string
	replies    []*script
}

func (p *prompts) note(doc *traffic.Document) {
	taskID := doc.TaskID().Str()
	switch {
	case doc.ContentType == nil:
	case doc.ContentType == model.AMessage && !identify.FromAgent(doc.Content):
		p.byExchange[doc.Exchange] = textOf(doc.Content)
	case doc.ContentType == model.AMessage && taskID == "":
		p.replies = append(p.replies, &script{prompt: p.byExchange[doc.Exchange], reply: replay.Upgraded(doc)})
	default:
		if _, begun := p.byTask[taskID]; !begun {
			p.byTask[taskID] = p.byExchange[doc.Exchange]
		}
	}
}

func textOf(message tree.Value) string {
	var joined strings.Builder
	for part := range identify.Parts(message).Items() {
		joined.WriteString(part.Get("text").Str())
	}
	return strings.TrimSpace(joined.String())
}

// scriptOf reads a task's exported events. A snapshot among them becomes the updates that lead to it.
func scriptOf(lines string) *script {
	s := &script{}
	var held *replay.Keeper
	for line := range strings.Lines(lines) {
		event := tree.Read(line)
		snapshot := event.Get("task")
		if held == nil {
			s.prompt, s.metadata = textOf(snapshot.Get("history").First()), snapshot.Get("metadata").Raw()
			s.steps = updatesBetween(tree.Read(`{"status":{"state":"TASK_STATE_SUBMITTED"}}`), snapshot)
			held = replay.Keep(line)
			continue
		}
		if snapshot.Exists() {
			s.steps = append(s.steps, updatesBetween(tree.Read(held.JSON()), snapshot)...)
		} else if !event.Get("message").Exists() {
			s.steps = append(s.steps, line)
		}
		held.Take(line)
	}
	return s
}

func updatesBetween(before, after tree.Value) (steps []string) {
	held := map[string]string{}
	for artifact := range before.Get("artifacts").Items() {
		held[artifact.Get("artifactId").Str()] = jsonout.Compact(artifact.Get("parts").Raw())
	}
	for artifact := range after.Get("artifacts").Items() {
		if held[artifact.Get("artifactId").Str()] != jsonout.Compact(artifact.Get("parts").Raw()) {
			steps = append(steps, artifactStep(artifact.Raw()))
		}
	}
	was, now := before.Get("status"), after.Get("status")
	said := now.Get("message").Get("messageId").Str()
	if stateOf(now) != stateOf(was) || said != "" && said != was.Get("message").Get("messageId").Str() {
		steps = append(steps, statusStep(now.Raw()))
	}
	return steps
}

func stateOf(status tree.Value) lifecycle.State { return lifecycle.Named(status.Get("state").Str()) }

func statusStep(status string) string { return `{"statusUpdate":{"status":` + status + `}}` }

func stateStep(state lifecycle.State) string { return statusStep(`{"state":"` + state.Name() + `"}`) }

func artifactStep(artifact string) string {
	return `{"artifactUpdate":{"artifact":` + artifact + `,"lastChunk":true}}`
}

// echo returns the steps that give a message's parts back as the result.
func (a *Agent) echo(message tree.Value) []string {
	artifact := jsonout.Build(func(w *jsonout.Writer) {
		w.Name("artifactId").String(a.options.NewID())
		w.Name("parts").Raw(message.Get("parts").Raw())
	})
	return []string{stateStep(lifecycle.Working), artifactStep(artifact), stateStep(lifecycle.Completed)}
}

// choose prefers the first script that began with the same text, and otherwise takes them in turn.
func (a *Agent) choose(message tree.Value) *script {
	if len(a.scripts) == 0 {
		return &script{steps: a.echo(message)}
	}
	said := textOf(message)
	if same := slices.IndexFunc(a.scripts, func(s *script) bool { return s.prompt == said }); same >= 0 && said != "" {
		return a.scripts[same]
	}
	a.turn++
	return a.scripts[(a.turn-1)%len(a.scripts)]
}
