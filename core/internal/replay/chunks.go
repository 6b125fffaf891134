package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func chunked(flags ...string) rule.Example {
	events := []string{rule.Opened}
	for _, flag := range flags {
		events = append(events, `{"artifactUpdate": {"taskId": "T-1", "contextId": "C-1", "artifact": {"artifactId": "A-1", "parts": [{"text": "Hi"}]}`+flag+`}}`)
	}
	return rule.Events(append(events, rule.Status("COMPLETED"))...)
}

const appendFlag, lastFlag = `, "append": true`, `, "lastChunk": true`

var appendToNothing = rule.Declare(rule.Rule{
	ID: "append-to-nothing", Severity: rule.Warning, Spec: "4.2.2",
	Title: say.T("Chunk appended to no artifact", "追加的产物不存在"),
	Why:   say.T("Clients may drop a chunk for an artifact that they do not have. The first chunk goes without append, and all share one artifactId.", "客户端可能丢弃没有对应产物的分块。第一块不应带 append，且所有分块使用同一个 artifactId。"),
	Bad:   chunked(appendFlag), Good: chunked("", appendFlag),
})

var appendAfterLast = rule.Declare(rule.Rule{
	ID: "append-after-last-chunk", Severity: rule.Warning, Spec: "4.2.2",
	Title: say.T("Chunk after the last chunk", "最后一块之后仍有分块"),
	Why:   say.T("A client may hand an artifact on once it has the last chunk, and never see what follows.", "客户端收到最后一块后可能立即交付产物，之后的内容就看不到了。"),
	Bad:   chunked(lastFlag, appendFlag), Good: chunked("", appendFlag+lastFlag),
})

// artifact is what is known of one while its chunks come in.
type artifact struct {
	closedBy *Event
	latest   *utterance
}

func (r *Run) chunk(p *Progress, e *Event, v tree.Value) {
	body, appends := v.Find("artifact"), v.Find("append")
	if body.Kind() != tree.Object {
		return
	}
	e.body, e.id, e.appends, e.last = body.Raw(), body.Find("artifactId").Str(), appends.IsTrue(), v.Find("lastChunk").IsTrue()
	e.added = inside(body.Find("parts"))
	p.readSnapshot()
	known := p.artifacts[e.id]
	switch {
	case known == nil:
		// Loose events without their task may be the middle of a run.
		if known = (&artifact{}); e.appends && (r.stream.number > 0 || p.stateAt != nil || len(p.Events) > 1) {
			r.Pass.For(appendToNothing).At(appends, say.T("This appends to the artifact %s, which was never sent. Send its first chunk without append.",
				"此事件追加到产物 %s，但该产物从未发送过。第一块请不要带 append。"), say.Quote(e.id)).
				UnsafeFix(rule.Write.With("false"), appends.Replace("false"))
		}
		p.artifacts[e.id] = known
	case e.appends && known.closedBy != nil:
		r.Pass.For(appendAfterLast).At(appends, say.T("The artifact %s has had its last chunk. Set lastChunk only on the final one.",
			"产物 %s 的最后一块已经发送。请只在真正的最后一块上设置 lastChunk。"), say.Quote(e.id)).
			See(known.closedBy.Span, say.T("The last chunk", "最后一块"))
	}
	if known.closedBy = nil; e.last {
		known.closedBy = e
	}
}

// inside returns the items of an array as they are written, without its brackets.
func inside(array tree.Value) string {
	if array.Kind() != tree.Array || array.IsEmpty() {
		return ""
	}
	raw := array.Raw()
	return raw[text.SkipSpace(raw, 1):text.SkipSpaceBack(raw, len(raw)-1)]
}
