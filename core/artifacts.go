package core

import (
	"math"

	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// AssembledArtifact is an artifact as a person reads it.
type AssembledArtifact = replay.AssembledArtifact

// Artifacts returns the task's artifacts, each with its chunks joined.
func (t TaskResult) Artifacts() []AssembledArtifact { return t.ArtifactsUpTo(math.MaxInt) }

// ArtifactsUpTo is Artifacts for a preview: each text stops with the part that takes it past a size in bytes.
func (t TaskResult) ArtifactsUpTo(size int) []AssembledArtifact {
	parser := tree.Borrow()
	defer parser.Return()
	return replay.Assemble(parser.Read(t.Snapshot), size)
}
