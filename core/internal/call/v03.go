package call

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// A2A 0.3 has two shapes: JSON-RPC follows its JSON Schema, and HTTP+JSON follows its a2a.proto.

func schemaParams(method *model.Method, params tree.Value, _ string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		switch method {
		case model.SendMessage, model.SendStreamingMessage:
			sendRequest(w, params, schemaMessage, "pushNotificationConfig")
		case model.CreatePushConfig:
			copyOnly(w, params, map[string]string{"taskId": "taskId"})
			object("pushNotificationConfig", webhook)(w, params)
		case model.GetPushConfig, model.DeletePushConfig, model.ListPushConfigs:
			copyMembers(w, params, changes{"taskId": renamed("id"), "id": renamed("pushNotificationConfigId")})
		default:
			copyMembers(w, params, changes{})
		}
	})
}

func protoParams(method *model.Method, params tree.Value, _ string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		switch method {
		case model.SendMessage, model.SendStreamingMessage:
			sendRequest(w, params, protoMessage, "pushNotification")
		case model.CreatePushConfig:
			task, id := "tasks/"+params.Get("taskId").Str(), params.Get("id").Str()
			w.Name("parent").String(task)
			w.Name("configId").String(id)
			w.Name("config").Object(func() {
				w.Name("name").String(task + "/pushNotificationConfigs/" + id)
				object("pushNotificationConfig", webhook)(w, params)
			})
		default:
			copyMembers(w, params, changes{"id": dropped})
		}
	})
}

func sendRequest(w *jsonout.Writer, params tree.Value, message change, webhookName string) {
	copyMembers(w, params, changes{"message": object("message", message), "configuration": dropped})
	// The SDKs differ on whether a call blocks by default, so it is always said.
	configuration := func(w *jsonout.Writer, given tree.Value) {
		w.Name("blocking").Bool(!given.Get("returnImmediately").IsTrue())
		copyMembers(w, given, changes{"returnImmediately": dropped, "taskPushNotificationConfig": object(webhookName, webhook)})
	}
	object("configuration", configuration)(w, params.Get("configuration"))
}

func webhook(w *jsonout.Writer, config tree.Value) {
	schemes := func(w *jsonout.Writer, scheme tree.Value) { w.Name("schemes").Strings([]string{scheme.Str()}) }
	authentication := func(w *jsonout.Writer, given tree.Value) { copyMembers(w, given, changes{"scheme": schemes}) }
	copyMembers(w, config, changes{"taskId": dropped, "authentication": object("authentication", authentication)})
}

func schemaMessage(w *jsonout.Writer, message tree.Value) {
	role := func(w *jsonout.Writer, role tree.Value) {
		w.Name("role").String(strings.ToLower(strings.TrimPrefix(role.Str(), "ROLE_")))
	}
	w.Name("kind").String("message")
	copyMembers(w, message, changes{"role": role, "parts": objects("parts", schemaPart)})
}

func protoMessage(w *jsonout.Writer, message tree.Value) {
	copyMembers(w, message, changes{"parts": objects("content", protoPart), "referenceTaskIds": dropped})
}

func schemaPart(w *jsonout.Writer, part tree.Value) {
	switch {
	case isFile(part):
		w.Name("kind").String("file")
		w.Name("file").Object(func() {
			copyOnly(w, part, map[string]string{"raw": "bytes", "url": "uri", "filename": "name", "mediaType": "mimeType"})
		})
	case part.Get("data").Exists():
		w.Name("kind").String("data")
	case part.Get("text").Exists():
		w.Name("kind").String("text")
	}
	copyMembers(w, part, changes{"raw": dropped, "url": dropped, "filename": dropped, "mediaType": dropped})
}

func protoPart(w *jsonout.Writer, part tree.Value) {
	if isFile(part) {
		w.Name("file").Object(func() {
			copyOnly(w, part, map[string]string{"raw": "fileWithBytes", "url": "fileWithUri", "mediaType": "mimeType"})
		})
	}
	data := func(w *jsonout.Writer, data tree.Value) {
		w.Name("data").Object(func() { w.Name("data").Raw(data.Raw()) })
	}
	copyMembers(w, part, changes{"data": data, "raw": dropped, "url": dropped, "filename": dropped, "mediaType": dropped, "metadata": dropped})
}

func isFile(part tree.Value) bool { return part.Get("raw").Exists() || part.Get("url").Exists() }
