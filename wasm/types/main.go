// Command types writes the engine's operations as TypeScript: go run ./wasm/types FILE, from the
// module's root. An exported struct becomes an interface of its name, and a ts tag overrides a type.
package main

import (
	"fmt"
	"go/token"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/wire"
	"github.com/a2aplayground/a2a-playground/wasm/engine"
)

const preamble = `// Generated from the Go types by wasm/types; do not edit.
// Offsets and columns count UTF-16 units, lines and columns from 1, ends exclusive.

export type Lang = "en" | "zh";
export type Protocol = "%s";
export type Severity = "error" | "warning" | "info";
export type InputName = "text" | "card" | "task" | "profile";
export type ExportFormat = "sse" | "jsonl" | "mermaid-state" | "mermaid-sequence";
export type Fix = SuggestedFix;
`

type generator struct {
	comments   comments
	types      map[string]reflect.Type
	interfaces map[string]string
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./wasm/types FILE")
	}
	g := generator{comments{}, map[string]reflect.Type{}, map[string]string{}}
	var out strings.Builder
	fmt.Fprintf(&out, preamble, strings.Join(core.Protocols(), `" | "`))
	out.WriteString("\nexport interface Operations {\n")
	for _, name := range slices.Sorted(maps.Keys(engine.Operations)) {
		operation := engine.Operations[name]
		fmt.Fprintf(&out, "  %s: { args: %s; result: %s };\n", name, g.typeOf(operation.Args), g.typeOf(operation.Result))
	}
	out.WriteString("}\n")
	for _, name := range slices.Sorted(maps.Keys(g.interfaces)) {
		out.WriteString("\n" + g.interfaces[name])
	}
	if err := os.WriteFile(os.Args[1], []byte(out.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func (g *generator) typeOf(t reflect.Type) string {
	if wire.IsText(t) {
		return "string"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Pointer:
		return g.typeOf(t.Elem()) + " | null"
	case reflect.Slice:
		return "Array<" + g.typeOf(t.Elem()) + ">"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{g.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		return g.structType(t)
	default:
		return "number"
	}
}

func (g *generator) structType(t reflect.Type) string {
	name := t.Name()
	if !token.IsExported(name) {
		var members []string
		for _, member := range wire.Members(t) {
			members = append(members, g.member(member))
		}
		return "{ " + strings.Join(members, " ") + " }"
	}
	switch known := g.types[name]; known {
	case nil:
		g.types[name] = t
		g.interfaces[name] = g.declaration(t)
	case t:
	default:
		log.Fatalf("%s and %s would share a name in TypeScript", known, t)
	}
	return name
}

func (g *generator) declaration(t reflect.Type) string {
	// An embedded struct is flattened, but may still be wanted by its own name.
	for field := range t.Fields() {
		if field.Anonymous {
			g.typeOf(field.Type)
		}
	}
	out := g.comments.on(t, "", "") + "export interface " + t.Name() + " {\n"
	for _, member := range wire.Members(t) {
		out += g.comments.on(member.Owner, member.StructField.Name, "  ") + "  " + g.member(member) + "\n"
	}
	return out + "}\n"
}

func (g *generator) member(member wire.Member) string {
	written := strings.ReplaceAll(member.Tag.Get("ts"), "'", `"`)
	if written == "" {
		written = g.typeOf(member.Type)
	}
	if member.Optional {
		return member.Name + "?: " + strings.TrimSuffix(written, " | null") + ";"
	}
	return member.Name + ": " + written + ";"
}
