package conformance

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// The differences between the SDKs' stores, which docs/sdks.md lists.
var storeDifferences = []struct {
	quirk quirk
	// members are all those that the SDKs store differently, and like is the SDK that the playground follows.
	members, like string
}{
	{noQuirk, "", "go"},
	{answeredQuestion, "history", "js"},
	{repeatedMessage, "history", "js"},
	{renamingChunk, "artifacts.description artifacts.name", "js"},
	{chunkMetadata, "metadata", "js"},
	{sparseSnapshot, "artifacts.artifactId artifacts.description artifacts.extensions artifacts.metadata artifacts.name artifacts.parts history metadata", "go"},
	{speakingSnapshot, "history", "go"},
}

func TestTheTaskIsWhatTheSDKsStore(t *testing.T) {
	const seeds = 50
	for _, known := range storeDifferences {
		t.Run(string(known.quirk), func(t *testing.T) {
			var runs []taskRun
			for seed := range uint64(seeds) {
				runs = append(runs, randomRun(seed, known.quirk))
			}
			between := map[string]bool{}
			for seed, byJS := range storedByJS(t, runs) {
				run := runs[seed]
				byGo, held := storedByGo(t, run), heldByPlayground(run)
				if len(byGo) != len(held) || len(byJS) != len(held) {
					t.Fatalf("seed %d: %d events, but Go stored %d tasks and JS %d", seed, len(held), len(byGo), len(byJS))
				}
				for i := range held {
					stored := map[string]object{"go": byGo[i], "js": withoutEarlyMessage(byJS[i])}
					for _, member := range differingMembers(stored["go"], stored["js"]) {
						between[member] = true
					}
					if members := differingMembers(held[i], stored[known.like]); members != nil {
						t.Fatalf("seed %d: %v differ after %s\nplayground: %s\n%s: %s", seed, members, toJSON(run[i+1]), toJSON(held[i]), known.like, toJSON(stored[known.like]))
					}
				}
			}
			if members := strings.Join(slices.Sorted(maps.Keys(between)), " "); members != known.members {
				t.Errorf("the SDKs differ in %q, want %q", members, known.members)
			}
		})
	}
}

// withoutEarlyMessage undoes the difference that nearly every run has: JS puts a status's message
// in the history at once, and Go when the next status arrives.
func withoutEarlyMessage(task object) object {
	history, _ := task["history"].([]any)
	if len(history) > 0 && toJSON(history[len(history)-1]) == toJSON(task["status"].(object)["message"]) {
		task["history"] = history[:len(history)-1]
	}
	return task
}

func TestOnlyJSPutsAStatusMessageInTheHistoryAtOnce(t *testing.T) {
	run := openedRun(`{"statusUpdate": {"taskId": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_COMPLETED",
		"message": {"messageId": "M-2", "role": "ROLE_AGENT", "parts": [{"text": "Done."}]}}}}`)
	wantPart(t, "JS's history", toJSON(storedByJS(t, []taskRun{run})[0][1]["history"]), "M-2")
	wantPart(t, "Go's history", toJSON(storedByGo(t, run)[1]["history"]), "!M-2")
	wantPart(t, "the playground's history", toJSON(heldByPlayground(run)[1]["history"]), "!M-2")
}

func TestOnlyGoFailsATaskThatAppendsToNothing(t *testing.T) {
	run := openedRun(`{"artifactUpdate": {"taskId": "T-1", "contextId": "C-1", "append": true, "artifact": {"artifactId": "A-1", "parts": [{"text": "Late."}]}}}`)
	wantPart(t, "JS's task", toJSON(storedByJS(t, []taskRun{run})[0][1]), "Late.")
	wantPart(t, "the playground's task", toJSON(heldByPlayground(run)[1]), "Late.")
	byGo := toJSON(storedByGo(t, run)[1])
	wantPart(t, "Go's task", byGo, "!Late.")
	wantPart(t, "Go's task", byGo, "TASK_STATE_FAILED")
}

func openedRun(event string) taskRun {
	return append(randomRun(0, noQuirk)[:2], fromJSON[object](event))
}

// differingMembers names the members in which two tasks differ. Those of all artifacts count together.
func differingMembers(a, b object) (names []string) {
	first, second := membersOf(a), membersOf(b)
	all := maps.Clone(first)
	maps.Copy(all, second)
	for name := range all {
		if first[name] != second[name] {
			names = append(names, name)
		}
	}
	return names
}

// membersOf leaves out what is empty, since that is the same as unset.
func membersOf(task object) map[string]string {
	members := map[string]string{}
	add := func(name, owner string, value any) {
		if text := toJSON(value); !slices.Contains([]string{`""`, "[]", "{}"}, text) {
			members[name] += owner + text
		}
	}
	for name, value := range task {
		if name != "artifacts" {
			add(name, "", value)
		}
	}
	artifacts, _ := task["artifacts"].([]any)
	for _, artifact := range artifacts {
		for name, value := range artifact.(object) {
			add("artifacts."+name, toJSON(artifact.(object)["artifactId"]), value)
		}
	}
	return members
}
