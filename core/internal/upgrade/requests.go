package upgrade

import (
	"cmp"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	oneScheme = say.T(
		"A 1.0 webhook has one authentication scheme. Of %s, only the first was kept.",
		"1.0 的 Webhook 只能有一种认证方案。%s 中只保留了第一项。")
	needsConfigID = say.T(
		"In 1.0 this request needs the \"id\" of the push notification configuration. Add it.",
		"在 1.0 中，此请求必须带有推送通知配置的“id”，请补上。")
	dataWrapped = say.T(
		"In 1.0 an error's \"data\" is a list of typed details, so the old value is now the \"value\" of the first.",
		"在 1.0 中，错误的“data”是带类型的详情列表，因此原来的值现在是第一项的“value”。")
)

func (u *upgrader) methodName(v tree.Value, method *model.Method) {
	if method != nil && method.In(model.V03) != nil && v.Str() == method.In(model.V03).Name {
		u.edit(v.SetString(method.Canonical.Name))
	}
}

// negate turns the value of blocking into that of returnImmediately.
func (u *upgrader) negate(v tree.Value) {
	if blocking, err := strconv.ParseBool(cmp.Or(v.Str(), v.Raw())); err == nil {
		u.edit(v.Replace(strconv.FormatBool(!blocking)))
	}
}

func (u *upgrader) firstScheme(v tree.Value) {
	switch {
	case v.Kind() != tree.Array:
	case v.IsEmpty():
		u.edit(v.SetString(""))
	default:
		u.edit(v.Unwrap(v.First())...)
		if v.Len() > 1 {
			u.lose(oneScheme.With(say.Clip(v.Raw())))
		}
	}
}

func (u *upgrader) pushConfig(v tree.Value) {
	webhook := v.Find("pushNotificationConfig")
	if webhook.Kind() != tree.Object {
		u.object(v, model.OldWebhook)
		return
	}
	own := u.open(v, model.OldPushConfig)
	lifted := u.open(webhook, model.OldWebhook).into(v, keepAll)
	lifted.outer["taskId"] = v.Find("taskId").Exists()
	u.filter(v, func(name string, member tree.Value) bool {
		if member == webhook {
			return u.flatten(webhook, lifted.member)
		}
		return own.member(name, member)
	})
}

// configRequest upgrades a request in which id meant the task, and now means the configuration.
func (u *upgrader) configRequest(v tree.Value, m *model.Message) {
	f := u.open(v, m)
	task, config := v.Get("id"), v.Find("pushNotificationConfigId")
	if v.Find("taskId").Exists() {
		task = tree.Value{}
	}
	if task.Exists() && !config.IsSet() {
		u.note(needsConfigID)
	}
	u.filter(v, func(name string, member tree.Value) bool {
		if member == config && config.IsSet() && task.Exists() {
			u.edit(member.Rename("id"))
			return true
		}
		return name == "id" && !task.Exists() || f.member(name, member)
	})
}

// errorData makes free-form data a list of one detail, as ProtoJSON writes a packed Value.
func (u *upgrader) errorData(failure tree.Value) {
	data := failure.Get("data")
	switch {
	case !data.Exists() || data.Kind() == tree.Array && (data.IsEmpty() || data.First().Get("@type").Exists()):
	case !data.IsSet():
		u.edit(data.Remove())
	case data.Get("@type").Exists():
		u.edit(data.Surround("[", "]")...)
	default:
		colon := failure.Colon()
		u.edit(data.Surround(`[{"@type"`+colon+`"type.googleapis.com/google.protobuf.Value",`+colon[1:]+`"value"`+colon, "}]")...)
		u.note(dataWrapped)
	}
}
