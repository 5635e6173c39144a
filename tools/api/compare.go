package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

// incompatibilities lists the changes between two records that could stop a program from compiling, or change a constant.
func incompatibilities(root, released, today string) ([]string, error) {
	before, err := typeCheck(root, released)
	if err != nil {
		return nil, fmt.Errorf("the release's record: %w", err)
	}
	after, err := typeCheck(root, today)
	if err != nil {
		return nil, fmt.Errorf("today's record: %w", err)
	}
	var breaks []string
	for _, change := range apidiff.Changes(before, after).Changes {
		if !change.Compatible {
			breaks = append(breaks, change.Message)
		}
	}
	return breaks, nil
}

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) { return i[path], nil }

func typeCheck(root, record string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "api.txt", record, 0)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, spec := range file.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	loaded, err := load(root, nil, paths...)
	if err != nil {
		return nil, err
	}
	imports := importer{}
	for _, pkg := range loaded {
		imports[pkg.PkgPath] = pkg.Types
	}
	config := types.Config{Importer: imports, IgnoreFuncBodies: true}
	return config.Check("api", files, []*ast.File{file}, nil)
}

func load(root string, env []string, patterns ...string) ([]*packages.Package, error) {
	config := &packages.Config{Dir: root, Env: env, Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(config, patterns...)
	for _, pkg := range loaded {
		for _, fault := range pkg.Errors {
			err = errors.Join(err, fault)
		}
	}
	return loaded, err
}
