package report

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
)

// object is a SARIF object. Its members are written in the order of their names.
type object = map[string]any

var sarifLevels = map[string]string{"error": "error", "warning": "warning", "info": "note"}

// Braces mark placeholders in a SARIF message.
var sarifBraces = strings.NewReplacer("{", "{{", "}", "}}")

// sarifPrinter writes one SARIF 2.1.0 log. Results are kept as text, which is far smaller than their maps.
type sarifPrinter struct {
	Output
	results []json.RawMessage
}

func (p *sarifPrinter) Print(c Checked) error {
	for _, finding := range c.Findings {
		result, err := json.Marshal(sarifResult(finding, c.Sources))
		if err != nil {
			return err
		}
		p.results = append(p.results, result)
	}
	if c.Omitted > 0 {
		fmt.Fprintf(p.Aside, "%s: %s\n", Line(c.File), p.say(sayOmitted, c.Omitted))
	}
	return nil
}

func (p *sarifPrinter) Finish(t Tally) error {
	log, err := json.Marshal(object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "a2a-playground", "version": p.Version, "rules": sarifRules(p.Lang)}},
			"columnKind": "utf16CodeUnits",
			"results":    append([]json.RawMessage{}, p.results...), // never null
		}},
	})
	if err != nil {
		return err
	}
	p.jsonText(append(log, '\n'))
	p.remarkOnSkips(t)
	return nil
}

func sarifRules(lang core.Lang) (rules []object) {
	for _, rule := range core.Rules(lang) {
		rules = append(rules, object{
			"id":                   rule.ID,
			"shortDescription":     sarifMessage(rule.Title),
			"fullDescription":      sarifMessage(rule.Explanation),
			"help":                 sarifMessage(rule.Explanation),
			"defaultConfiguration": object{"level": sarifLevels[rule.Severity]},
		})
	}
	return rules
}

func sarifResult(f core.Finding, sources map[string]Source) object {
	related := []object{}
	for id, r := range f.Related {
		related = append(related, object{
			"id": id, "message": sarifMessage(r.Message), "physicalLocation": sarifPlace(sources[r.Input], r.Range),
		})
	}
	return object{
		"ruleId":           f.Rule,
		"level":            sarifLevels[f.Severity],
		"message":          sarifMessage(f.Message),
		"locations":        []object{{"physicalLocation": sarifPlace(sources[f.Input], f.Range)}},
		"relatedLocations": related,
		"properties":       object{"pointer": f.Pointer, "spec": f.Spec},
	}
}

func sarifMessage(text string) object { return object{"text": sarifBraces.Replace(text)} }

func sarifPlace(source Source, r core.Range) object {
	address := url.URL{Path: filepath.ToSlash(filepath.Clean(source.Name))}
	if filepath.IsAbs(source.Name) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	return object{
		"artifactLocation": object{"uri": address.String()},
		"region":           object{"startLine": r.Line, "startColumn": r.Column, "endLine": r.EndLine, "endColumn": r.EndColumn},
	}
}
