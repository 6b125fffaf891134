package replay

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// AssembledArtifact is an artifact as a person reads it.
type AssembledArtifact struct {
	// Name is the artifact's name or, without one, its id.
	Name string
	// Text holds the text parts joined. Any other part has a line of its own: its data, its URL or its file's name.
	Text string
}

// Assemble returns the artifacts of a task. Each stops with the part that takes its text past a size in bytes.
func Assemble(task tree.Value, enough int) []AssembledArtifact {
	var artifacts []AssembledArtifact
	for artifact := range task.Find("artifacts").Items() {
		var out strings.Builder
		for item := range artifact.Find("parts").Items() {
			if out.Len() > enough {
				break
			}
			part := partOf(item)
			if part.Kind == "text" {
				out.WriteString(part.Content)
				continue
			}
			if part.Kind == "raw" {
				part.Content = "[" + cmp.Or(strings.TrimSpace(part.Filename+" "+part.MediaType), "raw") + "]"
			}
			if out.Len() > 0 && !strings.HasSuffix(out.String(), "\n") {
				out.WriteString("\n")
			}
			out.WriteString(part.Content + "\n")
		}
		name := cmp.Or(artifact.Find("name").Str(), artifact.Find("artifactId").Str())
		artifacts = append(artifacts, AssembledArtifact{say.Clip(name), strings.TrimSuffix(out.String(), "\n")})
	}
	return artifacts
}
