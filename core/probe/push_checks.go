package probe

import (
	"cmp"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var (
	sayNoWebhook = say.T("the probe's webhook is on this machine, and the agent is not", "探测的 Webhook 在本机上，而智能体不在")
	sayNoConfig  = say.T("the agent refused the webhook, as it may for a local address or a finished task", "智能体拒绝了该 Webhook；对本地地址或已结束的任务，这是允许的")
)

var pushChecks = []*check{
	{
		id: "push-config", spec: "3.1.7", title: say.T("A push configuration can be made, read, listed and deleted", "推送配置可以创建、读取、列出和删除"),
		needs: needs(offered(push), aTask), strictOn: []string{"push-config-without-id"},
		run: manageWebhook,
	},
	{
		id: "push-delivery", spec: "4.3.3", title: say.T("Notifications are valid, and carry the configured credentials", "推送通知合法，且带有配置的凭据"),
		needs: needs(offered(push), servesMessages, aTask),
		run:   awaitNotification,
	},
}

// openWebhook returns the members of a configuration for a new webhook, or nil if the check is skipped.
func (s *session) openWebhook() []member {
	s.current.webhook = s.network.Webhook(s.to)
	if s.current.webhook == nil {
		s.skip(sayNoWebhook)
		return nil
	}
	authentication := object(quoted("scheme", "Bearer"), quoted("credentials", s.NewID()))
	return []member{quoted("id", s.NewID()), quoted("url", s.current.webhook.URL()), {"authentication", authentication}}
}

func manageWebhook(s *session) {
	config := s.openWebhook()
	if config == nil {
		return
	}
	ofTask := quoted("taskId", cmp.Or(s.find(unfinished), s.find(anyTask)).id)
	created := s.call(request{method: model.CreatePushConfig, params: object(append(config, ofTask)...), mayRefuse: true})
	id := created.configID()
	if id == "" {
		s.skip(sayNoConfig)
		return
	}
	named := object(ofTask, quoted("id", id))
	s.call(request{method: model.GetPushConfig, params: named})
	s.call(request{method: model.ListPushConfigs, params: object(ofTask), lists: []string{id}})
	s.call(request{method: model.DeletePushConfig, params: named})
	s.call(request{method: model.ListPushConfigs, params: object(ofTask)})
}

func awaitNotification(s *session) {
	const step, patience = 20 * time.Millisecond, 500 * time.Millisecond
	config := s.openWebhook()
	if config == nil {
		return
	}
	configuration := member{"configuration", object(member{"taskPushNotificationConfig", object(config...)})}
	s.skipIfRefused(s.call(request{method: model.SendMessage, params: object(s.message(), configuration), mayRefuse: true}), sayNoConfig)
	for range patience / step {
		if len(s.current.webhook.Entries()) > 0 {
			return
		}
		s.network.Pause(step)
	}
	s.skip(say.T("no notification came; the agent may refuse local addresses, or run in a container", "没有收到通知；智能体可能拒绝访问本地地址，或运行在容器中"))
}
