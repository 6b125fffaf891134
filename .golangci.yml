version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - errorlint
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        json:
          deny:
            - pkg: encoding/json
              desc: use github.com/goccy/go-json
        core:
          files: ["${base-path}/core/**", "!$test"]
          deny:
            - pkg: os$
              desc: core does no I/O
            - pkg: syscall/js
              desc: core runs natively too
            - pkg: net/http
              desc: it would add 0.9 MB to the engine
            - pkg: github.com/goccy/go-json$
              desc: it would add 1 MB to the engine; use its jsontext
    errcheck:
      # Printing is buffered where it matters, and the flush is checked.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      # Misspellings that the checker knows on purpose belong in strings.
      mode: restricted

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
