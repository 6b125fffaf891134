package traffic

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "mode-not-offered", Severity: rule.Warning, Spec: "3.1.1",
	Title: say.T("Media type that the card does not list", "名片未列出的媒体类型"),
	Why:   say.T("An agent may answer ContentTypeNotSupportedError for a type that neither its defaults nor a skill lists.", "默认模式和各技能都未列出的类型，智能体可能以 ContentTypeNotSupportedError 拒绝。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"raw": "aGk=", "mediaType": "image/png"`).Against(rule.ValidCard),
	Good:  rule.Show(rule.ValidMessage).Against(rule.ValidCard),
	Run: rule.On{when(withCard|ofMessage, onRequest(func(p Pass, e *Exchange, doc *Document) {
		for part := range identify.Parts(doc.Content).Items() {
			if place, mediaType := unlistedType(part, e.card.inputs); mediaType != "" {
				p.At(place, say.T("This part is %s, but the card takes only %s.", "此内容块是 %s，而名片只接受 %s。"), say.Clip(mediaType), few(e.card.inputs))
			}
		}
		accepted := doc.Payload.Find("configuration").Find("acceptedOutputModes")
		if !accepted.IsEmpty() && !slices.ContainsFunc(model.ModesOf(accepted), e.card.outputs.Has) {
			p.At(accepted, say.T("The client accepts nothing that the agent gives, which is %s.", "客户端不接受智能体能输出的任何类型：%s。"), few(e.card.outputs))
		}
	}))},
})

var pdfResult = rule.Vary(rule.FinishedTask, `"status"`, `"artifacts": [{"artifactId": "A-1", "parts": [{"raw": "aGk=", "mediaType": "application/pdf"}]}], "status"`)

var _ = rule.Declare(rule.Rule{
	ID: "output-not-offered", Severity: rule.Warning, Spec: "4.4.1", Fault: rule.Agent,
	Title: say.T("Output of a type that was not agreed", "输出的类型未经约定"),
	Why:   say.T("A client prepares for the output modes on the card, and may narrow them with acceptedOutputModes. It may drop a part of any other type.", "客户端按名片的输出模式做准备，还可以用 acceptedOutputModes 缩小范围。其他类型的内容块可能被它丢弃。"),
	Bad:   pdfResult.Against(rule.ValidCard), Good: pdfResult.Against(rule.Vary(rule.ValidCard, `OutputModes": [`, `OutputModes": ["application/pdf", `).Text),
	Run: rule.On{when(withModes, onResult(func(p Pass, e *Exchange, doc *Document) {
		switch doc.ContentType {
		case model.AMessage:
			reportOutput(p, e, doc.Content)
		case model.ArtifactUpdate:
			reportOutput(p, e, doc.Content.Find("artifact"))
		case model.Task:
			for artifact := range doc.Content.Find("artifacts").Items() {
				reportOutput(p, e, artifact)
			}
		}
	}))},
})

// reportOutput reports once in an exchange, since every chunk of a stream has the same type.
func reportOutput(p Pass, e *Exchange, holder tree.Value) {
	var offered model.Modes
	if e.card != nil {
		offered = e.card.outputs
	}
	for part := range identify.Parts(holder).Items() {
		if place, mediaType := unlistedType(part, offered); mediaType != "" && p.firstTime(&e.reported) {
			p.At(place, say.T("This part is %s, but the card promises only %s. Add the type to the card's output modes, or send one of those.",
				"此内容块是 %s，而名片只声明了 %s。请把该类型加入名片的输出模式，或改用已声明的类型。"), say.Clip(mediaType), few(offered))
		}
		if place, mediaType := unlistedType(part, e.Asked.OutputModes); mediaType != "" && p.firstTime(&e.reported) {
			p.At(place, say.T("This part is %s, but the client accepts only %s.", "此内容块是 %s，而客户端只接受 %s。"), say.Clip(mediaType), few(e.Asked.OutputModes)).Section("3.2.2")
		}
	}
}

// unlistedType returns a part's stated or implied media type, and the value that says so, unless
// the modes have it. Text that states no type may be of any text type.
func unlistedType(part tree.Value, modes model.Modes) (tree.Value, string) {
	stated := cmp.Or(part.Find("mediaType"), part.Get("file").Get("mimeType"))
	switch {
	case stated.Str() != "":
		if !modes.Has(stated.Str()) {
			return stated, stated.Str()
		}
	case part.Get("text").Exists():
		if !modes.Has("text/*") {
			return part, "text/plain"
		}
	case part.Get("data").Exists() && !modes.Has(plainJSON):
		return part, plainJSON
	}
	return part, ""
}
