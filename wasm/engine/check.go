package engine

import "github.com/a2aplayground/a2a-playground/core"

type profileName struct {
	Name string `json:"name"`
}

type file struct {
	Bytes []byte    `json:"bytes" ts:"Uint8Array"`
	Lang  core.Lang `json:"lang,omitempty" ts:"Lang"`
}

type decoded struct {
	Text []byte `json:"text"`
	// Problem says why the bytes are no text, or is "".
	Problem string `json:"problem"`
}

type steps struct {
	States []string `json:"states"`
	core.Options
}

func init() {
	define("check", func(a paste) (core.Report, error) { return *core.Check(a.Text, a.Options), nil })
	define("checkBrief", func(a paste) (core.BriefReport, error) { return *core.CheckBrief(a.Text, a.Options), nil })
	define("checkProfile", func(a paste) (core.BriefReport, error) { return *core.CheckProfile(a.Text, a.Lang), nil })
	define("profileText", func(a profileName) (plainText, error) { return plainText{core.ProfileText(a.Name)}, nil })
	define("decode", decode)
	define("step", func(a steps) (core.StepResult, error) { return *core.Step(a.Task, a.States, a.Options), nil })
	define("machine", func(a core.Options) (core.Machine, error) { return core.MachineOf(a), nil })
	define("rules", func(a core.Options) ([]core.RuleInfo, error) { return core.Rules(a.Lang), nil })
	define("protocols", func(struct{}) ([]string, error) { return core.Protocols(), nil })
}

func decode(a file) (decoded, error) {
	text := a.Bytes
	if len(text) <= core.MaxInput {
		text, _ = core.Decode(text)
	}
	if problem := core.Unreadable(text, a.Lang); problem != "" {
		return decoded{Problem: problem}, nil
	}
	return decoded{Text: text}, nil
}
