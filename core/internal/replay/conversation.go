package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Turn is one message or artifact of a conversation.
type Turn struct {
	// Event is the one that said it, or that brought an artifact's latest chunk.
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

// A screen gets only so much of a long conversation, so that any jump is quick.
const mostTurns, mostParts, mostChunks = 200, 100, 2000

// artifactKey tells an artifact from those of other tasks.
type artifactKey struct {
	task *Task
	id   string
}

// Conversation returns the latest turns of the included events, and how many came before them.
// An artifact stands where its latest chunk came, with all that is known of it since.
func Conversation(events []*Event, includes func(*Event) bool) (turns []Turn, omitted int) {
	// The walk goes backwards, so an artifact's newest content is met first.
	newest := map[artifactKey]*utterance{}
	placed := map[artifactKey]bool{}
	// Most chunks continue the artifact of the one before, which spares the lookups.
	var justPlaced artifactKey
	for index := len(events) - 1; index >= 0; index-- {
		e := events[index]
		if len(e.said) == 0 || e.Kind == Artifact && (artifactKey{e.Task, e.id}) == justPlaced || !includes(e) {
			continue
		}
		for _, u := range slices.Backward(e.said) {
			if u.speaker == artifactSpeaker {
				key := artifactKey{e.Task, u.id}
				if placed[key] {
					justPlaced = key
					continue
				}
				if u.restated {
					newest[key] = cmp.Or(newest[key], u)
					continue
				}
				placed[key], u = true, cmp.Or(newest[key], u)
			}
			if len(turns) < mostTurns {
				turns = append(turns, u.turn(index, e))
			} else {
				omitted++
			}
		}
	}
	slices.Reverse(turns)
	return turns, omitted
}

func (u *utterance) turn(index int, e *Event) Turn {
	var chunks []*utterance
	for chunk := u; chunk != nil && len(chunks) < mostChunks; chunk = chunk.before {
		chunks = append(chunks, chunk)
	}
	list := partList{omitted: u.links - len(chunks), joinsText: u.speaker == artifactSpeaker}
	if list.omitted > 0 {
		list.text.WriteString("…")
	}
	for _, chunk := range slices.Backward(chunks) {
		list.addChunk(chunk)
	}
	list.endText()
	return Turn{
		Event: index, Speaker: u.speaker, Name: u.name, Chunks: u.chunks, Complete: u.complete, GapMs: e.Gap(),
		Parts: list.parts, PartsOmitted: list.omitted,
	}
}

// partList gathers the parts of a turn.
type partList struct {
	parts   []PartView
	omitted int
	// text is the run of plain text that has not become a part yet.
	text      strings.Builder
	joinsText bool
	parser    tree.Parser
}

func (l *partList) addChunk(chunk *utterance) {
	switch {
	case len(l.parts) >= mostParts:
		l.omitted++
	case chunk.parts == "":
		l.text.WriteString(chunk.text)
	default:
		for item := range l.parser.Read(chunk.parts).Items() {
			l.addPart(item)
		}
	}
}

func (l *partList) addPart(item tree.Value) {
	if len(l.parts) >= mostParts {
		l.omitted++
		return
	}
	part := partOf(item)
	switch {
	case l.joinsText && part.Kind == "text" && part.Filename == "":
		l.text.WriteString(part.Content)
	case part.Kind != "":
		l.endText()
		l.parts = append(l.parts, part)
	}
}

func (l *partList) endText() {
	if l.text.Len() > 0 {
		l.parts = append(l.parts, PartView{Kind: "text", Content: l.text.String()})
		l.text.Reset()
	}
}

var rasterTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"}

func partOf(v tree.Value) PartView {
	if words := v.First(); v.Len() == 1 && words.Kind() == tree.String && words.Key().Str() == "text" {
		return PartView{Kind: "text", Content: words.Str()}
	}
	file := v.Get("file")
	part := PartView{
		MediaType: cmp.Or(v.Find("mediaType").Str(), file.Find("mimeType").Str()),
		Filename:  cmp.Or(v.Find("filename").Str(), file.Get("name").Str()),
	}
	raw := cmp.Or(v.Get("raw").Str(), file.Get("bytes").Str(), file.Find("fileWithBytes").Str())
	url := cmp.Or(v.Get("url").Str(), file.Get("uri").Str(), file.Find("fileWithUri").Str())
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
