package bundler

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/internal/session/codeframe"
	"github.com/koromo-ui/koromo/ui"
)

// BuildError holds the mistakes that stopped a bundle. There is at least one.
type BuildError struct {
	Problems []Problem
}

// Problem is one mistake in a source file.
type Problem struct {
	Message string
	// File is named from the entry's folder. It is empty if the problem has no place.
	File string
	// Line and Column count from 1.
	Line, Column int
	// CodeFrame shows the source around the place.
	CodeFrame string
}

func (e *BuildError) Error() string {
	texts := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		texts[i] = p.Message
		if p.File != "" {
			texts[i] = fmt.Sprintf("%s:%d:%d: %s\n%s", p.File, p.Line, p.Column, p.Message, p.CodeFrame)
		}
	}
	return strings.Join(texts, "\n")
}

// Diagnostics returns the problems in the form that a game's hook gets.
func (e *BuildError) Diagnostics() (diagnostics []ui.Diagnostic) {
	for _, p := range e.Problems {
		diagnostics = append(diagnostics, ui.Diagnostic{
			Severity: ui.Error, Message: p.Message, File: p.File, Line: p.Line, Column: p.Column, CodeFrame: p.CodeFrame,
		})
	}
	return diagnostics
}

func newBuildError(dir string, messages []api.Message) *BuildError {
	e := &BuildError{}
	for _, message := range messages {
		p := Problem{Message: message.Text + advice(dir, message)}
		if at := message.Location; at != nil {
			before := at.LineText[:min(at.Column, len(at.LineText))]
			p.File, p.Line, p.Column = at.File, at.Line, len(utf16.Encode([]rune(before)))+1
			source, _ := os.ReadFile(filepath.Join(dir, at.File)) // if it has gone since, there is no frame to show
			p.CodeFrame = codeframe.Around(string(source), p.Line, p.Column)
			if p.Line == 1 && strings.HasPrefix(before, "\uFEFF") {
				p.Column--
			}
		}
		e.Problems = append(e.Problems, p)
	}
	return e
}

var unresolvedPackage = regexp.MustCompile(`^Could not resolve "((?:@[^/"]+/)?[^./"][^/"]*)`)

// advice says what to do about a package that was not found.
func advice(dir string, message api.Message) string {
	match := unresolvedPackage.FindStringSubmatch(message.Text)
	if match == nil {
		return ""
	}
	for _, note := range message.Notes {
		if strings.Contains(note.Text, "built into node") {
			return ": a UI script cannot use Node's modules; do that work in Go and call it with callNative"
		}
	}
	if _, installed := findUp(dir, filepath.Join("node_modules", match[1])); installed {
		return ""
	}
	root, found := packageRoot(dir)
	switch {
	case !found:
		return fmt.Sprintf(": there is no package.json in or above %s; `koromo init` makes one", dir)
	case !exists(filepath.Join(root, "node_modules")):
		return fmt.Sprintf(": node_modules is missing; run `npm install` in %s, which needs Node.js", root)
	default:
		return fmt.Sprintf(": run `npm install %s` in %s", match[1], root)
	}
}

// needUTF8 refuses an app's file in another encoding, whose letters esbuild would silently turn into others.
func needUTF8(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "file"}, func(args api.OnLoadArgs) (result api.OnLoadResult, _ error) {
		if !isSource(args.Path) || strings.Contains(args.Path, "node_modules") {
			return result, nil
		}
		data, _ := os.ReadFile(args.Path) // esbuild reports a file that cannot be read
		if utf8.Valid(data) && bytes.IndexByte(data[:min(len(data), 2)], 0) < 0 {
			return result, nil
		}
		lines := strings.Split(string(data), "\n")
		line := max(slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) }), 0)
		at := &api.Location{File: args.Path, Line: line + 1}
		result.Errors = []api.Message{{Text: "This file is not UTF-8; save it again in that encoding", Location: at}}
		return result, nil
	})
}
