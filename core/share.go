package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/mask"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/preview"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Shareable is a text without its credentials.
type Shareable struct {
	Text string `json:"text"`
	// Masked names each kind of credential that was replaced, without its value.
	Masked []string `json:"masked"`
}

// Mask replaces the credentials in any text. A card in the text or the options adds the names of
// its API keys to the usual ones.
func Mask(paste []byte, options Options) *Shareable {
	m := newMasker(paste, options)
	return &Shareable{Text: string(m.mask(paste)), Masked: m.names()}
}

type masker struct {
	lang     Lang
	keyNames []string
	kinds    []say.Text
}

func newMasker(paste []byte, options Options) *masker {
	m := &masker{lang: options.Lang}
	for _, content := range [][]byte{paste, options.Card} {
		if strings.Contains(text.View(content), "securitySchemes") {
			eachCard(content, func(v tree.Value, version model.Version) {
				m.keyNames = append(m.keyNames, preview.Read(v, version, m.lang).KeyNames()...)
			})
		}
	}
	return m
}

func (m *masker) mask(content []byte) []byte {
	if content == nil {
		return nil
	}
	masked, kinds := mask.Text(text.View(content), m.keyNames)
	m.kinds = append(m.kinds, kinds...)
	return text.Bytes(masked)
}

func (m *masker) names() []string {
	names := make([]string, len(m.kinds))
	for i, kind := range m.kinds {
		names[i] = kind.In(m.lang)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var (
	reportHeading = say.T("### A2A check", "### A2A 检查结果")
	moreFindings  = say.T("… and %d more", "……另有 %d 条")
	wereMasked    = say.T("Credentials were replaced by %s.", "凭据已替换为 %s。")
	wasShortened  = say.T("The text is cut off here; it has %d bytes in all.", "文本在此处截断，全文共 %d 字节。")
)

// Markdown writes a bug report: the findings, and every text that they rest on, masked. All that
// comes from the user stands in code fences, where it can neither link, mention nor format.
func Markdown(paste []byte, options Options) *Shareable {
	m := newMasker(paste, options)
	// The masked texts are the ones judged, so no message quotes a secret and every position fits.
	paste, options.Card, options.Task = m.mask(paste), m.mask(options.Card), m.mask(options.Task)
	blocks := []string{reportHeading.In(m.lang), fenced(summary(Check(paste, options), options), m.lang), fenced(text.View(paste), m.lang)}
	profile := options.Profile
	if IsBuiltInProfile(profile) {
		profile = ""
	}
	for _, reference := range [][2]string{{"card", text.View(options.Card)}, {"task", text.View(options.Task)}, {"profile", profile}} {
		if reference[1] != "" {
			blocks = append(blocks, "`--"+reference[0]+"`", fenced(reference[1], m.lang))
		}
	}
	if m.kinds != nil {
		blocks = append(blocks, wereMasked.In(m.lang, mask.Placeholder))
	}
	return &Shareable{strings.Join(blocks, "\n\n") + "\n", m.names()}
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
		if run++; r != '`' {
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
