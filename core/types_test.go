package core

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func TestEverySkeletonPasses(t *testing.T) {
	for i, name := range Types() {
		asked := []Options{{As: name}}
		if i < len(commonTypes) {
			asked = append(asked, Options{})
		}
		for _, lang := range []Lang{English, Chinese} {
			skeleton, err := Skeleton(name, lang)
			if err != nil {
				t.Fatal(err)
			}
			for _, options := range asked {
				if report := Check(skeleton, options); report.Errors+report.Warnings > 0 {
					t.Errorf("%s as %q: %+v\n%s", name, options.As, report.Findings, skeleton)
				}
			}
		}
	}
	if names := slices.Compact(slices.Sorted(slices.Values(Types()))); len(names) != len(model.ProtoMessages()) {
		t.Errorf("%d types", len(names))
	}
}

func TestChineseSkeletonsHoldNoEnglishSentence(t *testing.T) {
	twoWords := regexp.MustCompile(`[a-z] [a-z]`)
	for _, name := range Types() {
		if skeleton, _ := Skeleton(name, Chinese); twoWords.Match(skeleton) || strings.Contains(string(skeleton), "Hello") {
			t.Errorf("%s", skeleton)
		}
	}
}

func TestSchemaDemandsWhatTheProtocolDoes(t *testing.T) {
	schemaOf := func(name string) tree.Value {
		schema, err := Schema(name, English)
		if err != nil {
			t.Fatal(err)
		}
		return tree.Read(string(schema))
	}
	want := `["name","description","supportedInterfaces","version","capabilities","defaultInputModes","defaultOutputModes","skills"]`
	if got := jsonout.Compact(schemaOf("").Get("required").Raw()); got != want {
		t.Errorf("a card requires %v", got)
	}
	parts := schemaOf("Message").Get("properties").Get("parts")
	if parts.Get("minItems").Raw() != "1" || parts.Get("items").Get("oneOf").Len() != 4 {
		t.Errorf("parts are %s", parts.Raw())
	}
}

func TestSchemaOfAnUnknownType(t *testing.T) {
	for name, says := range map[string]string{"AgentCrad": "AgentCard", "JSONRPCRequest": "envelope"} {
		if _, err := Schema(name, English); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
