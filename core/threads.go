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
	tasks, contexts  []*thread
	byTask           map[*replay.Task]*thread
	byKey, byContext map[string]*thread
	// namesakes counts the tasks of each id, since two agents may use the same.
	namesakes map[string]int
}

func threadsOf(events []*replay.Event) *threads {
	all := &threads{byTask: map[*replay.Task]*thread{}, byKey: map[string]*thread{}, byContext: map[string]*thread{}, namesakes: map[string]int{}}
	// Most events belong where the one before did, which spares the lookups.
	task, context := &thread{}, &thread{}
	for i, e := range events {
		if e.Task != nil {
			if e.Task != task.task {
				task = all.task(e.Task, i)
			}
			task.Last = i
			if e.SetsState() {
				task.state = e.State
			}
		}
		if id := e.Context(); id != "" {
			if id != context.ID {
				context = all.context(id, i)
			}
			context.Last = i
		}
	}
	nameBriefly(all.tasks)
	nameBriefly(all.contexts)
	return all
}

// task returns a task's thread, which begins at an index if it is new.
func (all *threads) task(task *replay.Task, index int) *thread {
	if known := all.byTask[task]; known != nil {
		return known
	}
	all.namesakes[task.ID]++
	key := "task " + strconv.Itoa(all.namesakes[task.ID]) + " " + task.ID
	th := all.begin(Thread{Key: key, ID: task.ID, ContextID: task.ContextID, First: index})
	th.task, th.number = task, len(all.tasks)
	all.byTask[task] = th
	all.tasks = append(all.tasks, th)
	return th
}

// context returns a context's thread, which begins at an index if it is new.
func (all *threads) context(id string, index int) *thread {
	if known := all.byContext[id]; known != nil {
		return known
	}
	th := all.begin(Thread{Key: "context " + id, ID: id, ContextID: id, First: index})
	all.byContext[id] = th
	all.contexts = append(all.contexts, th)
	return th
}

func (all *threads) begin(public Thread) *thread {
	th := &thread{Thread: public, state: lifecycle.Unreadable}
	all.byKey[th.Key] = th
	return th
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
func (all *threads) keepNames(whole *threads) {
	for key, th := range all.byKey {
		if known := whole.byKey[key]; known != nil {
			th.ShortID = known.ShortID
		}
	}
}

// shortID returns that of a task, or "" for none.
func (all *threads) shortID(task *replay.Task) string {
	if task == nil {
		return ""
	}
	return all.byTask[task].ShortID
}
