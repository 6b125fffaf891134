package core_test

import (
	_ "embed"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

// A profile as users stored it with format version 1: every member, and every rule that it could
// name. Never edit it.
//
//go:embed testdata/profile-v1.json
var profileV1 string

func TestAStoredProfileOpensWhole(t *testing.T) {
	stored := core.Options{Profile: profileV1}
	expectVerdicts(t, []verdictCase{
		{"severity", cardWith(`"mood": 1`), "", stored},
		{"bindings", cardAt("https://refund.example", "GRPC"), "interface-not-allowed " + endpoint + "protocolBinding", stored},
		{"versions", vary(aCard, `"1.0"`, `"0.3"`), "interface-not-allowed " + endpoint + "protocolVersion", stored},
		{"httpsOnly", cardAt("http://localhost", "JSONRPC"), "interface-not-allowed " + endpoint + "url", stored},
		{"protocol", vary(anOldMessage, `"user"`, `"ROLE_USER"`), "leftover-member 0/kind, leftover-member 0/parts/0/kind", stored},
		{"transitions", sse(opened, status("FAILED")), "transition-not-allowed 1/statusUpdate/status/state", stored},
	})
}

func TestAProfileThatAllowsPythonLiteralsAllowsSingleQuotes(t *testing.T) {
	quoted := vary(aMessage, `"ROLE_USER"`, `'ROLE_USER'`)
	for profile, valid := range map[string]bool{
		`{}`: false,
		`{"severity": {"python-literal": "off"}}`:                           true,
		`{"severity": {"python-literal": "off", "single-quotes": "error"}}`: false,
	} {
		if report := core.Check([]byte(quoted), core.Options{Profile: profile}); report.Valid != valid {
			t.Errorf("%s: %s", profile, report.Verdict)
		}
	}
}
