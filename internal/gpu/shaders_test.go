package gpu

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"testing"
)

// markedSources returns what Ebitengine's shadercollector takes from this package: the constants under its directive.
func markedSources(t *testing.T) (sources []string) {
	paths, err := filepath.Glob("kage_*.go")
	if err != nil {
		t.Fatal(err)
	}
	places := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		file, err := parser.ParseFile(places, path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	checked, err := new(types.Config).Check("gpu", places, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	isMark := func(c *ast.Comment) bool { return c.Text == "//ebitengine:shadersource" }
	for _, file := range files {
		for _, declaration := range file.Decls {
			if d := declaration.(*ast.GenDecl); d.Doc != nil && slices.ContainsFunc(d.Doc.List, isMark) {
				name := d.Specs[0].(*ast.ValueSpec).Names[0].Name
				sources = append(sources, constant.StringVal(checked.Scope().Lookup(name).(*types.Const).Val()))
			}
		}
	}
	return sources
}

func TestThePrecompilerFindsEachShaderAsItIsCompiled(t *testing.T) {
	t.Parallel()
	marked := markedSources(t)
	if len(marked) != int(shaderCount) {
		t.Errorf("%d sources are marked, and there are %d shaders", len(marked), shaderCount)
	}
	for id := range shaderCount {
		if !slices.Contains(marked, id.source()) {
			t.Errorf("shader %d has no mark", id)
		}
	}
}
