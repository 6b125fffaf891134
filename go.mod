module github.com/a2aplayground/a2a-playground

go 1.26.0

ignore node_modules

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/goccy/go-json v0.12.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
