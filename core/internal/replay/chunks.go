package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func chunked(flags ...string) *rule.Example {
	events := []string{rule.Opened}
	for _, flag := range flags {
		events = append(events, `{"artifactUpdate": {"taskId": "T-1", "contextId": "C-1", "artifact": {"artifactId": "A-1", "parts": [{"text": "Hi"}]}`+flag+`}}`)
	}
	return rule.Events(append(events, rule.Status("COMPLETED"))...)
}

const appendFlag, lastFlag = `, "append": true`, `, "lastChunk": true`

var _ = rule.Declare(rule.Rule{
	ID: "append-to-nothing", Severity: rule.Warning, Spec: "4.2.2",
	Title: say.T("Chunk appended to no artifact", "追加的产物不存在"),
	Why:   say.T("Clients may drop a chunk for an artifact that they do not have. The first chunk goes without append, and all share one artifactId.", "客户端可能丢弃没有对应产物的分块。第一块不应带 append，且所有分块使用同一个 artifactId。"),
	Bad:   chunked(appendFlag), Good: chunked("", appendFlag),
	Run: rule.On{when(appending, onChunk(func(p Pass) {
		// Loose events without their task may be the middle of a run.
		if !p.inStream() && len(p.task.Events) == 0 || p.doc.Abridged {
			return
		}
		if p.task.held(p.event.id) == nil && p.artifact.Kind() == tree.Object {
			appends := p.doc.Content.Find("append")
			p.At(appends, say.T("This appends to the artifact %s, which was never sent. Send its first chunk without append.",
				"此事件追加到产物 %s，但该产物从未发送过。第一块请不要带 append。"), say.Quote(p.event.id)).
				UnsafeFix(rule.Write.With("false"), appends.Replace("false"))
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "append-after-last-chunk", Severity: rule.Warning, Spec: "4.2.2",
	Title: say.T("Chunk after the last chunk", "最后一块之后仍有分块"),
	Why:   say.T("A client may hand an artifact on once it has the last chunk, and never see what follows.", "客户端收到最后一块后可能立即交付产物，之后的内容就看不到了。"),
	Bad:   chunked(lastFlag, appendFlag), Good: chunked("", appendFlag+lastFlag),
	Run: rule.On{when(appending, onChunk(func(p Pass) {
		if known := p.task.held(p.event.id); known != nil && known.closedBy != nil {
			p.At(p.doc.Content.Find("append"), say.T("The artifact %s has had its last chunk. Set lastChunk only on the final one.",
				"产物 %s 的最后一块已经发送。请只在真正的最后一块上设置 lastChunk。"), say.Quote(p.event.id)).
				See(known.closedBy.Span, say.T("The last chunk", "最后一块"))
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "chunks-overwritten", Severity: rule.Warning, Spec: "4.2.2", Fault: rule.Agent,
	Title: say.T("Chunks that replace each other", "分块互相覆盖"),
	Why:   say.T("A chunk without append replaces its artifact. The client ends up with the last chunk alone, though each was delivered.", "不带 append 的分块会替换整个产物。虽然每一块都已送达，客户端最终只剩下最后一块。"),
	Bad:   chunked("", lastFlag), Good: chunked("", appendFlag+lastFlag),
	Run: rule.On{when(closing, onChunk(func(p Pass) {
		e := p.event
		if e.appends || p.task.heldParts(e.id) == nil {
			return
		}
		lost := p.task.artifact(e.id).replacedWith(e, p.parts)
		if lost == 0 {
			return
		}
		p.At(p.doc.Content.Find("lastChunk"), say.T(`%d of %d chunks of the artifact %s were overwritten, so the client holds only this one. Set "append": true on every chunk but the first.`,
			`产物 %[3]s 的 %[2]d 个分块中有 %[1]d 个被覆盖，客户端只剩下这一块。除第一块外，每一块都请设置 "append": true。`), lost, lost+1, say.Quote(e.id))
		if p.IsOn() {
			p.task.overwritten, p.task.chunks = p.task.overwritten+lost, p.task.chunks+lost+1
		}
	}))},
})
