// Package preview shows a card as a client sees it.
package preview

import (
	"cmp"
	"strings"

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
	return Card{tree.Read(upgraded), cmp.Or(model.MinorVersion(v.Find("protocolVersion").Str()), model.V03.Number()), lang}
}

func (c Card) versionOf(agentInterface tree.Value) string {
	return cmp.Or(c.spoken, agentInterface.Get("protocolVersion").Str())
}

// Preview returns what a client sees in the card.
func (c Card) Preview() *CardPreview {
	declared, skills := c.v.Get("capabilities"), c.v.Get("skills")
	p := &CardPreview{
		Name: c.v.Get("name").Str(), Description: c.v.Get("description").Str(), Version: c.v.Get("version").Str(),
		Provider:   c.v.Get("provider").Get("organization").Str(),
		InputModes: stringsOf(c.v.Get("defaultInputModes")), OutputModes: stringsOf(c.v.Get("defaultOutputModes")),
		SkillsOmitted: max(skills.Len()-mostShown, 0),
	}
	for _, item := range shown(c.v.Get("supportedInterfaces")) {
		p.Interfaces = append(p.Interfaces, InterfacePreview{item.Get("url").Str(), item.Get("tenant").Str(), item.Get("protocolBinding").Str(), c.versionOf(item)})
	}
	for _, capability := range capabilities {
		p.Capabilities = append(p.Capabilities, CapabilityPreview{capability.label.In(c.lang), declared.Get(capability.member).IsTrue()})
	}
	for _, item := range shown(declared.Get("extensions")) {
		p.Extensions = append(p.Extensions, ExtensionPreview{item.Get("uri").Str(), item.Get("description").Str(), item.Get("required").IsTrue()})
	}
	p.Authentication = c.authentication(c.v, mostShown)
	for _, skill := range shown(skills) {
		p.Skills = append(p.Skills, c.skill(skill))
	}
	command, note := c.curl()
	p.Curl, p.CurlNote = command, note.In(c.lang)
	return p
}

func (c Card) skill(skill tree.Value) SkillPreview {
	return SkillPreview{
		ID:             skill.Get("id").Str(),
		Name:           skill.Get("name").Str(),
		Description:    skill.Get("description").Str(),
		Tags:           stringsOf(skill.Get("tags")),
		Examples:       stringsOf(skill.Get("examples")),
		Authentication: c.authentication(skill, mostWaysOfSkill),
		InputModes:     stringsOf(skill.Get("inputModes")),
		OutputModes:    stringsOf(skill.Get("outputModes")),
	}
}

func shown(list tree.Value) []tree.Value {
	var items []tree.Value
	for item := range list.Items() {
		items = append(items, item)
		if len(items) == mostShown {
			break
		}
	}
	return items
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
