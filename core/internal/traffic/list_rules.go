package traffic

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var listing = operations(model.ListTasks)

func listed(params string, tasks ...string) *rule.Example {
	size := strconv.Itoa(len(tasks))
	return rule.Lines(rule.Call("ListTasks", params),
		rule.Result(`{"tasks": [`+strings.Join(tasks, ", ")+`], "nextPageToken": "", "pageSize": `+size+`, "totalSize": `+size+`}`))
}

func updatedAt(id, clock string) string {
	return `{"id": "` + id + `", "status": {"state": "TASK_STATE_WORKING", "timestamp": "2026-01-31T` + clock + `Z"}}`
}

var _ = rule.Declare(rule.Rule{
	ID: "filter-ignored", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.4",
	Title: say.T("Listed task does not match the filter", "列出的任务不符合筛选条件"),
	Why:   say.T("A client does not filter again, so it acts on tasks of another conversation or in another state.", "客户端不会再筛选一遍，因而会去处理其他会话或其他状态的任务。"),
	Bad:   listed(`{"contextId": "C-9"}`, rule.ValidTask), Good: listed(`{"contextId": "C-1"}`, rule.ValidTask),
	Run: rule.On{onAnswerTo(listing, func(p Pass, e *Exchange, doc *Document) {
		for task := range doc.Payload.Get("tasks").Items() {
			if value, filter := outsideFilter(task, &e.Asked); filter != "" {
				p.At(value, say.T("The list was asked for with %s, which %s does not match. Leave this task out.", "请求的筛选条件是 %s，而 %s 不符合。请不要列出此任务。"), filter, say.Clip(value.Raw())).
					See(e.Sent.At.Span, theRequest)
			}
		}
	})},
})

// outsideFilter returns the member of a task that a filter rules out, with that filter in words.
func outsideFilter(task tree.Value, asked *Asked) (tree.Value, string) {
	context, status := task.Find("contextId"), task.Find("status")
	state, stamp := status.Find("state"), status.Find("timestamp")
	switch {
	case check.Differs(context, asked.ContextID):
		return context, "contextId " + say.Quote(asked.ContextID)
	case asked.State > lifecycle.Unspecified && lifecycle.Named(state.Str()) != lifecycle.Unreadable && state.Str() != asked.State.Name():
		return state, "status " + asked.State.Name()
	// Timestamps may be rounded to the millisecond on the way out.
	case !stamp.Time().IsZero() && stamp.Time().Add(time.Millisecond).Before(asked.After):
		return stamp, "statusTimestampAfter " + asked.After.Format(time.RFC3339Nano)
	}
	return task, ""
}

var _ = rule.Declare(rule.Rule{
	ID: "list-out-of-order", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.4",
	Title: say.T("Tasks are not listed newest first", "任务没有按最近更新排序"),
	Why:   say.T("A list is sorted by the time of each task's status, the latest first. A client that looks for recent tasks reads only the first page.", "列表按任务状态的时间从新到旧排序。查找最近任务的客户端只会读第一页。"),
	Bad:   listed(`{}`, updatedAt("T-1", "09:00:00"), updatedAt("T-2", "10:00:00")), Good: listed(`{}`, updatedAt("T-2", "10:00:00"), updatedAt("T-1", "09:00:00")),
	Run: rule.On{onAnswerTo(listing, func(p Pass, _ *Exchange, doc *Document) {
		var previous tree.Value
		for task := range doc.Payload.Get("tasks").Items() {
			stamp := task.Find("status").Find("timestamp")
			if stamp.Time().IsZero() {
				continue
			}
			if previous.Exists() && stamp.Time().After(previous.Time()) {
				p.At(stamp, say.T("This task was updated later than the one before it. Sort by the status's timestamp, the latest first. The Go SDK's in-memory store (2.7.0) sorts by any change to a task; sort the page in a CallInterceptor.",
					"此任务的更新时间晚于排在它前面的任务。请按状态的时间戳从新到旧排序。Go SDK（2.7.0）的内存存储按任务的任意改动排序，请在 CallInterceptor 中重排本页。")).
					See(rule.SpanOf(previous), say.T("The one before it", "排在前面的任务"))
				return
			}
			previous = stamp
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "page-too-long", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.4",
	Title: say.T("More tasks than the page size", "任务数超过了每页数量"),
	Why:   say.T("pageSize is a limit. The rest of the tasks belong on further pages, behind nextPageToken.", "pageSize 是上限，其余任务应通过 nextPageToken 放在后续页面。"),
	Bad:   listed(`{"pageSize": 1}`, updatedAt("T-2", "10:00:00"), updatedAt("T-1", "09:00:00")), Good: listed(`{"pageSize": 1}`, updatedAt("T-2", "10:00:00")),
	Run: rule.On{onAnswerTo(listing, func(p Pass, e *Exchange, doc *Document) {
		tasks, limit := doc.Payload.Get("tasks"), e.Asked.PageSize
		if limit != nil && *limit > 0 && tasks.Kind() == tree.Array && tasks.Len() > *limit {
			p.Whole(tasks, say.T("pageSize is %d, but the page holds %d tasks. Send the rest behind a nextPageToken.", "pageSize 是 %d，本页却有 %d 个任务。其余任务请通过 nextPageToken 返回。"), *limit, tasks.Len()).
				See(e.Sent.At.Span, theRequest)
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "artifacts-not-asked-for", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.4",
	Title: say.T("Artifacts in a list that did not ask for them", "列表返回了未请求的产物"),
	Why:   say.T("Artifacts can be large, so a list leaves the member out altogether unless includeArtifacts is true.", "产物可能很大，因此除非 includeArtifacts 为 true，列表应完全省略该成员。"),
	Bad:   listed(`{}`, pdfResult.Text), Good: listed(`{"includeArtifacts": true}`, pdfResult.Text),
	Run: rule.On{onAnswerTo(listing, func(p Pass, e *Exchange, doc *Document) {
		var first tree.Value
		var removals []text.Edit
		for task := range doc.Payload.Get("tasks").Items() {
			if artifacts := task.Get("artifacts"); artifacts.Exists() && !e.Asked.Artifacts {
				first, removals = cmp.Or(first, artifacts), append(removals, artifacts.Remove())
			}
		}
		if !first.Exists() {
			return
		}
		message := say.T(`The request does not set includeArtifacts, so "artifacts" must be left out of every task, even when it is empty.`, `请求没有设置 includeArtifacts，因此每个任务都必须省略 "artifacts"，即使它为空。`)
		if first.IsEmpty() {
			// Python: server/routes/{jsonrpc,rest}_dispatcher.py write the list with always_print_fields_with_no_presence.
			message = say.T("%s The Python SDK (1.1) always writes it; a client can set includeArtifacts.", "%sPython SDK（1.1）总会写出它，客户端可以设置 includeArtifacts。").With(message)
		}
		p.At(first.Key(), message).UnsafeFix(rule.Remove.With(`"artifacts"`), removals...)
	})},
})
