package check

import (
	"encoding/base64"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func filePart(raw string) *rule.Example {
	return rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"raw": "`+raw+`"`)
}

var unportableEncoding = rule.Declare(rule.Rule{
	ID: "unportable-encoding", Severity: rule.Warning, Spec: "5.6",
	Title: say.T("Encoding that some SDKs refuse", "部分 SDK 不接受的编码"),
	Why: say.T("ProtoJSON accepts a number in quotes, and base64 that is URL-safe or unpadded. The Go SDK does not, so write the plain form.",
		"ProtoJSON 接受带引号的数字，以及 URL 安全或无填充的 base64，但 Go SDK 不接受，因此请使用常规写法。"),
	Bad: filePart("aGk"), Good: filePart("aGk="),
	Run: rule.On{onMismatch(oddBase64, func(p Pass, m mismatch) {
		standard, ok := p.asStandardBase64(m.Value.Str())
		if !ok {
			return
		}
		message := say.T("This base64 is URL-safe or unpadded, which the Go SDK refuses. Write the standard form, with padding.",
			"这段 base64 是 URL 安全或无填充的形式，Go SDK 会拒绝。请使用带填充的标准形式。")
		if p.decodes(withoutLineBreaks.Replace(m.Value.Str())) {
			message = say.T("This base64 is broken over lines, which RFC 4648 does not allow and a strict decoder refuses. Write it on one line.",
				"这段 base64 被分成了多行，RFC 4648 不允许这样写，严格的解码器会拒绝。请写成一行。")
		}
		p.At(m.Value, message).Fix(say.T("Write standard base64", "改为标准 base64"), m.Value.SetString(standard))
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "invalid-base64", Severity: rule.Error, Spec: "4.1.6",
	Title: say.T("Not base64", "不是 base64"),
	Why:   say.T("A file's bytes travel as base64 and nothing else: no data: prefix, and no plain text.", "文件字节只能以 base64 传输：不能带 data: 前缀，也不能是纯文本。"),
	Bad:   filePart("hi!"), Good: filePart("aGkh"),
	Refusal: model.InvalidParams,
	Run: rule.On{onMismatch(oddBase64, func(p Pass, m mismatch) {
		v, content := m.Value, m.Value.Str()
		if _, ok := p.asStandardBase64(content); ok {
			return
		}
		if _, payload, found := strings.Cut(content, ";base64,"); found && p.decodes(payload) {
			p.At(v, say.T("This is a data: URL. Keep only the base64 after the comma, and give the media type in its own member.",
				"这是 data: URL。请只保留逗号之后的 base64，并把媒体类型写在单独的成员中。")).
				UnsafeFix(say.T("Remove the prefix", "去掉前缀"), v.SetString(payload))
			return
		}
		p.At(v, say.T("%s is not base64. Encode the bytes, or send text in a text part.", "%s 不是 base64。请对字节进行编码；纯文本请用 text 内容块发送。"), say.Quote(content))
	})},
})

var withoutLineBreaks = strings.NewReplacer("\r", "", "\n", "")

func (w *Walker) isStandardBase64(v tree.Value) bool {
	content := v.Str()
	// Only an escape can hold a line break, which the decoder would skip.
	unbroken := len(content) == len(v.Raw())-len(`""`) || !strings.ContainsAny(content, "\r\n")
	return unbroken && w.decodes(content)
}

// asStandardBase64 rewrites any of the variants that ProtoJSON reads.
func (w *Walker) asStandardBase64(content string) (standard string, ok bool) {
	standard = model.StandardBase64(content)
	return standard, w.decodes(standard) && strings.Count(content, "=") <= strings.Count(standard, "=")
}

// decodes tries a long string in pieces, so that its bytes are never held whole.
func (w *Walker) decodes(s string) bool {
	const piece = 16 << 10
	for {
		size := min(len(s), piece)
		var err error
		w.scratch, err = base64.StdEncoding.AppendDecode(w.scratch[:0], text.Bytes(s[:size]))
		if err != nil || size == len(s) {
			return err == nil
		}
		if s[size-1] == '=' {
			return false
		}
		s = s[size:]
	}
}
