package assist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var usualByFormat = map[model.Format][]string{
	model.Binding:       model.CoreBindings,
	model.VersionNumber: versionsNewestFirst(),
	model.MediaType: {
		"text/plain", "text/markdown", "text/html", "text/csv", "application/json", "application/pdf",
		"application/octet-stream", "image/png", "image/jpeg", "audio/mpeg", "audio/wav", "video/mp4",
	},
}

var usualByName = map[string][]string{
	"scheme": {"Bearer", "Basic"}, "schemes": {"Bearer", "Basic"}, "bearerFormat": {"JWT"}, "protocolVersion": {"0.3.0"},
}

func versionsNewestFirst() []string {
	var versions []string
	for _, version := range slices.Backward(model.Versions) {
		versions = append(versions, version.Number())
	}
	return versions
}

func literal(json, detail, help string) Completion {
	return Completion{Label: strings.Trim(json, `"`), Insert: json, Cursor: len(json), Detail: detail, Help: help}
}

// values lists the values that the entry at the caret can take, or usually does.
func (p *place) values(lang say.Lang) []Completion {
	var items []Completion
	switch {
	case p.holds == nil || p.onName:
	case p.holds.Kind == model.Bool:
		items = append(items, literal("true", "", ""), literal("false", "", ""))
	case p.field.Name == "method":
		for _, method := range model.Methods {
			if method.Version == cmp.Or(p.version, model.V1) {
				items = append(items, literal(jsonout.Quote(method.Name), method.Params.Name, ""))
			}
		}
	case p.owner == model.RPCError && p.field.Name == "code":
		for _, failure := range model.Failures {
			items = append(items, literal(strconv.Itoa(failure.Code), failure.Name, failure.Cause.In(lang)))
		}
	case p.holds.Enum != nil:
		for _, choice := range p.holds.Enum.Choices() {
			items = append(items, literal(choice, p.holds.Enum.Name, ""))
		}
	default:
		for _, value := range p.usualStrings() {
			items = append(items, literal(jsonout.Quote(value), "", ""))
		}
	}
	return items
}

func (p *place) usualStrings() []string {
	switch {
	case p.holds.Kind != model.String || p.holder.Kind == model.Map:
		return nil
	case p.holds.Format != model.Plain:
		return usualByFormat[p.holds.Format]
	}
	return usualByName[p.field.Name]
}
