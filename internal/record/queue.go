package record

import "sync"

// queueLength bounds what waits to be judged. Past it, the traffic waits too.
const queueLength = 1024

// queue runs steps one by one, in the order in which things happened, while the traffic passes on.
type queue struct {
	mutex  sync.RWMutex
	closed bool
	steps  chan func()
	done   sync.WaitGroup
}

func newQueue() *queue {
	q := &queue{steps: make(chan func(), queueLength)}
	q.done.Go(func() {
		for step := range q.steps {
			step()
		}
	})
	return q
}

func (q *queue) add(step func()) {
	q.mutex.RLock()
	defer q.mutex.RUnlock()
	if !q.closed {
		q.steps <- step
	}
}

// close waits for the steps that were added, and drops later ones.
func (q *queue) close() {
	q.mutex.Lock()
	if !q.closed {
		q.closed = true
		close(q.steps)
	}
	q.mutex.Unlock()
	q.done.Wait()
}
