package diff

import (
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var (
	skillGone  = say.T("The skill %s is gone, so clients that rely on it get no answer that they can use.", "技能 %s 已被移除，依赖它的客户端得不到可用的应答。")
	skillAdded = say.T("There is a new skill, %s.", "新增了技能 %s。")
	theSkill   = say.T("The skill %s", "技能 %s ")
)

var judgedInSkill = []string{"inputModes", "outputModes", "securityRequirements", "security"}

func (c *comparison) skills(defaults []modeChange) {
	list := member(c.before, c.after, "skills")
	was, is := listedBy(list.was, "id"), listedBy(list.is, "id")
	for _, id := range was.keys {
		if !is.has(id) {
			c.breaks(list.lacking(was.items[id]), skillGone, say.Quote(id))
		}
	}
	for _, id := range is.keys {
		before, after := was.items[id], is.items[id]
		if !before.Exists() {
			c.notes(place{is: after}, skillAdded, say.Quote(id))
			continue
		}
		owner := theSkill.With(say.Quote(id))
		for _, inherited := range defaults {
			c.skillModes(before, after, owner, inherited)
		}
		c.skillSecurity(before, after, owner)
		c.otherMembers(before, after, owner, judgedInSkill)
	}
}
