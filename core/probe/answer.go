package probe

import (
	"cmp"
	"path"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// answer is what the probe needs of a reply to go on. It is read leniently, in any binding and
// version, since its faults are for the rules to find.
type answer struct {
	served    bool
	errorCode string
	// result is the last document, without its envelope.
	result          tree.Value
	taskID, context string
	state           lifecycle.State
	history         int
	// task is the probe's own task that the answer is about, or nil.
	task *task
}

func readReply(reply Reply) answer {
	var all answer
	for _, document := range reply.Documents {
		one := readAnswer(document)
		all.served, all.errorCode, all.result = all.served || one.served, one.errorCode, one.result
		all.taskID, all.context = cmp.Or(all.taskID, one.taskID), cmp.Or(all.context, one.context)
		all.state, all.history = cmp.Or(one.state, all.state), max(all.history, one.history)
	}
	all.served = all.served && reply.Status/100 == 2
	return all
}

func readAnswer(document []byte) answer {
	v := tree.Read(string(document))
	if failure := v.Get("error"); failure.IsSet() || !v.Exists() {
		return answer{errorCode: failure.Get("code").Raw()}
	}
	result := cmp.Or(v.Get("result"), v)
	content := cmp.Or(result.Find("task"), result.Find("statusUpdate"), result.Find("artifactUpdate"), result.Find("message"), result)
	got := answer{served: true, result: result, taskID: content.Find("taskId").Str(), context: content.Find("contextId").Str(), history: content.Find("history").Len()}
	if written := content.Find("status").Find("state").Str(); written != "" {
		name, _ := model.TaskState.Meant(written)
		got.state = max(lifecycle.Named(name), lifecycle.Unspecified)
		got.taskID = cmp.Or(got.taskID, content.Find("id").Str())
	}
	return got
}

// configID returns the id of the push configuration that the answer is.
func (a answer) configID() string {
	if name := a.result.Get("name").Str(); name != "" {
		return path.Base(name)
	}
	return cmp.Or(a.result.Find("pushNotificationConfig"), a.result).Get("id").Str()
}
