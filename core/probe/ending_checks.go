package probe

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var endingChecks = []*check{
	{
		id: "cancel-task", spec: "3.1.5", title: say.T("A task can be canceled, which closes its subscription", "任务可以取消，其订阅随之关闭"),
		needs: needs(aTask, anUnfinishedTask),
		run:   cancelAll,
	},
	{
		id: "cancel-finished-task", spec: "3.1.5", title: say.T("Canceling a finished task gets TaskNotCancelableError", "取消已结束的任务得到 TaskNotCancelableError"),
		needs: needs(aTask, aTaskThat(pastCanceling, say.T("no task finished by itself", "没有任务自行结束"))),
		run: func(s *session) {
			s.call(request{method: model.CancelTask, params: object(quoted("id", s.find(pastCanceling).id)), due: model.TaskNotCancelable})
		},
	},
	{
		id: "subscribe-finished-task", spec: "3.1.6", title: say.T("Subscribing to a finished task gets UnsupportedOperationError", "订阅已结束的任务得到 UnsupportedOperationError"),
		needs: needs(latestVersion, offered(streaming), aTask, aFinishedTask),
		run: func(s *session) {
			s.call(request{method: model.SubscribeToTask, params: object(quoted("id", s.find(finished).id)), due: model.UnsupportedOperation})
		},
	},
	{
		id: "message-to-finished-task", spec: "3.1.1", title: say.T("A message to a finished task gets UnsupportedOperationError", "发给已结束任务的消息得到 UnsupportedOperationError"),
		needs: needs(aTask, aFinishedTask),
		run: func(s *session) {
			t := s.find(finished)
			message := s.message(quoted("taskId", t.id), quoted("contextId", t.context))
			s.call(request{method: model.SendMessage, params: object(message), due: s.dueSinceLatest(model.UnsupportedOperation)})
		},
	},
}

func (s *session) cancel(t *task) answer {
	return s.call(request{method: model.CancelTask, params: object(quoted("id", t.id)), mayRefuse: true})
}

// cancelAll also tidies up: the probe leaves no task of its own waiting.
func cancelAll(s *session) {
	for _, t := range s.tasks {
		s.refresh(t)
	}
	watched := s.find(unfinished)
	if watched == nil {
		s.skip(sayAllFinished)
		return
	}
	canceled, tried := false, map[*task]bool{}
	cancel := func(t *task) {
		if !tried[t] && s.halted == (say.Text{}) {
			tried[t] = true
			canceled = s.cancel(t).served || canceled
		}
	}
	if s.agent.Streaming {
		s.call(request{method: model.SubscribeToTask, params: object(quoted("id", watched.id)), mayRefuse: true, follow: func(answer) bool {
			cancel(watched)
			return finished(watched)
		}})
	}
	for _, t := range s.tasks {
		if unfinished(t) {
			cancel(t)
		}
	}
	if !canceled {
		s.skip(say.T("the agent would not cancel, as it may", "智能体没有取消任务，这是允许的"))
	}
}
