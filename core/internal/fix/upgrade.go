package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

const versionHeader = "A2A-Version"

var (
	sendVersion = say.T(
		"Send the header \"A2A-Version: %s\" with upgraded requests: without it a server assumes 0.3.",
		"发送升级后的请求时请带上“A2A-Version: %s”头，否则服务端会按 0.3 处理。")
	notCarried = say.T(
		"A body that is in base64, in chunks or in mixed shell quotes was left as %s. Paste it alone to upgrade it.",
		"以 base64、分块传输或混合 shell 引号形式出现的报文体仍保持 %s。请单独粘贴后再升级。")
	changeRoute = say.T("The path %s is now %s. Change it by hand.", "路径 %s 现在是 %s。请手动修改。")
)

// Upgrade takes the documents of one text, and the requests around them, one version up.
type Upgrade struct {
	// Applied counts the documents and requests that change.
	Applied int
	// DeletesComments is set if a change deletes comments.
	DeletesComments bool
	// Withheld is set if a document was not upgraded because of where it is.
	Withheld bool

	step    upgrade.Step
	options upgrade.Options
	source  string
	outline *Outline
	note    func(say.Text)
	edits   []text.Edit
	stream  int
	// outcomes holds what became of each document, by where it begins.
	outcomes map[int]outcome
}

type outcome byte

const (
	// leftAlone stands for a document that is of another version, or could not be upgraded.
	leftAlone outcome = iota
	upgraded
	// upgradedCall stands for a request to an agent, which must say its version.
	upgradedCall
)

// NewUpgrade starts an upgrade. Hand it each document of the text, and then take its Text.
func NewUpgrade(step upgrade.Step, options upgrade.Options, source string, outline *Outline, note func(say.Text)) *Upgrade {
	return &Upgrade{step: step, options: options, source: source, outline: outline, note: note, outcomes: map[int]outcome{}}
}

// Visit upgrades a document if it is of the step's version.
func (u *Upgrade) Visit(doc *identify.Document) {
	opensStream := doc.Stream != u.stream && doc.Stream > 0
	u.stream = doc.Stream
	if doc.Version.Number() != u.step.From.Number() || doc.Type == nil {
		return
	}
	if u.outline.protects(text.Edit{Span: doc.Span}) {
		u.Withheld = true
		return
	}
	result := u.step.Document(doc, u.options)
	for i, edit := range result.Edits {
		inPaste, carried := doc.Value.Source().OriginEdit(edit)
		if !carried {
			u.note(notCarried.With(u.step.From.Number()))
			return
		}
		result.Edits[i] = inPaste
	}
	if opensStream {
		result.Notes = append(upgrade.OpeningNotes(doc), result.Notes...)
	}
	for _, note := range result.Notes {
		u.note(note)
	}
	u.add(result.Edits)
	if doc.FromClient {
		u.outcomes[doc.Span.From] = upgradedCall
	} else if doc.Pushed {
		u.outcomes[doc.Span.From] = upgraded
	}
}

func (u *Upgrade) add(edits []text.Edit) {
	if len(edits) == 0 {
		return
	}
	u.Applied++
	u.DeletesComments = u.DeletesComments || slices.ContainsFunc(edits, u.outline.deletesComment)
	if u.edits == nil {
		u.edits = edits
	} else {
		u.edits = append(u.edits, edits...)
	}
}

// Text upgrades the heads of the requests, and returns the whole upgraded text.
func (u *Upgrade) Text() string {
	for _, message := range u.outline.Messages {
		if message.IsRequest() {
			u.request(message)
		}
	}
	for _, outcome := range u.outcomes {
		if outcome == upgradedCall {
			u.askForHeader()
			break
		}
	}
	return text.Apply(u.source, text.All(u.source), u.edits)
}

// askForHeader names the latest version, since every further step follows.
func (u *Upgrade) askForHeader() { u.note(sendVersion.With(model.Numbers()[0])) }

// request upgrades a head that belongs to the step's version, and takes its documents out of outcomes.
func (u *Upgrade) request(m Message) {
	path, query, _ := strings.Cut(m.Target, "?")
	var oldRoute, newRoute string
	if u.step.Route != nil {
		oldRoute, newRoute = u.step.Route(path)
	}
	_, inQuery, _ := strings.Cut(query, versionHeader+"=")
	inQuery, _, _ = strings.Cut(inQuery, "&")
	asked := cmp.Or(m.Value(versionHeader), inQuery)

	isCall := asked == "" && oldRoute != "" || model.MinorVersion(asked) == u.step.From.Number()
	if len(m.Documents) > 0 {
		body := u.outcomes[m.Documents[0].From]
		if body == leftAlone {
			return
		}
		isCall = body == upgradedCall
	} else if !isCall {
		return
	}
	for _, document := range m.Documents {
		delete(u.outcomes, document.From)
	}

	edits := u.renamedHeaders(m.Head)
	if oldRoute != "" && isCall {
		edit := u.replaceLast(m.Span, oldRoute, newRoute)
		if edit == nil {
			u.note(changeRoute.With(say.Clip(oldRoute), say.Clip(newRoute)))
		}
		edits = append(edits, edit...)
	}
	if asked != u.step.To.Number() && (asked != "" || isCall) {
		edit := u.versionEdit(m.Head, asked)
		if edit == nil {
			u.askForHeader()
		}
		edits = append(edits, edit...)
	}
	u.add(edits)
}

// versionEdit returns no edit where the text gives no way to say the version.
func (u *Upgrade) versionEdit(head *split.Head, asked string) []text.Edit {
	header, now := head.Get(versionHeader), u.step.To.Number()
	switch {
	case strings.HasPrefix(asked, "$"):
		return nil
	case header != nil:
		return []text.Edit{text.Replace(header.Span, now)}
	case asked != "":
		return u.replaceLast(head.Span, versionHeader+"="+asked, versionHeader+"="+now)
	case head.NewHeader.Format != "":
		return []text.Edit{text.Insert(head.NewHeader.At, fmt.Sprintf(head.NewHeader.Format, versionHeader, now))}
	}
	return nil
}

func (u *Upgrade) renamedHeaders(head *split.Head) []text.Edit {
	// A header's name stands at most this far before its value, with the quotes and indent of a HAR file.
	const nameReach = 100
	var edits []text.Edit
	for _, header := range head.Headers {
		now := u.step.Headers[strings.ToLower(header.Name)]
		if now == "" || head.Get(now) != nil {
			continue
		}
		before := text.Span{From: max(0, header.Span.From-nameReach), To: header.Span.From}
		edits = append(edits, u.replaceLast(before, header.Name, now)...)
	}
	return slices.Compact(edits)
}

// replaceLast returns the edit that replaces the last old in a span, or none if it is not spelt so there.
func (u *Upgrade) replaceLast(within text.Span, old, now string) []text.Edit {
	at := strings.LastIndex(u.source[within.From:within.To], old)
	if at < 0 {
		return nil
	}
	from := within.From + at
	return []text.Edit{text.Replace(text.Span{From: from, To: from + len(old)}, now)}
}
