package core

import (
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/layout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
)

// Thread is a task or a context: a part of a timeline that can be followed.
type Thread struct {
	// Key names it to Timeline.Follow, and stays the same while the text grows.
	Key string `json:"key"`
	ID  string `json:"id"`
	// ShortID differs from that of every other task, or of every other context.
	ShortID   string `json:"shortId"`
	ContextID string `json:"contextId"`
	// Summary holds a task's last state, and the first words that were said.
	Summary string `json:"summary"`
	// First and Last are the indices of its events at either end.
	First int `json:"first"`
	Last  int `json:"last"`
}

// thread is a Thread with what its events are known by.
type thread struct {
	Thread
	// task is nil for a context.
	task   *replay.Task
	number int
	state  lifecycle.State
}

func (th *thread) includes(e *replay.Event) bool {
	if th.task != nil {
		return e.Task == th.task
	}
	return e.Context() == th.ID
}

// threads are a timeline's tasks and contexts, in the order in which they begin.
type threads struct {
	tasks, contexts []*thread
	byTask          map[*replay.Task]*thread
	byKey           map[string]*thread
}

func threadsOf(events []*replay.Event) threads {
	all := threads{byTask: map[*replay.Task]*thread{}, byKey: map[string]*thread{}}
	// Two agents may each have a task of one id.
	namesakes := map[string]int{}
	contexts := map[string]*thread{}
	for i, e := range events {
		if e.Task != nil {
			task := all.byTask[e.Task]
			if task == nil {
				namesakes[e.Task.ID]++
				key := "task " + strconv.Itoa(namesakes[e.Task.ID]) + " " + e.Task.ID
				task = &thread{Thread{Key: key, ID: e.Task.ID, ContextID: e.Task.ContextID, First: i}, e.Task, len(all.tasks), lifecycle.Unreadable}
				all.tasks, all.byTask[e.Task], all.byKey[key] = append(all.tasks, task), task, task
			}
			task.Last = i
			if e.SetsState() {
				task.state = e.State
			}
		}
		if id := e.Context(); id != "" {
			context := contexts[id]
			if context == nil {
				context = &thread{Thread: Thread{Key: "context " + id, ID: id, ContextID: id, First: i}, state: lifecycle.Unreadable}
				all.contexts, contexts[id], all.byKey[context.Key] = append(all.contexts, context), context, context
			}
			context.Last = i
		}
	}
	nameBriefly(all.tasks)
	nameBriefly(all.contexts)
	return all
}

func nameBriefly(list []*thread) {
	ids := make([]string, len(list))
	for i, th := range list {
		ids[i] = th.ID
	}
	for i, name := range layout.ShortIDs(ids) {
		list[i].ShortID = name
	}
}

// keepNames gives the threads of a branch the short ids that they have in the whole timeline.
func (all threads) keepNames(whole threads) {
	for key, th := range all.byKey {
		if known := whole.byKey[key]; known != nil {
			th.ShortID = known.ShortID
		}
	}
}

// shortID returns that of a task, or "" for none.
func (all threads) shortID(task *replay.Task) string {
	if task == nil {
		return ""
	}
	return all.byTask[task].ShortID
}
