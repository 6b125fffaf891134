package core_test

import (
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestAPreviewOfArtifactsStopsEachPastItsSize(t *testing.T) {
	task := core.TaskResult{Snapshot: `{"artifacts": [
		{"artifactId": "A", "parts": [{"text": "one "}, {"text": "two "}, {"text": "three"}]},
		{"artifactId": "B", "parts": [{"text": "four"}]}]}`}
	if got := task.ArtifactsUpTo(4); len(got) != 2 || got[0].Text != "one two " || got[1].Text != "four" {
		t.Errorf("up to 4 bytes: %q", got)
	}
	if got := task.Artifacts()[0].Text; got != "one two three" {
		t.Errorf("whole: %q", got)
	}
}
