package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// AssembledArtifact is an artifact as a person reads it.
type AssembledArtifact = replay.AssembledArtifact

// Artifacts returns the task's artifacts, each with its chunks joined.
func (t TaskResult) Artifacts() []AssembledArtifact { return replay.Assemble(tree.Read(t.Snapshot)) }
