package identify

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Confidence says how surely a value is A2A.
type Confidence byte

// The confidences. Plausible is enough for a value that stands alone; one that is picked out of a
// log or a folder must be Certain.
const (
	None Confidence = iota
	Plausible
	Certain
)

// candidates are the types that can be told by their members, the likeliest first. The first
// `primary` of them travel alone; the rest are fragments that someone cut out.
var candidates = []*model.Message{
	model.AgentCard, model.AMessage, model.Task, model.StatusUpdate, model.ArtifactUpdate, model.ListTasksResponse,
	model.GetTaskRequest, model.GetPushConfigRequest, model.PushConfig, model.SendMessageRequest, model.ListTasksRequest,
	model.Artifact, model.TaskStatus, model.Part, model.AgentSkill, model.AgentInterface, model.AgentCapabilities,
	model.SecurityScheme, model.SendConfiguration, model.AgentCardSignature, model.ListPushConfigsResponse,
}

const (
	primary        = 6
	plausibleScore = 4
	certainScore   = 6
	tellingScore   = 3
)

// A name scores 4 unless other JSON uses it too.
var commonNames = map[string]int{
	"id": 1, "name": 1, "description": 1, "version": 1, "url": 1, "status": 1, "message": 1, "metadata": 0, "data": 1,
	"text": 1, "state": 1, "timestamp": 1, "provider": 1, "history": 1, "token": 1, "extensions": 0, "security": 0,
	"examples": 1, "tenant": 1, "configuration": 1, "authentication": 1, "signature": 1, "signatures": 1, "header": 0,
	"tasks": 1, "configs": 1, "pageSize": 1, "pageToken": 1, "nextPageToken": 1, "totalSize": 2, "final": 1, "append": 1,
	"protocolVersion": 1, "iconUrl": 1, "documentationUrl": 1, "securitySchemes": 1, "kind": 0, "filename": 1,
	"blocking": 1, "artifacts": 1, "artifact": 2, "role": 2, "parts": 2, "skills": 2, "capabilities": 2, "tags": 2,
	"taskId": 2, "raw": 2, "mediaType": 3, "transport": 2, "streaming": 2, "pushNotifications": 2, "protected": 3,
	"contextId": 3, "artifactId": 3,
}

// clue is what a member name says: its score, and for which candidates.
type clue struct {
	score int
	// fields holds the name's bit in each candidate, or 0 where only 0.3 has the name.
	fields     []uint32
	candidates uint32
}

var clues = func() map[string]*clue {
	all := map[string]*clue{}
	for i, candidate := range candidates {
		for _, m := range []*model.Message{candidate, candidate.In(model.V03)} {
			for f := 0; m != nil && f < len(m.Fields); f++ {
				name := m.Fields[f].Name
				if all[name] == nil {
					all[name] = &clue{score: plausibleScore, fields: make([]uint32, len(candidates))}
					if score, common := commonNames[name]; common {
						all[name].score = score
					}
					all[tree.Letters(name)] = all[name]
				}
				all[name].candidates |= 1 << i
				if m == candidate {
					all[name].fields[i] = 1 << f
				}
			}
		}
	}
	return all
}()

// Type returns the 1.0 type or the envelope that a value is, or nil.
func Type(v tree.Value) (*model.Message, Confidence) {
	if v.Kind() != tree.Object {
		return nil, None
	}
	if t, confidence := envelope(v); t != nil {
		return t, confidence
	}
	return payload(v)
}

// payload is Type for what is inside an envelope.
func payload(v tree.Value) (*model.Message, Confidence) {
	if v.Kind() != tree.Object {
		return nil, None
	}
	if kind := v.Get("kind"); kind.Exists() {
		if variant := model.OldStreamResponse.Variant(kind.Str()); variant != nil && hasID(v) {
			return variant.In(model.V1), Certain
		}
	}
	if t, confidence := wrapper(v); t != nil {
		return t, confidence
	}
	if isProtoPushConfig(v) {
		return model.PushConfig, Certain
	}
	if t, confidence := byMembers(v); t != nil {
		return t, confidence
	}
	return fragment(v)
}

func hasID(v tree.Value) bool {
	return v.Get("taskId").Exists() || v.Get("messageId").Exists() || v.Get("contextId").Exists() || v.Get("parts").Exists()
}

func byMembers(v tree.Value) (*model.Message, Confidence) {
	var scores [32]int
	var present [32]uint32
	// telling adds up the scores of the names that most other JSON lacks.
	var telling [32]int
	for name, member := range v.Members() {
		c := clues[name]
		if c == nil {
			c = clues[tree.Letters(name)]
		}
		if c == nil {
			continue
		}
		score := c.score + valueScore(name, member)
		fitting := c.candidates
		// A list's filter is a state's name, never a status.
		if name == "status" && member.Kind() == tree.Object {
			fitting &^= 1 << slices.Index(candidates, model.ListTasksRequest)
		}
		for set := fitting; set != 0; set &= set - 1 {
			i := bits.TrailingZeros32(set)
			scores[i] += score
			present[i] |= c.fields[i]
			if score > 1 {
				telling[i] += score
			}
		}
	}
	best, bestRank := -1, 0
	for i, candidate := range candidates {
		// What a type lacks only breaks ties.
		rank := 16*scores[i] - bits.OnesCount32(candidate.RequiredSet&^present[i])
		if scores[i] >= plausibleScore && rank > bestRank {
			best, bestRank = i, rank
		}
	}
	switch {
	case best < 0:
		return nil, None
	case best < primary && scores[best] >= certainScore && telling[best] >= tellingScore:
		return candidates[best], Certain
	}
	return candidates[best], Plausible
}

// valueScore is what a common name gains from a value that only A2A would give it.
func valueScore(name string, v tree.Value) int {
	switch name {
	case "role", "state":
		if strings.HasPrefix(v.Str(), "ROLE_") || strings.HasPrefix(v.Str(), "TASK_STATE_") {
			return plausibleScore
		}
		if name == "state" && model.OldTaskState.Has(v.Str()) {
			return plausibleScore - commonNames[name]
		}
	case "capabilities":
		if v.Find("streaming").Exists() || v.Find("pushNotifications").Exists() {
			return 1
		}
	case "status":
		state := v.Get("state")
		if strings.HasPrefix(state.Str(), "TASK_STATE_") || model.OldTaskState.Has(state.Str()) {
			return plausibleScore
		}
		if state.Exists() {
			return 2
		}
	case "tasks", "configs":
		if first := v.First(); first.Get("contextId").Exists() || first.Get("taskId").Exists() {
			return plausibleScore
		}
	}
	return 0
}

// fragment knows the small objects that have no telling name.
func fragment(v tree.Value) (*model.Message, Confidence) {
	switch size := v.Len(); {
	case model.OldPart.Variant(v.Get("kind").Str()) != nil && v.Get(v.Get("kind").Str()).Exists(),
		size == 1 && v.Get("text").Kind() == tree.String:
		return model.Part, Plausible
	case size <= 2 && v.Get("configs").Kind() == tree.Array && v.Get("configs").IsEmpty():
		return model.ListPushConfigsResponse, Plausible
	case v.Get("tasks").Kind() == tree.Array && v.Get("pageSize").Exists():
		return model.ListTasksResponse, Plausible
	}
	return nil, None
}
