package probe

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// These checks hold the agent to what its card demands, offers and leaves out.

var credentialChecks = []*check{{
	id: "credentials-demanded", spec: "7.4", title: say.T("A call without the card's credentials is refused", "不带名片所要求凭据的调用被拒绝"),
	needs: needs(skipUnless(func(s *session) bool { return s.demandsCredentials }, say.T("the card demands no credentials", "名片不要求凭据"))),
	run: func(s *session) {
		s.call(request{method: model.SendMessage, params: object(s.message()), anonymous: true, odd: true, mayRefuse: true})
		if s.agent.ExtendedCard {
			s.call(request{method: model.GetExtendedCard, params: object(), anonymous: true, odd: true, mayRefuse: true})
		}
	},
}}

var capabilityChecks = []*check{
	{
		id: "extended-card", spec: "3.1.11", title: say.T("The extended card is served, and valid", "扩展名片可以获取且合法"),
		needs: needs(offered(extendedCard)),
		run:   func(s *session) { s.call(request{method: model.GetExtendedCard, params: object()}) },
	},
	{
		id: "streaming-not-offered", spec: "3.3.4", title: say.T("A stream that the card does not offer is refused", "名片未提供的流式调用被拒绝"),
		needs: needs(notOffered(streaming), servesMessages),
		run: func(s *session) {
			s.call(request{method: model.SendStreamingMessage, params: object(s.message()), due: s.dueSinceLatest(model.UnsupportedOperation)})
		},
	},
	{
		id: "push-not-offered", spec: "3.3.4", title: say.T("Push configurations that the card does not offer are refused", "名片未提供的推送配置操作被拒绝"),
		needs: needs(notOffered(push), aTask),
		run: func(s *session) {
			s.call(request{method: model.ListPushConfigs, params: object(quoted("taskId", s.find(anyTask).id)), due: s.dueSinceLatest(model.PushNotSupported)})
		},
	},
	{
		id: "extended-card-not-offered", spec: "3.3.4", title: say.T("An extended card that the card does not offer is refused", "名片未提供的扩展名片被拒绝"),
		needs: needs(notOffered(extendedCard), latestVersion),
		run: func(s *session) {
			s.call(request{method: model.GetExtendedCard, params: object(), due: model.UnsupportedOperation})
		},
	},
	{
		id: "extension-required", spec: "3.3.4", title: say.T("A message without a required extension is refused", "未启用必需扩展的消息被拒绝"),
		needs: needs(latestVersion, servesMessages,
			skipUnless(func(s *session) bool { return len(s.agent.RequiredExtensions) > 0 }, say.T("the card requires no extension", "名片没有必需的扩展")),
			skipUnless(func(s *session) bool { return !s.NamesExtensions }, say.T("--header names the extensions of every call", "--header 已为每次调用指定了扩展"))),
		run: func(s *session) {
			s.call(request{method: model.SendMessage, params: object(s.message()), withoutExtensions: true, due: model.ExtensionRequired})
		},
	},
}

// dueSinceLatest is for a refusal whose error 0.3 leaves open. Where InvalidParams is due, any error will do.
func (s *session) dueSinceLatest(due *model.Failure) *model.Failure {
	if s.isOutdated() {
		return model.InvalidParams
	}
	return due
}
