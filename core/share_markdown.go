package core

import (
	"fmt"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/mask"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var (
	reportHeading = say.T("### A2A check", "### A2A 检查结果")
	moreFindings  = say.T("… and %d more", "……另有 %d 条")
	wereMasked    = say.T("Values that may be secret were replaced by %s and a number.", "可能是机密的值已替换为 %s 加数字。")
	wasShortened  = say.T("The text is cut off here; it has %d bytes in all.", "文本在此处截断，全文共 %d 字节。")
)

// Markdown writes a bug report: the findings, and every text that they rest on, masked. All that
// comes from the user stands in code fences, where it can neither link, mention nor format.
func Markdown(paste []byte, options Options) *Shareable {
	// The masked texts are the ones judged, so no message quotes a secret and every position fits.
	shared := Share(Sharing{Pastes: []SharedPaste{{paste, options}, {Text: options.Card}, {Text: options.Task}}, Profile: options.Profile, Lang: options.Lang})
	paste, options.Profile = []byte(shared.Pastes[0]), shared.Profile
	if options.Card != nil {
		options.Card = []byte(shared.Pastes[1])
	}
	if options.Task != nil {
		options.Task = []byte(shared.Pastes[2])
	}
	lang := options.Lang
	blocks := []string{reportHeading.In(lang), fenced(summary(Check(paste, options), options), lang), fenced(text.View(paste), lang)}
	profile := options.Profile
	if IsBuiltInProfile(profile) {
		profile = ""
	}
	for _, reference := range [][2]string{{"card", text.View(options.Card)}, {"task", text.View(options.Task)}, {"profile", profile}} {
		if reference[1] != "" {
			blocks = append(blocks, "`--"+reference[0]+"`", fenced(reference[1], lang))
		}
	}
	if strings.Contains(strings.Join(blocks, ""), mask.Redacted) {
		blocks = append(blocks, wereMasked.In(lang, mask.Redacted))
	}
	return &Shareable{Text: strings.Join(blocks, "\n\n") + "\n", Masked: shared.Masked, Alters: shared.Alters}
}

func summary(r *Report, options Options) string {
	const mostListed = 40
	lines := []string{r.Verdict, r.TakenFor}
	if IsBuiltInProfile(options.Profile) {
		lines = append(lines, "--profile "+options.Profile)
	}
	listed := r.Findings[:min(len(r.Findings), mostListed)]
	for _, f := range listed {
		lines = append(lines, fmt.Sprintf("\n%s:%d:%d %s %s\n  %s", f.Input, f.Line, f.Column, f.Severity, f.Rule, f.Message))
	}
	if more := len(r.Findings) + r.Omitted - len(listed); more > 0 {
		lines = append(lines, "\n"+moreFindings.In(options.Lang, more))
	}
	return strings.Join(lines, "\n")
}

// fenced puts text in a fence that is longer than any run of backticks in it, which could close it.
func fenced(content string, lang Lang) string {
	// Issue trackers take about 65,000 characters in all.
	const longest = 30_000
	shown, after := content, ""
	if len(content) > longest {
		shown, after = strings.ToValidUTF8(content[:longest], ""), "\n\n"+wasShortened.In(lang, len(content))
	}
	ticks, run := len("```"), 0
	for _, r := range shown {
		run++
		if r != '`' {
			run = 0
		}
		ticks = max(ticks, run+1)
	}
	fence, syntax := strings.Repeat("`", ticks), "text"
	if tree.Read(shown).Exists() {
		syntax = "json"
	}
	return fence + syntax + "\n" + strings.TrimRight(shown, "\r\n") + "\n" + fence + after
}
