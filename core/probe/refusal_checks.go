package probe

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Each of these requests has exactly one fault.

var faultyRequestChecks = []*check{
	{
		id: "malformed-json", spec: "9.5", title: say.T("A body that is not JSON is refused", "不是 JSON 的请求体被拒绝"),
		needs: needs(jsonBodies, servesMessages),
		run: func(s *session) {
			dropLastBrace := func(r *core.Request) { r.Body = r.Body[:len(r.Body)-1] }
			s.call(request{method: model.SendMessage, params: object(s.message()), spoil: dropLastBrace, due: model.FailureFor("PARSE_ERROR")})
		},
	},
	{
		id: "invalid-envelope", spec: "9.5", title: say.T("A JSON-RPC request without a method is refused", "没有 method 的 JSON-RPC 请求被拒绝"),
		needs: needs(jsonRPC, servesMessages),
		run: func(s *session) {
			s.callWithMethod(tree.Value.Remove, model.FailureFor("INVALID_REQUEST"))
		},
	},
	{
		id: "unknown-method", spec: "9.5", title: say.T("An unknown method is refused", "未知的方法被拒绝"),
		needs: needs(jsonRPC, servesMessages),
		run: func(s *session) {
			s.callWithMethod(func(method tree.Value) text.Edit { return method.SetString("NoSuchOperation") }, model.MethodNotFound)
		},
	},
	{
		id: "unknown-version", spec: "3.6.2", title: say.T("A version that does not exist is refused", "不存在的版本被拒绝"),
		needs: needs(latestVersion, servesMessages),
		run:   askForUnknownVersion,
	},
	messageWithout("messageId", "message-without-id"),
	messageWithout("role", "message-without-role"),
	messageWithout("parts", "message-without-parts"),
	{
		id: "context-mismatch", spec: "3.4.3", title: say.T("A message with another context than its task's is refused", "上下文与任务不符的消息被拒绝"),
		needs: needs(latestVersion, aTask, anUnfinishedTask),
		run:   mismatchContext,
	},
}

var unknownTaskChecks = []*check{
	unknownTask("get-unknown-task", "3.1.3", model.GetTask),
	unknownTask("cancel-unknown-task", "3.1.5", model.CancelTask),
	unknownTask("subscribe-unknown-task", "3.1.6", model.SubscribeToTask, offered(streaming)),
	{
		id: "message-to-unknown-task", spec: "3.4.2", title: say.T("A message to an unknown task gets TaskNotFoundError", "发给未知任务的消息得到 TaskNotFoundError"),
		needs: needs(latestVersion, servesMessages),
		run: func(s *session) {
			s.call(request{method: model.SendMessage, params: object(s.message(quoted("taskId", s.NewID()))), due: model.TaskNotFound})
		},
	},
}

func (s *session) callWithMethod(change func(method tree.Value) text.Edit, due *model.Failure) {
	spoil := func(r *core.Request) {
		body := string(r.Body)
		r.Body = []byte(text.Apply(body, text.All(body), []text.Edit{change(tree.Read(body).Get("method"))}))
	}
	s.call(request{method: model.GetTask, params: object(quoted("id", s.NewID())), spoil: spoil, due: due})
}

func mismatchContext(s *session) {
	t := s.find(unfinished)
	message := s.message(quoted("taskId", t.id), quoted("contextId", s.NewID()))
	if s.call(request{method: model.SendMessage, params: object(message, immediately), due: model.InvalidParams}).served {
		return
	}
	// A task that has finished meanwhile refuses any message.
	s.refresh(t)
	if finished(t) {
		s.skip(sayAllFinished)
	}
}

func askForUnknownVersion(s *session) {
	r := request{method: model.SendMessage, params: object(s.message()), due: model.VersionNotSupported}
	if t := s.find(anyTask); t != nil {
		r.method, r.params = model.GetTask, object(quoted("id", t.id))
	}
	r.spoil = func(written *core.Request) {
		version := slices.IndexFunc(written.Headers, func(header core.Header) bool { return header.Name == "A2A-Version" })
		written.Headers[version].Value = "99.0"
	}
	s.call(r)
}

func messageWithout(name, id string) *check {
	return &check{
		id: id, spec: "3.3.2", title: say.T("A message without %s is refused", "没有 %s 的消息被拒绝").With(name),
		needs: needs(servesMessages),
		run: func(s *session) {
			rest := slices.DeleteFunc(s.messageMembers(), func(m member) bool { return m.name == name })
			s.call(request{method: model.SendMessage, params: object(member{"message", object(rest...)}), due: model.InvalidParams})
		},
	}
}

func unknownTask(id, spec string, method *model.Method, more ...need) *check {
	return &check{
		id: id, spec: spec, title: say.T("%s of an unknown task gets TaskNotFoundError", "对未知任务调用 %s 得到 TaskNotFoundError").With(method.Name),
		needs: more,
		run: func(s *session) {
			s.call(request{method: method, params: object(quoted("id", s.NewID())), due: model.TaskNotFound})
		},
	}
}
