package conformance

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// A quirk is something that an agent may do, and that the SDKs store differently.
type quirk string

const (
	noQuirk          quirk = "nothing unusual"
	answeredQuestion quirk = "the user answers a status's message"
	repeatedMessage  quirk = "a status repeats the previous one's message"
	renamingChunk    quirk = "an appended chunk has a name and a description"
	chunkMetadata    quirk = "an artifact update has metadata of its own"
	sparseSnapshot   quirk = "a snapshot leaves out what the task had"
	speakingSnapshot quirk = "a snapshot's status has a message"
)

// author makes up a run. Its choices are few, so that ids, keys and whole events recur.
type author struct {
	*rand.Rand
	quirk       quirk
	run         taskRun
	messages    []object
	artifactIDs []string
	// said is the message of the latest status update, or nil.
	said object
}

func randomRun(seed uint64, q quirk) taskRun {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), quirk: q}
	opening := a.message("ROLE_USER")
	delete(opening, "taskId")
	a.add("message", opening)
	a.add("task", object{"id": "T-1", "contextId": "C-1", "status": status("SUBMITTED"), "history": slices.Clone(a.messages)})
	for range 4 + a.IntN(16) {
		steps := []func(){a.progress, a.progress, a.chunk, a.chunk, a.chunk, a.chunk, a.interrupt, a.snapshot}
		steps[a.IntN(len(steps))]()
	}
	a.update(a.pick("COMPLETED", "FAILED", "CANCELED", "REJECTED"), a.perhapsMessage())
	return a.run
}

func status(state string) object { return object{"state": "TASK_STATE_" + state} }

func (a *author) add(kind string, event object) { a.run = append(a.run, object{kind: event}) }

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) sometimes() bool { return a.IntN(2) == 0 }

func (a *author) perhapsSet(o object, name string, value any) {
	if a.sometimes() {
		o[name] = value
	}
}

var metadataKeys = []string{"cost", "step", "模型"}

func (a *author) metadata() object {
	values := []any{1, 2, "", false, nil, []any{1}, object{"in": 1}, object{"out": 2}}
	metadata := object{}
	for range 1 + a.IntN(2) {
		metadata[a.pick(metadataKeys...)] = values[a.IntN(len(values))]
	}
	return metadata
}

func (a *author) parts() (parts []object) {
	choices := []object{{"text": "Hi"}, {"text": " 你好\n"}, {"data": object{"n": 1}}, {"raw": "aGk=", "mediaType": "text/plain"}, {"url": "https://files.test/a"}}
	for range 1 + a.IntN(2) {
		parts = append(parts, choices[a.IntN(len(choices))])
	}
	return parts
}

func (a *author) message(role string) object {
	message := object{"messageId": fmt.Sprint("M-", len(a.messages)), "taskId": "T-1", "contextId": "C-1", "role": role, "parts": a.parts()}
	a.perhapsSet(message, "metadata", a.metadata())
	a.messages = append(a.messages, message)
	return message
}

func (a *author) perhapsMessage() object {
	switch {
	case a.sometimes():
		return nil
	case a.quirk == repeatedMessage && a.said != nil:
		return a.said
	}
	return a.message("ROLE_AGENT")
}

func (a *author) update(state string, message object) {
	now := status(state)
	if message != nil {
		now["message"] = message
	}
	update := object{"taskId": "T-1", "contextId": "C-1", "status": now}
	a.perhapsSet(update, "metadata", a.metadata())
	a.add("statusUpdate", update)
	a.said = message
}

func (a *author) progress() { a.update("WORKING", a.perhapsMessage()) }

func (a *author) interrupt() {
	var question object
	if a.quirk == answeredQuestion {
		question = a.message("ROLE_AGENT")
	}
	a.update("INPUT_REQUIRED", question)
	a.add("message", a.message("ROLE_USER"))
	if a.sometimes() {
		a.snapshot()
	}
	a.progress()
}

func (a *author) artifact(id string) object {
	artifact := object{"artifactId": id, "parts": a.parts()}
	a.perhapsSet(artifact, "name", a.pick("", "report", "draft"))
	a.perhapsSet(artifact, "description", a.pick("", "First.", "Second."))
	a.perhapsSet(artifact, "metadata", a.metadata())
	a.perhapsSet(artifact, "extensions", []string{a.pick("https://ext.test/a", "https://ext.test/b")})
	return artifact
}

func (a *author) chunk() {
	id := a.pick("A-1", "A-2", "A-3")
	known := slices.Contains(a.artifactIDs, id)
	if !known {
		a.artifactIDs = append(a.artifactIDs, id)
	}
	artifact, appends := a.artifact(id), known && a.IntN(4) > 0
	if appends && a.quirk != renamingChunk {
		delete(artifact, "description")
		artifact["name"] = ""
	}
	update := object{"taskId": "T-1", "contextId": "C-1", "artifact": artifact, "append": appends, "lastChunk": a.IntN(4) == 0}
	if a.quirk == chunkMetadata {
		a.perhapsSet(update, "metadata", a.metadata())
	}
	a.add("artifactUpdate", update)
}

// snapshot gives every artifact and key a new value, unless the quirk is to leave them out.
func (a *author) snapshot() {
	now := status("WORKING")
	task := object{"id": "T-1", "contextId": "C-1", "status": now, "history": slices.Clone(a.messages)}
	a.said = nil
	if a.quirk == speakingSnapshot {
		now["message"] = a.message("ROLE_AGENT")
	}
	if a.quirk == sparseSnapshot {
		delete(task, "history")
		a.artifactIDs = nil
		a.add("task", task)
		return
	}
	var artifacts []object
	for _, id := range a.artifactIDs {
		artifacts = append(artifacts, a.artifact(id))
	}
	metadata := object{}
	for _, key := range metadataKeys {
		metadata[key] = 0
	}
	maps.Copy(metadata, a.metadata())
	task["metadata"] = metadata
	if artifacts != nil {
		task["artifacts"] = artifacts
	}
	a.add("task", task)
}
