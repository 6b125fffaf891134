package core

import (
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

func cardWithSkill(members string) string {
	return strings.Replace(rule.ValidCard, `"tags"`, members+`, "tags"`, 1)
}

func TestSampleRequestSuitsTheCard(t *testing.T) {
	accepting := func(mode string) string { return strings.ReplaceAll(rule.ValidCard, "text/plain", mode) }
	inV03 := func(card string) string { return strings.Replace(card, `"1.0"`, `"0.3"`, 1) }
	grpcFirst := `"supportedInterfaces": [{"url": "refund.example:443", "protocolBinding": "GRPC", "protocolVersion": "1.0"}, `
	for card, want := range map[string]string{
		accepting("text/markdown"):                   `"mediaType": "text/markdown"`,
		accepting("image/*"):                         `"mediaType": "image/png"`,
		accepting("application/pdf"):                 `"url": "https://files.example/input"`,
		accepting("application/ld+json"):             `"data": {}`,
		accepting("Application/JSON; charset=x"):     `"data": {}`,
		inV03(accepting("application/pdf")):          `"mimeType": "application/pdf"`,
		cardWithSkill(`"inputModes": ["audio/wav"]`): `"mediaType": "audio/wav"`,
		cardWithSkill(`"inputModes": ["text/plain", "application/json"], "examples": ["{\"order\": 17}"]`): `"order": 17`,
		strings.Replace(rule.ValidCard, `"supportedInterfaces": [`, grpcFirst, 1):                          `curl 'https://refund.example/a2a'`,
	} {
		command := Preview([]byte(card), English).Curl
		report := Check([]byte(command), Options{Card: []byte(card)})
		faults := slices.DeleteFunc(report.Findings, func(f Finding) bool { return f.Rule == "old-protocol" || f.Input == "card" })
		if len(faults) > 0 || !strings.Contains(command, want) {
			t.Errorf("want %s in\n%s\n%+v", want, command, faults)
		}
	}
}

func TestPreviewShowsWhatASkillNeedsOfItsOwn(t *testing.T) {
	skill := cardWithSkill(`"outputModes": ["image/png"], "securityRequirements": [{"schemes": {"staff": {}, "key": {}}}]`)
	card := strings.Replace(skill, `"skills"`, `"securitySchemes": {
	  "key": {"apiKeySecurityScheme": {"location": "header", "name": "X-Key"}},
	  "user": {"httpAuthSecurityScheme": {"scheme": "Bearer"}},
	  "staff": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}
	}, "securityRequirements": [{"schemes": {"user": {}, "key": {}}}], "skills"`, 1)
	preview := Preview([]byte(card), Chinese)
	got := preview.Skills[0]
	if !slices.Equal(got.OutputModes, []string{"image/png"}) || got.InputModes != nil || got.Authentication[0][1] != "在请求头 X-Key 中发送 API 密钥" {
		t.Errorf("%+v", got)
	}
	for _, once := range []string{"Authorization", "X-Key", "你好"} {
		if strings.Count(preview.Curl, once) != 1 {
			t.Errorf("want %s once in\n%s", once, preview.Curl)
		}
	}
}
