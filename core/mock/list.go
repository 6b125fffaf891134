package mock

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
)

// The specification's default and limit.
const usualPageSize, largestPageSize = 50, 100

// list has the order of a page's last task as its token, so that pages stay apart while tasks are added.
func (a *Agent) list(c *call) Answer {
	size, sizeErr := strconv.Atoi(cmp.Or(c.given("pageSize"), strconv.Itoa(usualPageSize)))
	before, tokenErr := strconv.Atoi(cmp.Or(c.given("pageToken"), strconv.Itoa(math.MaxInt)))
	switch {
	case sizeErr != nil || size < 1 || size > largestPageSize:
		return c.refuseValue("pageSize")
	case tokenErr != nil:
		return c.refuseValue("pageToken")
	case c.given("status") != "" && c.Asked.State == lifecycle.Unreadable:
		return c.refuseValue("status")
	case c.given("statusTimestampAfter") != "" && c.Asked.After.IsZero():
		return c.refuseValue("statusTimestampAfter")
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	tasks := slices.DeleteFunc(slices.Clone(a.recent), c.filtersOut)
	total := len(tasks)
	tasks = slices.DeleteFunc(tasks, func(t *task) bool { return t.order >= before })
	slices.SortFunc(tasks, func(one, other *task) int { return other.order - one.order })
	token := ""
	if len(tasks) > size {
		tasks, token = tasks[:size], strconv.Itoa(tasks[size-1].order)
	}
	return c.result(jsonout.Build(func(w *jsonout.Writer) {
		w.Name("tasks").Array(func() {
			for _, t := range tasks {
				w.Raw(c.shown(t))
			}
		})
		w.Name("nextPageToken").String(token)
		w.Name("pageSize").Int(size)
		w.Name("totalSize").Int(total)
	}))
}

func (c *call) filtersOut(t *task) bool {
	asked := c.Asked
	return asked.ContextID != "" && asked.ContextID != t.context ||
		asked.State > lifecycle.Unspecified && asked.State != t.State() ||
		t.updated.Before(asked.After)
}
