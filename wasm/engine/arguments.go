package engine

import "github.com/a2aplayground/a2a-playground/core"

// The arguments and results that several operations share.

type plainText struct {
	Text string `json:"text"`
}

// paste is a text with the options to judge it under.
type paste struct {
	Text []byte `json:"text"`
	core.Options
}
