package split

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// programmingLanguages holds the extensions of source files, and the names that fences give their languages, in order.
var programmingLanguages = strings.Fields(`
	c c# c++ cc cjs clj clojure cpp cs csharp cts dart elixir erl erlang ex exs fs go golang groovy h haskell hpp hs
	java javascript js jsx kotlin kt kts lua m mjs mts perl php pl proto protobuf py pyi python python3 r rb rs ruby rust
	scala sql svelte swift ts tsx typescript vb vue zig`)

// scriptExtensions are source files too, but a fence with such a name mostly holds a command to run.
var scriptExtensions = strings.Fields("bash bat cmd fish gotmpl hbs j2 jinja jinja2 mustache ps1 sh tf tmpl tpl zsh")

func isProgrammingLanguage(name string) bool {
	_, found := slices.BinarySearch(programmingLanguages, name)
	return found
}

// isStatement reports whether a line is one that only a program would have.
func isStatement(line string) bool {
	if line == "" || line[0] < 'a' && line[0] != '#' {
		return false
	}
	keyword, rest, _ := strings.Cut(line[:min(len(line), 200)], " ")
	switch keyword {
	case "import", "export", "package", "await", "#!/bin/bash", "#!/bin/sh", "#!/usr/bin/env":
		return true
	case "from":
		return strings.Contains(rest, " import ")
	case "def", "async", "func", "function", "fn":
		return strings.Contains(rest, "(")
	case "const", "let", "var":
		return strings.Contains(rest, "=")
	}
	return false
}

// followsCode reports whether the text before a value makes it an operand. In doubt it says so,
// since all that hangs on it is that no bulk fix touches the value.
func followsCode(before string) bool {
	before = before[:text.SkipSpaceBack(before, len(before))]
	if strings.HasSuffix(before, "`") || strings.HasSuffix(before, `"""`) || strings.HasSuffix(before, "'''") {
		return true
	}
	before = strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(before, `"`), "'"), " ")
	// An assignment has a space before its sign, which a log's name=value has not.
	for _, ending := range []string{" =", ":=", "(", "[", ",", "=>", "return", "yield", "default"} {
		if before != "" && before[len(before)-1] == ending[len(ending)-1] && strings.HasSuffix(before, ending) {
			return true
		}
	}
	return false
}

// precedesCode is followsCode for the text after a value.
func precedesCode(after string) bool {
	after = strings.TrimPrefix(strings.TrimPrefix(after, `"`), "'")
	after = after[text.SkipSpace(after, 0):]
	return after != "" && strings.IndexByte(")}];,", after[0]) >= 0
}
