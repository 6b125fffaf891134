package replay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// utterance is a message, or one chunk of an artifact.
type utterance struct {
	speaker, name string
	// parts is the list as written. If it is all plain text, text holds that instead.
	parts, text string
	// id is an artifact's, and before is the chunk that this one appends to.
	id       string
	before   *utterance
	chunks   int
	complete bool
}

// Turn is one message or artifact of a conversation.
type Turn struct {
	// Event is the one that last touched it.
	Event   int    `json:"event"`
	Speaker string `json:"speaker" ts:"'user' | 'agent' | 'artifact'"`
	// Name is an artifact's name or id.
	Name string `json:"name"`
	// Chunks counts the events that the artifact was assembled from.
	Chunks   int  `json:"chunks"`
	Complete bool `json:"complete"`
	// GapMs is the time since the task's previous timestamp.
	GapMs *int64 `json:"gapMs"`
	// Parts has the adjacent text chunks of an artifact joined.
	Parts        []PartView `json:"parts"`
	PartsOmitted int        `json:"partsOmitted"`
}

// PartView is a part, ready to be shown.
type PartView struct {
	Kind string `json:"kind" ts:"'text' | 'data' | 'raw' | 'url'"`
	// Content is the text, the JSON of the data, standard base64, or the URL.
	Content   string `json:"content"`
	MediaType string `json:"mediaType"`
	Filename  string `json:"filename"`
	// Image is set for the raster types, which cannot hold script.
	Image bool `json:"image"`
}

func utter(speaker string, holder tree.Value) *utterance {
	parts := holder.Find("parts")
	u := &utterance{speaker: speaker, chunks: 1, parts: parts.Raw()}
	if part := parts.First(); parts.Len() == 1 && part.Get("text").Kind() == tree.String && !part.Get("filename").Exists() {
		u.parts, u.text = "", part.Get("text").Str()
	}
	return u
}

// describe adds what a timeline shows to an event that has been judged.
func (r *Run) describe(e *Event, doc *identify.Document) {
	v := doc.Content
	e.Label = label(e, doc)
	if e.Refused || e.echo {
		return
	}
	for message := range v.Find("history").Items() {
		r.hear(e, message)
	}
	if e.Kind == Message {
		r.hear(e, v)
	}
	if e.Task != nil {
		p := r.byID[e.Task.ID]
		if p.artifacts == nil {
			p.history, p.artifacts = map[string]bool{}, map[string]*artifact{}
		}
		for item := range v.Find("artifacts").Items() {
			p.show(e, item)
		}
		if e.Kind == Artifact && e.body != "" {
			p.show(e, v.Find("artifact"))
		}
	}
	r.hear(e, v.Find("status").Find("message"))
}

func (r *Run) hear(e *Event, message tree.Value) {
	id := message.Find("messageId").Str()
	if message.Kind() != tree.Object || id != "" && r.heard[id] {
		return
	}
	if r.heard == nil {
		r.heard = map[string]bool{}
	}
	r.heard[id] = true
	speaker := "user"
	if identify.FromAgent(message) {
		speaker = "agent"
	}
	e.said = append(e.said, utter(speaker, message))
}

func (p *Progress) show(e *Event, v tree.Value) {
	id := v.Find("artifactId").Str()
	known := p.artifacts[id]
	if known == nil {
		known = &artifact{}
		p.artifacts[id] = known
	} else if e.Kind == Snapshot && known.latest != nil && known.latest.complete {
		return
	}
	u := utter("artifact", v)
	u.id, u.name, u.complete = id, v.Find("name").Str(), e.last || e.State.Terminal()
	if e.appends && known.latest != nil {
		u.before, u.name, u.chunks = known.latest, cmp.Or(u.name, known.latest.name), known.latest.chunks+1
	}
	u.name = cmp.Or(u.name, id)
	known.latest, e.said = u, append(e.said, u)
}

