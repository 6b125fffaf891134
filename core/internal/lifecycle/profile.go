package lifecycle

import (
	"maps"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// Profile is an application's own rules, on top of the protocol's.
type Profile struct {
	Name     string
	Protocol model.Version
	// Bindings, Versions and HTTPSOnly are what every interface must meet; nil allows any.
	Bindings, Versions []string
	HTTPSOnly          bool
	// Open is set if the profile lists no transitions.
	Open       bool
	Edges      [stateCount]Set
	Severities map[*rule.Rule]rule.Severity
}

// Without returns the profile with some rules turned off.
func (p *Profile) Without(rules ...*rule.Rule) *Profile {
	if len(rules) == 0 {
		return p
	}
	quieter := *p
	quieter.Severities = map[*rule.Rule]rule.Severity{}
	maps.Copy(quieter.Severities, p.Severities)
	for _, r := range rules {
		quieter.Severities[r] = rule.Off
	}
	return &quieter
}

// BuiltIn holds the texts of the profiles that come with the product.
var BuiltIn = map[string]string{
	"spec": `{
  "name": "spec"
}
`,
	"refund": `{
  "name": "refund",
  "protocol": "1.0",
  "interfaces": {"bindings": ["JSONRPC"], "versions": ["1.0"], "httpsOnly": true},
  "transitions": {
    "TASK_STATE_SUBMITTED": ["TASK_STATE_WORKING", "TASK_STATE_REJECTED"],
    "TASK_STATE_WORKING": [
      "TASK_STATE_INPUT_REQUIRED", "TASK_STATE_AUTH_REQUIRED",
      "TASK_STATE_COMPLETED", "TASK_STATE_FAILED", "TASK_STATE_CANCELED", "TASK_STATE_REJECTED"
    ],
    "TASK_STATE_INPUT_REQUIRED": ["TASK_STATE_WORKING", "TASK_STATE_CANCELED"],
    "TASK_STATE_AUTH_REQUIRED": ["TASK_STATE_WORKING", "TASK_STATE_CANCELED"]
  }
}
`,
}

var builtIn = sync.OnceValue(func() map[string]*Profile {
	profiles := map[string]*Profile{}
	for name, content := range BuiltIn {
		profiles[name] = Read(content, &rule.Pass{})
	}
	profiles[""] = profiles["spec"]
	return profiles
})

// Load returns the built-in profile of a name, or reads a profile's text. One with errors is not
// half applied: spec stands in for it.
func Load(nameOrText string, pass *rule.Pass) *Profile {
	if profile := builtIn()[nameOrText]; profile != nil {
		return profile
	}
	if profile := Read(nameOrText, pass); pass.Counts[rule.Error] == 0 {
		return profile
	}
	return builtIn()["spec"]
}
