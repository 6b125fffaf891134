package core

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/fix"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// FixResult is a text with its fixes applied.
type FixResult struct {
	Text    []byte `json:"text"`
	Applied int    `json:"applied"`
	// Changed is set if Text differs from the text that was given.
	Changed bool `json:"changed"`
	// Valid is set if no error is left.
	Valid bool `json:"valid"`
	// Notes say what was dropped, what was left alone, and what is left for the user to do.
	Notes []string `json:"notes"`
	// Unwritable says why Text should not replace the file that it came from, or is "".
	Unwritable string `json:"unwritable"`

	certain bool
}

// HoldsA2A reports whether the text is surely meant to be A2A, valid or not.
func (r *FixResult) HoldsA2A() bool { return r.certain }

// Fix applies every safe fix, and leaves all other bytes as they are. It changes no source code,
// printout or abridged example.
func Fix(paste []byte, options Options) *FixResult {
	f := newFixer(paste, options)
	f.applySafeFixes(options)
	return f.finish()
}

// Upgrade is Fix that also turns every document of an older version into the latest.
func Upgrade(paste []byte, options Options) *FixResult {
	return upgradeWith(upgrade.Options{}, paste, options)
}

// UpgradeKeepingInterfaces is Upgrade for an agent that goes on serving its older clients: a card
// keeps its interfaces and all that those clients read, beside what is new.
func UpgradeKeepingInterfaces(paste []byte, options Options) *FixResult {
	return upgradeWith(upgrade.Options{KeepInterfaces: true}, paste, options)
}

func upgradeWith(choices upgrade.Options, paste []byte, options Options) *FixResult {
	if options.Validate() != nil {
		return Fix(paste, options)
	}
	f := newFixer(paste, options)
	// The profile and the latest version are demands on the result. The text must first be read as what it is.
	asItIs := Options{As: options.As, Lang: options.Lang, Ignore: options.Ignore, FileName: options.FileName, Abridged: options.Abridged, Example: options.Example}
	if options.Protocol != Protocols()[0] {
		asItIs.Protocol, options.Protocol = options.Protocol, ""
	}
	for _, step := range upgrade.Steps {
		f.applySafeFixes(asItIs)
		f.upgrade(step, asItIs, choices)
		if asItIs.Protocol == step.From.Number() {
			asItIs.Protocol = step.To.Number()
		}
	}
	f.applySafeFixes(options)
	return f.finish()
}

var (
	commentsRemoved = say.T("Comments were removed, since JSON cannot hold them.", "注释已删除，因为 JSON 不支持注释。")
	commentsAtRisk  = say.T("This would delete comments, which JSON cannot hold. The file is unchanged; move the comments, or print the fix instead.",
		"这会删除注释，因为 JSON 不支持注释。文件未作改动；请先移走注释，或改为打印修复结果。")
	stoppedEarly = say.T("Fixing stopped once the text had grown by half, to keep memory in bounds. Fix the result again for the rest.",
		"为限制内存占用，文本增长一半后已停止修复。请对结果再次执行修复以处理其余问题。")
	codeLeftAlone = say.T("Source code, printouts and abridged examples were left as they are. Change them by hand, or paste the document alone as JSON.",
		"源代码、打印输出和有省略的示例保持原样。请手动修改，或把文档单独以 JSON 形式粘贴。")
)

type fixer struct {
	result         FixResult
	original, text string
	lang           Lang
	noted          map[say.Text]bool
	splitting      split.Options
	// outline is that of text, and firstOutline that of the original.
	outline, firstOutline *fix.Outline
}

func newFixer(paste []byte, options Options) *fixer {
	f := &fixer{original: text.View(paste), text: text.View(paste), lang: options.Lang, noted: map[say.Text]bool{}}
	f.splitting = split.Options{Typed: options.As != "", FileName: options.FileName, Abridged: options.Abridged, Example: options.Example}
	f.outline = fix.Survey(f.text, f.splitting)
	f.firstOutline = f.outline
	return f
}

func (f *fixer) setText(changed string) {
	f.text = changed
	if !f.outline.IsBlank() {
		f.outline = fix.Survey(changed, f.splitting)
	}
}

func (f *fixer) note(note say.Text) {
	if !f.noted[note] {
		f.noted[note] = true
		f.result.Notes = append(f.result.Notes, note.In(f.lang))
	}
}

func (f *fixer) announceComments() {
	f.note(commentsRemoved)
	f.result.Unwritable = commentsAtRisk.In(f.lang)
}

// applySafeFixes goes in rounds, since fixes may overlap and one may bring the next to light.
func (f *fixer) applySafeFixes(options Options) {
	const mostRounds = 100
	// A longer result could not be checked within ten times the input's size.
	largest := len(f.text) + len(f.text)/2 + 2<<20
	j := prepare(options)
	othersAreValid := !slices.ContainsFunc(j.others, func(other *input) bool { return other.pass.Counts[rule.Error] > 0 })
	for range mostRounds {
		round := fix.NewRound(f.text, f.outline, largest)
		in, found, _ := j.judge(f.text, reading{collector: round})
		f.result.Valid = othersAreValid && in.pass.Counts[rule.Error] == 0
		// Only the text as it was given can tell, since a fix makes anything look more like A2A.
		f.result.certain = f.result.certain || found.Certain && f.result.Applied == 0
		if round.Withheld || f.outline.HasProtected() && !f.result.Valid {
			f.note(codeLeftAlone)
		}
		fixed := round.Text()
		if round.Applied == 0 {
			return
		}
		if round.DeletesComments {
			f.announceComments()
		}
		f.result.Applied += round.Applied
		f.setText(fixed)
		if round.IsFull() {
			f.note(stoppedEarly)
			return
		}
	}
}

func (f *fixer) upgrade(step upgrade.Step, options Options, choices upgrade.Options) {
	u := fix.NewUpgrade(step, choices, f.text, f.outline, f.note)
	prepare(options).judge(f.text, reading{collector: &rule.List{}, visit: func(doc *traffic.Document) { u.Visit(&doc.Document) }})
	f.setText(u.Text())
	f.result.Applied += u.Applied
	if u.DeletesComments {
		f.announceComments()
	}
	if u.Withheld {
		f.note(codeLeftAlone)
	}
}

func (f *fixer) finish() *FixResult {
	if lengths := f.outline.Lengths(f.firstOutline); lengths != nil {
		f.text = text.Apply(f.text, text.All(f.text), lengths)
	}
	result := f.result
	result.Changed = f.text != f.original
	if result.Changed {
		result.Text = text.Bytes(f.text) // nothing else holds it, so it needs no copy
	} else {
		result.Text = []byte(f.text)
	}
	return &result
}
