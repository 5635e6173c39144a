package tests

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// goAPI lists each exported declaration and field of the public packages, one to a line.
func goAPI(t *testing.T) (lines []string) {
	format := `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`
	for _, path := range goList(t, nil, "-f", format, "./...") {
		dir := strings.TrimPrefix(path, module)
		if regexp.MustCompile(`/(internal|tests|bench|examples|cmd)(/|$)`).MatchString(dir) {
			continue
		}
		files, _ := filepath.Glob(".." + dir + "/*.go")
		for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			must(t, err)
			ast.FileExports(file)
			for _, entry := range declarations(file) {
				lines = append(lines, "koromo"+dir+": "+entry)
			}
		}
	}
	return lines
}

func source(node any) string {
	var out bytes.Buffer
	_ = printer.Fprint(&out, token.NewFileSet(), node)
	return strings.Join(strings.Fields(out.String()), " ")
}

func declarations(file *ast.File) (entries []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil || ast.IsExported(strings.TrimPrefix(source(node.Recv.List[0].Type), "*")) {
				node.Body = nil
				entries = append(entries, source(node))
			}
		case *ast.ValueSpec:
			for _, name := range node.Names {
				entries = append(entries, name.Name)
			}
		case *ast.TypeSpec:
			if structure, is := node.Type.(*ast.StructType); is {
				for _, field := range structure.Fields.List {
					for _, name := range field.Names {
						entries = append(entries, "field "+node.Name.Name+"."+name.Name+" "+source(field.Type))
					}
					if field.Names == nil {
						entries = append(entries, "field "+node.Name.Name+" embeds "+source(field.Type))
					}
				}
				node.Type = ast.NewIdent("struct")
			}
			entries = append(entries, "type "+source(node))
		default:
			return true
		}
		return false
	})
	return entries
}

// npmAPI lists the names that each entry point of the npm package exports.
func npmAPI(t *testing.T) (lines []string) {
	data, err := os.ReadFile("../js/package.json")
	must(t, err)
	var manifest struct{ Exports map[string]string }
	must(t, json.Unmarshal(data, &manifest))
	exports := regexp.MustCompile(`(?m)^export (?:(?:type )?\{([^}]*)\}|(?:async )?\w+ (\w+)|(\*.*))`)
	for entry, path := range manifest.Exports {
		text, err := os.ReadFile(filepath.Join("../js", path))
		must(t, err)
		for _, match := range exports.FindAllStringSubmatch(string(text), -1) {
			for item := range strings.SplitSeq(match[1]+match[2]+match[3], ",") {
				if words := strings.Fields(item); len(words) > 0 {
					lines = append(lines, "npm koromo"+entry[1:]+": "+words[len(words)-1])
				}
			}
		}
	}
	return lines
}

func TestTheAPIIsAsListed(t *testing.T) {
	lines := append(goAPI(t), npmAPI(t)...)
	slices.Sort(lines)
	lines = slices.Compact(lines)
	if flag.Lookup("koromo.update").Value.String() == "true" {
		must(t, os.WriteFile("../api.txt", []byte(strings.Join(lines, "\n")+"\n"), 0o666))
	}
	data, err := os.ReadFile("../api.txt")
	must(t, err)
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(lines, line) {
			t.Errorf("gone, which would break programs: %s", line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(listed, line) {
			t.Errorf("new; list it with -koromo.update: %s", line)
		}
	}
}