func label(e *Event, doc *identify.Document) string {
	v := doc.Content
	switch {
	case e.Kind == Failure:
		code := doc.Value.Get("error").Get("code").Raw()
		if i := slices.IndexFunc(model.Failures, func(f *model.Failure) bool { return strconv.Itoa(f.Code) == code }); i >= 0 {
			return model.Failures[i].Name
		}
		return "Error " + say.Clip(code)
	case e.FromClient && doc.Method != nil:
		return doc.Method.Name
	case e.Kind == Message:
		return "Message"
	case e.Kind == Artifact:
		return say.Clip(cmp.Or(v.Find("artifact").Find("name").Str(), v.Find("artifact").Find("artifactId").Str()))
	}
	state := cmp.Or(e.State.Short(), say.Clip(v.Find("status").Find("state").Str()))
	if e.Kind == Snapshot {
		return "Task " + state
	}
	return state
}

// A screen gets only so much of a long conversation, so that any jump is quick.
const mostTurns, mostParts, mostChunks = 200, 100, 2000

// Conversation returns the latest turns in a task's context, and how many came before them.
func Conversation(task *Task, events []*Event) (turns []Turn, omitted int) {
	type key struct {
		task *Task
		id   string
	}
	// Most chunks continue the artifact of the one before, which spares the lookup.
	var previous key
	shown := map[key]bool{}
	for i := len(events) - 1; i >= 0; i-- {
		e := events[i]
		if e.Task != nil && e.Task != task && (task == nil || e.Task.ContextID != task.ContextID) {
			continue
		}
		for n := len(e.said) - 1; n >= 0; n-- {
			u := e.said[n]
			if u.speaker == "artifact" {
				own := key{e.Task, u.id}
				if own == previous || shown[own] {
					previous = own
					continue
				}
				if len(turns) < mostTurns {
					shown[own] = true
				}
			}
			if len(turns) < mostTurns {
				turns = append(turns, u.turn(i, e))
			} else if u.before == nil {
				omitted++
			}
		}
	}
	slices.Reverse(turns)
	return turns, omitted
}

func (u *utterance) turn(index int, e *Event) Turn {
	t := Turn{Event: index, Speaker: u.speaker, Name: u.name, Chunks: u.chunks, Complete: u.complete, GapMs: e.Gap()}
	var chunks []*utterance
	for chunk := u; chunk != nil && len(chunks) < mostChunks; chunk = chunk.before {
		chunks = append(chunks, chunk)
	}
	var prose strings.Builder
	if t.PartsOmitted = u.chunks - len(chunks); t.PartsOmitted > 0 {
		prose.WriteString("…")
	}
	add := func(part PartView) {
		if prose.Len() > 0 {
			t.Parts = append(t.Parts, PartView{Kind: "text", Content: prose.String()})
			prose.Reset()
		}
		if part.Kind != "" {
			t.Parts = append(t.Parts, part)
		}
	}
	var parser tree.Parser
	for _, chunk := range slices.Backward(chunks) {
		switch {
		case len(t.Parts) >= mostParts:
			t.PartsOmitted++
		case chunk.parts == "":
			prose.WriteString(chunk.text)
		default:
			for item := range parser.Read(chunk.parts).Items() {
				if len(t.Parts) >= mostParts {
					t.PartsOmitted++
				} else if part := partOf(item); part.Kind == "text" && part.Filename == "" && u.speaker == "artifact" {
					prose.WriteString(part.Content)
				} else {
					add(part)
				}
			}
		}
	}
	add(PartView{})
	return t
}

var rasterTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"}

func partOf(v tree.Value) PartView {
	file := v.Get("file")
	part := PartView{
		MediaType: cmp.Or(v.Find("mediaType").Str(), file.Get("mimeType").Str()),
		Filename:  cmp.Or(v.Find("filename").Str(), file.Get("name").Str()),
	}
	raw, url := cmp.Or(v.Get("raw").Str(), file.Get("bytes").Str()), cmp.Or(v.Get("url").Str(), file.Get("uri").Str())
	switch {
	case v.Get("text").Kind() == tree.String:
		part.Kind, part.Content = "text", v.Get("text").Str()
	case raw != "":
		part.Kind, part.Content, part.Image = "raw", model.StandardBase64(raw), slices.Contains(rasterTypes, strings.ToLower(part.MediaType))
	case url != "":
		part.Kind, part.Content = "url", url
	case v.Get("data").Exists():
		part.Kind, part.Content = "data", jsonout.Compact(v.Get("data").Raw())
	}
	return part
}
