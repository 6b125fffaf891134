package probe

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var messageChecks = []*check{
	{
		id: "send-message", spec: "3.1.1", title: say.T("A message is answered, once its task has stopped", "消息得到应答，且应答在任务停止之后"),
		run: func(s *session) { s.first = s.call(request{method: model.SendMessage, params: object(s.message())}) },
	},
	{
		id: "get-task", spec: "3.1.3", title: say.T("GetTask agrees with the answer", "GetTask 与应答一致"),
		needs: needs(aTask),
		run:   func(s *session) { s.get(s.find(anyTask)) },
	},
	{
		id: "history-length", spec: "3.2.4", title: say.T("historyLength limits the history", "historyLength 能限制历史消息的数量"),
		needs: needs(latestVersion, aTask, aTaskThat(hasHistory, say.T("the agent returns no history", "智能体不返回历史消息"))),
		run:   limitHistory,
	},
	{
		id: "answer-question", spec: "3.4.3", title: say.T("An answer that names only its task goes to that task", "只带任务 ID 的回答会进入该任务"),
		needs: needs(aTask, aTaskThat(asking, say.T("the agent asked no question", "智能体没有提问"))),
		run: func(s *session) {
			s.call(request{method: model.SendMessage, params: object(s.message(quoted("taskId", s.find(asking).id)))})
		},
	},
	{
		id: "keep-context", spec: "3.4.1", title: say.T("A second message stays in the context of the first", "第二条消息沿用第一条的上下文"),
		needs: needs(servesMessages, aContext),
		run: func(s *session) {
			got := s.call(request{method: model.SendMessage, params: object(s.message(quoted("contextId", s.first.context))), mayRefuse: true})
			s.skipIfRefused(got, say.T("the agent refused the context, as it may", "智能体拒绝了该上下文，这是允许的"))
		},
	},
	{
		id: "unknown-members", spec: "5.7", title: say.T("Members from a later version are ignored", "来自更新版本的成员会被忽略"),
		needs: needs(servesMessages, jsonBodies), strictOn: []string{"unknown-member-refused"},
		run: func(s *session) {
			later := quoted("laterMember", "to be ignored")
			s.call(request{method: model.SendMessage, params: object(s.message(later), later), odd: true})
		},
	},
	{
		id: "stream", spec: "3.1.2", title: say.T("A stream opens, reaches an end and closes", "事件流能打开、到达结局并关闭"),
		needs: needs(offered(streaming)), strictOn: []string{"stream-cut-off", "empty-answer", "error-in-stream"},
		run: func(s *session) {
			s.streamed = s.call(request{method: model.SendStreamingMessage, params: object(s.message())}).task
		},
	},
	{
		id: "get-streamed-task", spec: "3.1.3", title: say.T("GetTask agrees with what was streamed", "GetTask 与事件流的内容一致"),
		needs: needs(offered(streaming), skipUnless(func(s *session) bool { return s.streamed != nil }, say.T("the stream had no task", "事件流中没有任务"))),
		run:   func(s *session) { s.get(s.streamed) },
	},
	{
		id: "return-immediately", spec: "3.2.2", title: say.T("returnImmediately gives a task that can be polled", "returnImmediately 返回可供轮询的任务"),
		needs:    needs(skipUnless(mayMakeTasks, say.T("the agent answers with messages, not tasks", "智能体以消息而非任务应答"))),
		strictOn: []string{"answered-too-late"},
		run:      returnImmediately,
	},
	{
		id: "subscribe", spec: "3.1.6", title: say.T("A subscription opens with the task", "订阅以任务本身开头"),
		needs: needs(offered(streaming), aTask, anUnfinishedTask), strictOn: []string{"empty-answer"},
		run: func(s *session) {
			s.onUnfinished(s.find(unfinished), request{method: model.SubscribeToTask, follow: func(answer) bool { return false }})
		},
	},
}

func (s *session) get(t *task, more ...member) answer {
	return s.call(request{method: model.GetTask, params: object(append(more, quoted("id", t.id))...)})
}

// refresh asks for a task that may have changed by itself.
func (s *session) refresh(t *task) {
	if t.state.Running() {
		s.get(t)
	}
}

func (s *session) skipIfRefused(got answer, reason say.Text) {
	if !got.served {
		s.skip(reason)
	}
}

func limitHistory(s *session) {
	t := s.find(hasHistory)
	s.get(t, member{"historyLength", "0"})
	if t.history > 1 {
		s.get(t, member{"historyLength", "1"})
	}
}

// mayMakeTasks holds also if the first message was not served, since its task may only have been too long to wait for.
func mayMakeTasks(s *session) bool { return len(s.tasks) > 0 || !s.first.served }

var immediately = member{"configuration", `{"returnImmediately":true}`}

// settling is how long a quick task is given to finish, so that later checks do not race it.
const settling = 100 * time.Millisecond

func returnImmediately(s *session) {
	got := s.call(request{method: model.SendMessage, params: object(s.message(), immediately)})
	if got.task == nil || got.state.Stopped() {
		s.skip(say.T("the work was done at once, so there was nothing to wait for", "工作立即就完成了，无需等待"))
		return
	}
	s.network.Pause(settling)
	s.get(got.task)
}

// onUnfinished makes a call that the agent must serve while a task runs. The task may finish just
// before, so after a refusal the call is made again, and then must be served, only if it still runs.
func (s *session) onUnfinished(t *task, r request) {
	r.params, r.mayRefuse = object(quoted("id", t.id)), true
	if s.call(r).served {
		return
	}
	s.get(t)
	if finished(t) {
		s.skip(sayAllFinished)
		return
	}
	r.mayRefuse = false
	s.call(r)
}
