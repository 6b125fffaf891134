package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"strings"
)

// comments holds, for each package that has been read, the doc comments by "Type.Field" or "Type.".
type comments map[string]map[string]string

// on returns the comment of a struct's field, or of the struct itself for "", as a line of TypeScript.
func (c comments) on(t reflect.Type, field, indent string) string {
	if c[t.PkgPath()] == nil {
		c[t.PkgPath()] = readComments(t.PkgPath())
	}
	words := strings.Fields(c[t.PkgPath()][t.Name()+"."+field])
	if len(words) == 0 {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(strings.Join(words, " "), "*/", "* /") + " */\n"
}

func readComments(packagePath string) map[string]string {
	build, _ := debug.ReadBuildInfo()
	paths, _ := filepath.Glob(filepath.Join(strings.TrimPrefix(packagePath, build.Main.Path+"/"), "*.go")) // the pattern is valid
	found := map[string]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			log.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.TYPE {
				noteComments(found, group)
			}
		}
	}
	return found
}

func noteComments(found map[string]string, group *ast.GenDecl) {
	for _, spec := range group.Specs {
		declared := spec.(*ast.TypeSpec)
		object, ok := declared.Type.(*ast.StructType)
		if !ok {
			continue
		}
		found[declared.Name.Name+"."] = group.Doc.Text()
		for _, field := range object.Fields.List {
			for _, name := range field.Names {
				found[declared.Name.Name+"."+name.Name] = field.Doc.Text()
			}
		}
	}
}
