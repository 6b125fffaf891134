package replay

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var answeredTask = rule.Vary(rule.FinishedTask, `"status"`, `"artifacts": [{"artifactId": "A-1", "parts": [{"text": "Hi"}]}], "status"`).Text

func storedAs(task string) *rule.Example {
	return traffic.Probed(
		[3]string{`{"check": "send-message"}`, rule.ValidRequest, rule.Result(`{"task": ` + answeredTask + `}`)},
		[3]string{`{"check": "get-task"}`, rule.Call("GetTask", `{"id": "T-1"}`), rule.Result(task)})
}

// Only a probe's capture is sure to hold all that the agent said of a task, and nothing of other clients.
var _ = rule.Declare(rule.Rule{
	ID: "stored-task-differs", Severity: rule.Error, Spec: "3.1.3", Fault: rule.Agent,
	Title: say.T("GetTask disagrees with what the probe was sent", "GetTask 与探测先前收到的内容不一致"),
	Why: say.T("A task that has stopped is the same however a client learns of it. Otherwise a client that polls gets another result than one that waits or streams.",
		"任务停止后，无论客户端以何种方式获取，内容都应相同。否则轮询的客户端与等待或使用事件流的客户端会得到不同的结果。"),
	Bad: storedAs(rule.Vary(answeredTask, "Hi", "Ho").Text), Good: storedAs(answeredTask),
	Run: rule.On{when(ofKnownTask, onState(onArrival, reportStoredDifference))},
})

func reportStoredDifference(p Pass) {
	exchange, task, stored := p.from.exchange, p.task, p.doc.Content
	if exchange == nil || exchange.Trial() == nil || !exchange.Calls(model.GetTask) || p.event.Kind != Snapshot {
		return
	}
	switch {
	case task.State == lifecycle.InputRequired && p.event.State.Running():
		p.seeState(p.At(p.doc.StateValue(), say.T("The task asked for input and has had none, yet GetTask gives it as %s. Store each status that is sent.",
			"任务请求了输入且尚未收到，GetTask 却返回 %s。请保存发出的每个状态。"), p.event.State.Short()))
	// A finished task in another state has a finding of its own, and chunks may be under way while a task is canceled.
	case task.State.Terminal() && task.State == p.event.State && task.State != lifecycle.Canceled:
		sent := tree.Read(Fold(task.Task, task.Events).JSON())
		id := firstDifference(sent, tree.Read(upgraded(stored.Raw(), model.Task, p.event.protocol)))
		if id != "" {
			p.seeState(p.Whole(stored, say.T("The artifact %s is not the same here as in what the agent sent before. Store what is sent, and send all that is stored.",
				"产物 %s 在这里与智能体先前发送的不一致。请保存发出的内容，并发送保存的全部内容。"), say.Quote(id)))
		}
	}
}

// firstDifference returns the id of an artifact that two tasks do not share, or "".
func firstDifference(one, other tree.Value) string {
	for _, pair := range [][2]tree.Value{{one, other}, {other, one}} {
		known := map[string]gist{}
		for artifact := range pair[0].Get("artifacts").Items() {
			known[artifact.Get("artifactId").Str()] = gistOf(artifact)
		}
		for artifact := range pair[1].Get("artifacts").Items() {
			if id := artifact.Get("artifactId").Str(); known[id] != gistOf(artifact) {
				return id
			}
		}
	}
	return ""
}

// gist is what stays of an artifact when an agent joins its chunks of text.
type gist struct {
	text       string
	otherParts int
}

func gistOf(artifact tree.Value) (g gist) {
	var joined strings.Builder
	for part := range artifact.Get("parts").Items() {
		joined.WriteString(part.Get("text").Str())
		if !part.Get("text").Exists() {
			g.otherParts++
		}
	}
	g.text = joined.String()
	return g
}
