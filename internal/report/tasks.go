package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core"
)

// A path shows this many states from each of its ends. The JSON report has all that these limits leave out.
const pathReach, mostArtifacts, mostCharacters = 8, 10, 2000

// task prints a task's path, and its artifacts as the client has them.
func (o Output) task(task core.TaskResult) {
	fmt.Fprintln(o.Out, o.say(sayTask, clip(task.ID, 200), statePath(task.States)))
	artifacts := task.ArtifactsUpTo((mostCharacters + 1) * utf8.UTFMax)
	for _, artifact := range artifacts[:min(len(artifacts), mostArtifacts)] {
		fmt.Fprintln(o.Out, "  "+o.say(sayArtifact, artifact.Name))
		for line := range strings.SplitSeq(Lines(clip(artifact.Text, mostCharacters)), "\n") {
			fmt.Fprintln(o.Out, "  "+o.paint(faint, "|"), line)
		}
	}
	if len(artifacts) > mostArtifacts {
		fmt.Fprintln(o.Out, "  "+o.say(sayOmitted, len(artifacts)-mostArtifacts))
	}
}

func clip(text string, characters int) string {
	if utf8.RuneCountInString(text) <= characters {
		return text
	}
	return fmt.Sprintf("%.*s…", characters, text)
}

func statePath(states []string) string {
	if len(states) > 3*pathReach {
		return fmt.Sprintf("%s → (%d) → %s",
			statePath(states[:pathReach]), len(states)-2*pathReach, statePath(states[len(states)-pathReach:]))
	}
	return strings.ReplaceAll(strings.Join(states, " → "), "TASK_STATE_", "")
}
