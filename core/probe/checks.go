package probe

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// check is one demand on an agent.
type check struct {
	id, spec string
	title    say.Text
	// needs say why the check cannot apply, if that is so.
	needs []need
	// strictOn names warnings that fail the check. Each stands for the very thing that the check demands.
	strictOn []string
	run      func(*session)
}

var cardCheck = &check{id: "card", spec: "8.2", title: say.T("The card is served, and valid", "名片可以获取且合法")}

// checks is in the order in which they run: later ones use the tasks of earlier ones, and what
// could leave a task behind comes before the canceling.
var checks = slices.Concat(credentialChecks, messageChecks, listChecks, pushChecks, capabilityChecks, faultyRequestChecks, unknownTaskChecks, endingChecks)

// Description is a check as the manual lists it.
type Description struct{ ID, Spec, Title string }

// Checks describes every check, in the order in which they run.
func Checks(lang core.Lang) []Description {
	var all []Description
	for _, c := range append([]*check{cardCheck}, checks...) {
		all = append(all, Description{c.id, c.spec, c.title.In(lang)})
	}
	return all
}

// need returns the reason for skipping a check, or the empty text if what it needs is there.
type need func(*session) say.Text

func needs(all ...need) []need { return all }

func skipUnless(holds func(*session) bool, reason say.Text) need {
	return func(s *session) say.Text {
		if holds(s) {
			return say.Text{}
		}
		return reason
	}
}

func aTaskThat(fits func(*task) bool, reason say.Text) need {
	return skipUnless(func(s *session) bool { return s.find(fits) != nil }, reason)
}

// capability is one that a card may declare.
type capability struct {
	name     string
	declared func(core.Agent) bool
}

var (
	streaming    = capability{"streaming", func(a core.Agent) bool { return a.Streaming }}
	push         = capability{"pushNotifications", func(a core.Agent) bool { return a.PushNotifications }}
	extendedCard = capability{"extendedAgentCard", func(a core.Agent) bool { return a.ExtendedCard }}
)

func offered(c capability) need {
	return skipUnless(func(s *session) bool { return c.declared(s.agent) }, say.T("the card does not offer %s", "名片未提供 %s").With(c.name))
}

func notOffered(c capability) need {
	return skipUnless(func(s *session) bool { return !c.declared(s.agent) }, say.T("the card offers %s", "名片提供了 %s").With(c.name))
}

var (
	// An agent that refuses every message would pass each check that wants one refused.
	servesMessages = skipUnless(func(s *session) bool { return s.first.served }, say.T("the first message was not served", "第一条消息没有得到处理"))
	latestVersion  = skipUnless(func(s *session) bool { return !s.isOutdated() }, say.T("A2A 0.3 does not demand this", "A2A 0.3 没有此项要求"))
	jsonRPC        = skipUnless(func(s *session) bool { return s.to.Binding == core.JSONRPC }, say.T("only JSON-RPC has this", "只有 JSON-RPC 有此项"))
	jsonBodies     = skipUnless(func(s *session) bool { return s.to.Binding != core.GRPC }, say.T("over gRPC, the library decodes each request", "gRPC 的请求由库来解码"))

	aTask            = aTaskThat(anyTask, say.T("the agent made no task", "智能体没有创建任务"))
	anUnfinishedTask = aTaskThat(unfinished, sayAllFinished)
	aFinishedTask    = aTaskThat(finished, say.T("no task finished", "没有任务结束"))
	aContext         = skipUnless(func(s *session) bool { return s.first.context != "" }, say.T("the agent named no context", "智能体没有给出上下文"))
)

var sayAllFinished = say.T("every task had finished already; --message can ask for a longer one", "所有任务都已结束；可用 --message 发起耗时更长的任务")
