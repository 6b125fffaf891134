package probe

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Every list is asked for with the probe's own context, so that no one else's task is read.
var listChecks = []*check{
	{
		id: "list-tasks", spec: "3.1.4", title: say.T("ListTasks gives a context's tasks, newest first and without artifacts", "ListTasks 按从新到旧列出上下文中的任务，且不含产物"),
		needs: needs(latestVersion, aTask, aContext),
		run:   func(s *session) { s.list(request{lists: s.inFirstContext()}) },
	},
	{
		id: "list-pages", spec: "3.1.4", title: say.T("pageSize and pageToken lead through the list", "pageSize 和 pageToken 能逐页遍历列表"),
		needs: needs(latestVersion, aTask, aContext,
			skipUnless(func(s *session) bool { return len(s.inFirstContext()) > 1 }, say.T("the context has only one task", "上下文中只有一个任务"))),
		run: turnPage,
	},
	{
		id: "invalid-page-size", spec: "3.3.2", title: say.T("A negative pageSize is refused", "pageSize 为负数时被拒绝"),
		needs: needs(latestVersion, aTask, aContext),
		run:   func(s *session) { s.list(request{due: model.InvalidParams}, member{"pageSize", "-1"}) },
	},
}

func (s *session) list(r request, more ...member) answer {
	r.method, r.params = model.ListTasks, object(append(more, quoted("contextId", s.first.context))...)
	return s.call(r)
}

func (s *session) inFirstContext() (ids []string) {
	for _, t := range s.tasks {
		if t.context == s.first.context {
			ids = append(ids, t.id)
		}
	}
	return ids
}

func turnPage(s *session) {
	ids, single := s.inFirstContext(), member{"pageSize", "1"}
	page := s.list(request{lists: ids}, single).result
	shown, token := page.Get("tasks").First().Get("id").Str(), page.Find("nextPageToken").Str()
	if token == "" {
		return
	}
	rest := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == shown })
	s.list(request{lists: rest, omits: []string{shown}}, single, quoted("pageToken", token))
}
