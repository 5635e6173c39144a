package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const header = `// The Go API, written by "make api" as one package: Ecs_World stands for ecs.World.
// A name in lower case is a type that programs can reach but not name, so it may move or be renamed.
package api
`

var (
	private   = regexp.MustCompile(`/(internal|tests|bench|examples|cmd)(/|$)`)
	reference = regexp.MustCompile(`«([^»]*)»\.(\w+)`)
)

// A recorder writes all that programs can reach as the declarations of one package. apidiff compares a type of another
// package by name alone, so it would miss a change to an internal type behind a public alias, and forbid moving one.
type recorder struct {
	module       string
	packages     map[string]*types.Package // of the module, by path
	imports      map[string]bool
	declarations map[string]string // by name in the record
}

// record returns the API of the module in a folder.
func record(root string) (string, error) {
	listed, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedModule}, "./...")
	if err != nil {
		return "", err
	}
	if len(listed) == 0 || listed[0].Module == nil {
		return "", fmt.Errorf("%s holds no Go module", root)
	}
	r := recorder{listed[0].Module.Path, map[string]*types.Package{}, map[string]bool{}, map[string]string{}}
	var public, browser []string
	for _, pkg := range listed {
		if pkg.Name == "main" || private.MatchString(pkg.PkgPath) {
			continue
		}
		if path.Base(pkg.PkgPath) == "worker" { // it declares nothing outside a browser
			browser = append(browser, pkg.PkgPath)
		} else {
			public = append(public, pkg.PkgPath)
		}
	}
	if err := r.add(root, public, "GOOS=linux", "GOARCH=amd64"); err != nil {
		return "", err
	}
	if err := r.add(root, browser, "GOOS=js", "GOARCH=wasm"); err != nil {
		return "", err
	}
	return r.String(), nil
}

func (r *recorder) add(root string, paths []string, platform ...string) error {
	if len(paths) == 0 {
		return nil
	}
	loaded, err := load(root, append(os.Environ(), platform...), paths...)
	if err != nil {
		return err
	}
	for _, pkg := range loaded {
		scope := pkg.Types.Scope()
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object.Exported() {
				r.declare(object)
			}
		}
	}
	return nil
}

func (r *recorder) String() string {
	var out strings.Builder
	out.WriteString(header + "\n")
	for _, path := range slices.Sorted(maps.Keys(r.imports)) {
		fmt.Fprintf(&out, "import %q\n", path)
	}
	out.WriteString("\n")
	for _, name := range slices.Sorted(maps.Keys(r.declarations)) {
		out.WriteString(r.declarations[name] + "\n")
	}
	return out.String()
}

// declare records an object and all that it mentions, and returns its name in the record.
func (r *recorder) declare(object types.Object) string {
	folder := strings.TrimPrefix(object.Pkg().Path(), r.module+"/")
	if object.Pkg().Path() == r.module {
		folder = object.Pkg().Name()
	}
	name := strings.ReplaceAll(folder, "/", "_") + "_" + object.Name()
	if object.Exported() && !private.MatchString(object.Pkg().Path()) {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	if _, seen := r.declarations[name]; !seen {
		r.declarations[name] = "" // a type may mention itself
		r.declarations[name] = r.declaration(name, object)
	}
	return name
}

func (r *recorder) declaration(name string, object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		value := object.Val().ExactString()
		if object.Val().Kind() == constant.Float {
			value = "1.0 * " + value // an exact float is written as a fraction
		}
		if basic, ok := object.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			return fmt.Sprintf("const %s = %s", name, value)
		}
		return fmt.Sprintf("const %s %s = %s", name, r.source(object.Type()), value)
	case *types.Var:
		return fmt.Sprintf("var %s %s", name, r.source(object.Type()))
	case *types.Func:
		return "func " + name + r.signature(object.Type())
	}
	if alias, ok := object.Type().(*types.Alias); ok {
		return fmt.Sprintf("type %s%s = %s", name, r.typeParams(alias.TypeParams(), true), r.source(alias.Rhs()))
	}
	named := object.Type().(*types.Named)
	head := fmt.Sprintf("type %s%s %s", name, r.typeParams(named.TypeParams(), true), r.body(named.Underlying()))
	return strings.Join(append([]string{head}, r.methods(name, named)...), "\n")
}

func (r *recorder) methods(name string, named *types.Named) []string {
	methods := slices.SortedFunc(named.Methods(), func(a, b *types.Func) int { return strings.Compare(a.Name(), b.Name()) })
	var lines []string
	for _, method := range methods {
		if !method.Exported() {
			continue
		}
		signature := method.Signature()
		receiver := name + r.typeParams(signature.RecvTypeParams(), false)
		if _, ok := signature.Recv().Type().(*types.Pointer); ok {
			receiver = "*" + receiver
		}
		lines = append(lines, fmt.Sprintf("func (%s) %s%s", receiver, method.Name(), r.signature(signature)))
	}
	return lines
}

// body writes a type's definition. Of a struct's hidden fields it keeps only whether they forbid ==.
func (r *recorder) body(underlying types.Type) string {
	structure, ok := underlying.(*types.Struct)
	if !ok {
		return r.source(underlying)
	}
	var fields string
	for i := range structure.NumFields() {
		field := structure.Field(i)
		if field.Embedded() {
			fields += "\t" + r.source(field.Type()) + "\n"
		}
		// An embedded type of the module has another name in the record, so its field's own name needs a line too.
		if field.Exported() && (!field.Embedded() || r.inModule(field.Type())) {
			fields += "\t" + field.Name() + " " + r.source(field.Type())
			if tag := structure.Tag(i); tag != "" {
				fields += " `" + tag + "`"
			}
			fields += "\n"
		}
	}
	if !types.Comparable(structure) {
		fields += "\t_ [0]func() // not comparable\n"
	}
	return "struct {\n" + fields + "}"
}

func (r *recorder) inModule(t types.Type) bool {
	return strings.HasPrefix(strings.TrimPrefix(t.String(), "*"), r.module)
}

// signature ends with a body, since a generic function must have one.
func (r *recorder) signature(t types.Type) string {
	return strings.TrimPrefix(r.source(t), "func") + " {}"
}

func (r *recorder) typeParams(list *types.TypeParamList, withConstraints bool) string {
	if list.Len() == 0 {
		return ""
	}
	var params []string
	for param := range list.TypeParams() {
		text := param.Obj().Name()
		if withConstraints {
			text += " " + r.source(param.Constraint())
		}
		params = append(params, text)
	}
	return "[" + strings.Join(params, ", ") + "]"
}

// source writes a type with the record's names, and declares the module's types that it mentions.
func (r *recorder) source(t types.Type) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		if !strings.HasPrefix(pkg.Path()+"/", r.module+"/") {
			r.imports[pkg.Path()] = true
			return pkg.Name()
		}
		r.packages[pkg.Path()] = pkg
		return "«" + pkg.Path() + "»"
	})
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		parts := reference.FindStringSubmatch(match)
		return r.declare(r.packages[parts[1]].Scope().Lookup(parts[2]))
	})
}
