package upgrade

import (
	"encoding/base64"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// The upgrade of 0.3's form for HTTP+JSON and gRPC, where it differs from that of the schema's.

var (
	encodedTwice = say.T(
		"A file's bytes look like base64 of base64, as the Python SDK sends them in 0.3. They were kept; in 1.0, encode them once.",
		"有一个文件的字节看起来经过了两次 base64 编码，这是 Python SDK 在 0.3 中的做法。内容已保留；在 1.0 中只需编码一次。")
	noHistoryLimit = say.T(
		"\"historyLength\": 0 was removed: it set no limit in 0.3, but asks for no history in 1.0.",
		"已删除“historyLength”: 0：它在 0.3 中表示不限制，在 1.0 中却表示不要历史。")
	plainErrorKept = say.T(
		"An error body was left as it is. In 1.0 it is {\"error\": {\"code\": the HTTP status, \"message\", \"details\"}}.",
		"有一个错误报文体保持原样。在 1.0 中它应为 {\"error\": {\"code\": HTTP 状态码, \"message\", \"details\"}}。")
)

func (u *upgrader) protoObject(v tree.Value, m *model.Message) {
	switch {
	case m == model.ProtoPart:
		u.protoPart(v)
	case m == model.ProtoPushConfig:
		u.protoPushConfig(v)
	case m == model.ProtoSendConfiguration && !v.Get("blocking").IsSet() && !v.Find("returnImmediately").Exists():
		// Protobuf leaves false out, so this request did not wait.
		u.filter(v, u.open(v, m).member, layoutOf(v).member("returnImmediately", "true"))
	case m.Canonical != nil && strings.HasSuffix(m.Name, "Request") && m.Canonical != model.SendMessageRequest:
		u.protoRequest(v, m)
	default:
		u.filter(v, u.open(v, m).member)
	}
}

func (u *upgrader) protoPart(v tree.Value) {
	file, data := v.Get("file"), v.Get("data")
	if looksEncodedTwice(file.Find("fileWithBytes").Str()) {
		u.note(encodedTwice)
	}
	unboxed := false
	if inner := data.Get("data"); inner.Exists() && data.Len() == 1 {
		content := u.boxed(inner, v.Get("metadata"))
		unboxed = content != inner
		u.lift(data, content)
	}
	u.filter(v, func(_ string, member tree.Value) bool {
		switch {
		case member == file && file.Kind() == tree.Object:
			return u.flatten(file, u.open(file, model.ProtoFile).into(v, keepAll).member)
		case unboxed && member == v.Get("metadata"):
			return u.dropBoxFlag(member)
		}
		return member.IsSet()
	})
}

// For the Python SDK, see ToProto.file in a2a/compat/v0_3/proto_utils.py.
func looksEncodedTwice(encoded string) bool {
	const sample = 256
	once, err := base64.StdEncoding.DecodeString(encoded[:min(len(encoded), sample)])
	if err != nil || len(once) == 0 {
		return false
	}
	_, err = base64.StdEncoding.DecodeString(string(once))
	return err == nil
}

// idsIn reads a path such as tasks/T-1/pushNotificationConfigs/P-1.
func idsIn(resource tree.Value) (taskID, configID string) {
	rest, isPath := strings.CutPrefix(resource.Str(), "tasks/")
	if !isPath {
		return "", ""
	}
	taskID, configID, _ = strings.Cut(rest, "/pushNotificationConfigs")
	return taskID, strings.TrimPrefix(configID, "/")
}

// replaceWithIDs puts members in the place of a path. It leaves out those without a value.
func (u *upgrader) replaceWithIDs(object, path tree.Value, taskName, taskID, configID string) {
	l := layoutOf(object)
	members := l.member(taskName, jsonout.Quote(taskID))
	if configID != "" {
		members += l.comma() + l.member("id", jsonout.Quote(configID))
	}
	u.edit(text.Replace(extent(path), members))
}

// protoRequest upgrades a request that names its task by a path.
func (u *upgrader) protoRequest(v tree.Value, m *model.Message) {
	f := u.open(v, m)
	taskName := "taskId"
	if m.Canonical.Index(taskName) < 0 {
		taskName = "id"
	}
	named := v.Find("taskId").Exists() || v.Get("id").Exists()
	u.filter(v, func(name string, member tree.Value) bool {
		taskID, configID := idsIn(member)
		if named || taskID == "" || name != "name" && name != "parent" {
			return f.member(name, member)
		}
		if taskName == "id" {
			configID = ""
		}
		u.replaceWithIDs(v, member, taskName, taskID, configID)
		named = true
		return true
	})
}

// protoPushConfig makes one flat object of a configuration, or of the request that creates one.
func (u *upgrader) protoPushConfig(v tree.Value) {
	resource := v
	if v.Get("config").Exists() {
		resource = v.Get("config")
	}
	webhook := resource.Find("pushNotificationConfig")
	if webhook.Kind() != tree.Object {
		return
	}
	taskID, configID := idsIn(resource.Get("name"))
	if parent, _ := idsIn(v.Get("parent")); parent != "" {
		taskID = parent
	}
	if given := v.Find("configId").Str(); given != "" {
		configID = given
	}
	for _, wrapper := range []tree.Value{v, resource} {
		for name, member := range wrapper.Members() {
			if model.ProtoPushConfig.Declared(name) == nil {
				u.lose(wrapperMemberGone.With(say.Quote(name), say.Clip(member.Raw())))
			}
		}
	}
	var added []string
	l := layoutOf(webhook)
	if configID != "" && !webhook.Get("id").Exists() {
		added = append(added, l.member("id", jsonout.Quote(configID)))
	}
	if taskID != "" && !webhook.Find("taskId").Exists() {
		added = append(added, l.member("taskId", jsonout.Quote(taskID)))
	}
	since := len(u.Edits)
	u.filter(webhook, u.open(webhook, model.ProtoWebhook).member, added...)
	u.outdent(v, webhook, since)
	u.edit(v.Unwrap(webhook)...)
}

var wrapperMemberGone = say.T(
	"%s: %s was removed with the object around a push notification configuration, which 1.0 does not have.",
	"已删除 %s: %s，因为它所在的外层对象在 1.0 的推送通知配置中不存在。")
