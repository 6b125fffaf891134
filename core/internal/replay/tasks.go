package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// taskIndex finds a task by its id and its agent: two agents may each have a task "1".
type taskIndex struct {
	exact map[taskKey]*Progress
	// latest holds the task of each id that was met last.
	latest byID[Progress]
}

type taskKey struct {
	id string
	agent
}

// agent is the interface that an exchange went to. Its host is "" if the paste does not show it.
type agent struct {
	host, base, binding string
	version             model.Version
}

var unknownAgent = &agent{}

func agentOf(exchange *traffic.Exchange) agent {
	if exchange == nil || exchange.Pushed || exchange.Address.Host == "" {
		return agent{}
	}
	return agent{exchange.Address.Host, exchange.Address.Base, exchange.Binding, exchange.Version()}
}

// mayBe reports whether two interfaces may be one agent's. On one host, two paths with the same
// binding and version are two agents.
func (a agent) mayBe(b agent) bool {
	return a.host == "" || b.host == "" || a.host == b.host && (a.base == b.base || a.binding != b.binding || a.version != b.version)
}

func (index *taskIndex) find(id string, exchange *traffic.Exchange) *Progress {
	// An id as long as a UUID is unique, so it is the same task on any port or behind any proxy.
	const uniqueLength = 20
	latest := index.latest.get(id)
	if latest == nil || exchange == nil || len(id) >= uniqueLength {
		return latest
	}
	at := agentOf(exchange)
	if *latest.agent == at {
		return latest
	}
	if p := index.exact[taskKey{id, at}]; p != nil && at.host != "" {
		return index.latest.put(id, p)
	}
	if !latest.agent.mayBe(at) {
		return nil
	}
	if latest.agent.host == "" {
		latest.agent = new(at)
		index.add(latest)
	}
	return latest
}

func (index *taskIndex) add(p *Progress) {
	if index.exact == nil {
		index.exact = map[taskKey]*Progress{}
	}
	index.latest.put(p.ID, p)
	if p.agent.host != "" {
		index.exact[taskKey{p.ID, *p.agent}] = p
	}
}

// find returns the task of an id. One that the paste does not open may be the given one.
func (r *Run) find(id string, e *Event, exchange *traffic.Exchange) *Progress {
	if known := r.now.from.task; known != nil && known.ID == id {
		return known
	}
	if p := r.tasks.find(id, exchange); p != nil || r.Given == nil || e.Kind == Snapshot {
		return p
	}
	given := r.Given.tasks.latest.get(id)
	if given == nil {
		return nil
	}
	p := r.begin(&Task{given.ID, given.ContextID}, exchange)
	start := &Event{
		Task: p.Task, Kind: Snapshot, State: given.State, applied: true, protocol: model.Canonical.Protocol(),
		raw: Fold(given.Task, given.Events).JSON(),
	}
	p.Events, p.State, p.unread = []*Event{start}, given.State, start
	return p
}

func (r *Run) begin(task *Task, exchange *traffic.Exchange) *Progress {
	p := &Progress{Task: task, State: lifecycle.Unreadable, agent: unknownAgent}
	if at := agentOf(exchange); at.host != "" {
		p.agent = new(at)
	}
	r.tasks.add(p)
	r.Tasks = append(r.Tasks, p)
	if r.Detailed {
		if r.progress == nil {
			r.progress = map[*Task]*Progress{}
		}
		r.progress[task] = p
	}
	return p
}
