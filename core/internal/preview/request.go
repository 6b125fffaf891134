package preview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var hello = say.T("Hello", "你好")

// sampleFile stands for a file of the user's.
const sampleFile = "https://files.example/input"

// wildcardSamples gives a media type for each family that a card may accept whole.
var wildcardSamples = map[string]string{
	"image/*": "image/png", "audio/*": "audio/mpeg", "video/*": "video/mp4", "application/*": "application/json",
}

// part is the content of a sample message.
type part struct {
	// kind is text, data or url, and content is the JSON of that member.
	kind, content string
	// mediaType is "" where the kind implies it.
	mediaType string
}

// sampleSkill returns the skill that the sample request is for: the first that has an example.
func (c Card) sampleSkill() tree.Value {
	skills := c.v.Get("skills")
	for _, skill := range shown(skills) {
		if len(stringsOf(skill.Get("examples"))) > 0 {
			return skill
		}
	}
	return skills.First()
}

// samplePart returns something that the skill accepts, preferring what needs no file.
func (c Card) samplePart(skill tree.Value) part {
	modes := stringsOf(skill.Get("inputModes"))
	if len(modes) == 0 {
		modes = stringsOf(c.v.Get("defaultInputModes"))
	}
	for i, mode := range modes {
		essence := model.ModeEssence(mode)
		modes[i] = cmp.Or(wildcardSamples[essence], essence)
	}
	accepts := func(mediaTypes ...string) bool {
		return slices.ContainsFunc(modes, func(mode string) bool { return slices.Contains(mediaTypes, mode) })
	}
	example := cmp.Or(append(stringsOf(skill.Get("examples")), hello.In(c.lang))...)
	exampleIsData := tree.Read(example).Kind() == tree.Object
	data := "{}"
	if exampleIsData {
		data = example
	}
	otherText := slices.IndexFunc(modes, func(mode string) bool { return strings.HasPrefix(mode, "text/") })
	otherJSON := slices.IndexFunc(modes, func(mode string) bool { return strings.HasSuffix(mode, "+json") })

	switch {
	case exampleIsData && accepts("application/json"):
		return part{kind: "data", content: data}
	case len(modes) == 0 || accepts("text/plain", "text/*", "*/*"):
		return part{kind: "text", content: jsonout.Quote(example)}
	case otherText >= 0:
		return part{kind: "text", content: jsonout.Quote(example), mediaType: modes[otherText]}
	case accepts("application/json"):
		return part{kind: "data", content: data}
	case otherJSON >= 0:
		return part{kind: "data", content: data, mediaType: modes[otherJSON]}
	}
	return part{kind: "url", content: jsonout.Quote(sampleFile), mediaType: modes[0]}
}

// request returns the JSON of a first message in A2A 1.0.
func request(p part, tenant string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		if tenant != "" {
			w.Name("tenant").String(tenant)
		}
		w.Name("message").Object(func() {
			writeMessage(w, "ROLE_USER", func() {
				w.Name(p.kind).Raw(p.content)
				if p.mediaType != "" {
					w.Name("mediaType").String(p.mediaType)
				}
			})
		})
	})
}

// requestV03 returns the same message in A2A 0.3, where only a file states its media type.
func requestV03(p part) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		w.Name("message").Object(func() {
			w.Name("kind").String("message")
			writeMessage(w, "user", func() {
				if p.kind != "url" {
					w.Name("kind").String(p.kind)
					w.Name(p.kind).Raw(p.content)
					return
				}
				w.Name("kind").String("file")
				w.Name("file").Object(func() {
					w.Name("uri").Raw(p.content)
					w.Name("mimeType").String(p.mediaType)
				})
			})
		})
	})
}

func writeMessage(w *jsonout.Writer, role string, writePart func()) {
	w.Name("messageId").String("M-1")
	w.Name("role").String(role)
	w.Name("parts").Array(func() { w.Object(writePart) })
}

func envelope(method *model.Method, params string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		w.Name("jsonrpc").String("2.0")
		w.Name("id").Int(1)
		w.Name("method").String(method.Name)
		w.Name("params").Raw(params)
	})
}
