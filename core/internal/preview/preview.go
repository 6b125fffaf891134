// Package preview shows a card as a client sees it.
package preview

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// mostShown bounds every list of a preview.
const mostShown = 200

var capabilities = []struct {
	member string
	label  say.Text
}{
	{"streaming", say.T("Streaming", "流式传输")},
	{"pushNotifications", say.T("Push notifications", "推送通知")},
	{"extendedAgentCard", say.T("Extended card", "扩展名片")},
}

// Card is a card of either version, read in the shape of 1.0.
type Card struct {
	v tree.Value
	// spoken is the version that a 0.3 card declares, which the upgrade writes over.
	spoken string
	lang   say.Lang
}

// Read takes a card, faults and all. It lives as long as v.
func Read(v tree.Value, version model.Version, lang say.Lang) Card {
	if version != model.V03 {
		return Card{v: v, lang: lang}
	}
	upgraded := text.Apply(v.Source().Text, v.Span(), upgrade.Value(v, model.ObjectOf(model.OldCard)).Edits)
	return Card{tree.Read(upgraded), cmp.Or(model.MinorVersion(v.Find("protocolVersion").Str()), string(model.V03)), lang}
}

func (c Card) versionOf(agentInterface tree.Value) string {
	return cmp.Or(c.spoken, agentInterface.Get("protocolVersion").Str())
}

// Write writes the preview, as CardPreview in web/src/engine/authoring.ts.
func (c Card) Write(w *jsonout.Writer) {
	w.Object(func() {
		copyStrings(w, c.v, "name", "description", "version")
		w.Name("provider").String(c.v.Get("provider").Get("organization").Str())
		objects(w.Name("interfaces"), c.v.Get("supportedInterfaces"), func(item tree.Value) {
			copyStrings(w, item, "url", "tenant")
			w.Name("binding").String(item.Get("protocolBinding").Str())
			w.Name("version").String(c.versionOf(item))
		})
		c.writeCapabilities(w)
		w.Name("authentication").Array(func() {
			for _, requirement := range shown(c.v.Get("securityRequirements")) {
				w.Strings(c.steps(requirement))
			}
		})
		w.Name("inputModes").Strings(stringsOf(c.v.Get("defaultInputModes")))
		w.Name("outputModes").Strings(stringsOf(c.v.Get("defaultOutputModes")))
		skills := c.v.Get("skills")
		objects(w.Name("skills"), skills, func(skill tree.Value) {
			copyStrings(w, skill, "id", "name", "description")
			w.Name("tags").Strings(stringsOf(skill.Get("tags")))
			w.Name("examples").Strings(stringsOf(skill.Get("examples")))
		})
		w.Name("skillsOmitted").Int(max(skills.Len()-mostShown, 0))
		command, note := c.Curl()
		w.Name("curl").String(command)
		w.Name("curlNote").String(note)
	})
}

func (c Card) writeCapabilities(w *jsonout.Writer) {
	declared := c.v.Get("capabilities")
	w.Name("capabilities").Array(func() {
		for _, capability := range capabilities {
			w.Object(func() {
				w.Name("label").String(capability.label.In(c.lang))
				w.Name("offered").Bool(declared.Get(capability.member).IsTrue())
			})
		}
	})
	objects(w.Name("extensions"), declared.Get("extensions"), func(extension tree.Value) {
		copyStrings(w, extension, "uri", "description")
		w.Name("required").Bool(extension.Get("required").IsTrue())
	})
}

func shown(list tree.Value) []tree.Value {
	var items []tree.Value
	for item := range list.Items() {
		if items = append(items, item); len(items) == mostShown {
			break
		}
	}
	return items
}

func objects(w *jsonout.Writer, list tree.Value, members func(tree.Value)) {
	jsonout.Objects(w, shown(list), func(item *tree.Value) { members(*item) })
}

func copyStrings(w *jsonout.Writer, object tree.Value, names ...string) {
	for _, name := range names {
		w.Name(name).String(object.Get(name).Str())
	}
}

func stringsOf(list tree.Value) []string {
	var texts []string
	for _, item := range shown(list) {
		if strings.TrimSpace(item.Str()) != "" {
			texts = append(texts, item.Str())
		}
	}
	return texts
}
