package core

import "github.com/a2aplayground/a2a-playground/core/internal/split"

// Trial is what a probe knows of one of its calls, and the traffic cannot show.
type Trial = split.Trial
