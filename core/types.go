package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/assist"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/schema"
)

var commonTypes = []*model.Message{
	model.AgentCard, model.AMessage, model.Task, model.StreamResponse, model.SendMessageRequest, model.SendMessageResponse,
	model.StatusUpdate, model.ArtifactUpdate, model.Artifact, model.Part,
}

// Types lists the messages of a2a.proto: the commonest first, and the rest by name.
func Types() []string {
	var common, rest []string
	for _, m := range commonTypes {
		common = append(common, m.Name)
	}
	for _, m := range model.ProtoMessages() {
		if !slices.Contains(commonTypes, m) {
			rest = append(rest, m.Name)
		}
	}
	slices.Sort(rest)
	return append(common, rest...)
}

// Skeleton returns a small valid document of one of the Types; of AgentCard for "".
func Skeleton(typeName string, lang Lang) ([]byte, error) {
	m, err := typeNamed(typeName)
	if err != nil {
		return nil, err
	}
	return []byte(assist.Skeleton(m, lang)), nil
}

// Schema returns the JSON Schema of one of the Types; of AgentCard for "".
func Schema(typeName string, lang Lang) ([]byte, error) {
	m, err := typeNamed(typeName)
	if err != nil {
		return nil, err
	}
	return []byte(schema.Of(m, lang)), nil
}

func typeNamed(name string) (*model.Message, error) {
	if m := model.Lookup(cmp.Or(name, model.AgentCard.Name), model.V1); m != nil {
		return m, nil
	}
	return nil, cmp.Or(Options{As: name}.Validate(), fmt.Errorf("%s is an envelope, not a message of a2a.proto", name))
}
