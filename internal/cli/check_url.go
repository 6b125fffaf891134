package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

// checkSave refuses a --save that would have no traffic to write, or that of several agents.
func (a *agentFlags) checkSave(paths []string) error {
	urls := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !client.IsURL(path) })
	if a.save != "" && len(urls) != 1 {
		return errors.New("--save needs exactly one agent's URL")
	}
	return nil
}

// checkURL fetches an agent's card, and judges the traffic that this took.
func (run *invocation) checkURL(address string, f *flags, a *agentFlags, options core.Options, references map[string]report.Source) (report.Checked, error) {
	agent, traffic, err := run.newClient(address, a, options.Lang)
	if err != nil {
		return report.Checked{}, err
	}
	defer agent.Close()
	card, _ := agent.Card(context.Background()) // A failure is in the capture, and so becomes a finding.
	if err := a.saveCapture(traffic); err != nil {
		return report.Checked{}, err
	}

	har, name := traffic.HAR(), displayName(agent.Address)
	checked := report.Checked{Report: core.Check(har, options), Sources: maps.Clone(references)}
	checked.File = name
	checked.Sources["text"] = report.Source{Name: cmp.Or(a.save, name), Text: har}
	if card != nil && f.format == "text" {
		showInCard(checked, report.Source{Name: name, Text: card.Masked}, options)
	}
	return checked, nil
}

// showInCard moves the findings on a card from the HAR, where it is one escaped string, to the card's own lines.
func showInCard(checked report.Checked, card report.Source, options core.Options) {
	const input = "fetched card"
	checked.Sources[input] = card
	inCard := core.Check(card.Text, options).Findings
	for i, finding := range checked.Findings {
		same := slices.IndexFunc(inCard, func(other core.Finding) bool {
			return other.Input == "text" && other.Rule == finding.Rule && other.Pointer == finding.Pointer
		})
		if same < 0 {
			continue
		}
		moved := &checked.Findings[i]
		moved.Input, moved.Range, moved.Related = input, inCard[same].Range, inCard[same].Related
		for n := range moved.Related {
			moved.Related[n].Input = input
		}
		inCard = slices.Delete(inCard, same, same+1)
	}
}
