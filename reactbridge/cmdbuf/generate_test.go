package cmdbuf

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

var update = flag.Bool("update", false, "write the generated TypeScript")

const generated = "// Code generated from reactbridge/cmdbuf/kinds.go. DO NOT EDIT.\n"

func TestTypeScriptMatchesTheTable(t *testing.T) {
	for path, want := range map[string]string{
		"../../js/src/commands/kinds.gen.ts":                  kindsSource(),
		"../../js/src/angular/elements.gen.ts":                directivesSource(),
		"../../internal/session/prelude/lazy/commands.gen.js": runtimeSource(t),
	} {
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale; run go generate ./reactbridge/cmdbuf (%v)", path, err)
		}
	}
}

// runtimeSource bundles the TypeScript writer for the host's prelude, so that there is only one writer.
func runtimeSource(t *testing.T) string {
	sources, _ := filepath.Abs("../../js/src")
	built := api.Build(api.BuildOptions{
		Bundle: true, Format: api.FormatESModule, Target: api.ES2022, AbsWorkingDir: sources,
		Stdin: &api.StdinOptions{ResolveDir: sources, Contents: `import { createRuntime } from "./commands/runtime"; provide.createRuntime = createRuntime;`},
		Plugins: []api.Plugin{{Name: "kinds", Setup: func(build api.PluginBuild) {
			build.OnLoad(api.OnLoadOptions{Filter: `kinds\.gen\.ts$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: new(kindsSource()), Loader: api.LoaderTS}, nil
			})
		}}},
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors)
	}
	return "// Code generated from js/src/commands by go generate ./reactbridge/cmdbuf. DO NOT EDIT.\n" + string(built.OutputFiles[0].Contents)
}

func (k kindSpec) writerName() string { return cmp.Or(k.alias, k.name) }

func (k kindSpec) tag() string {
	return "an" + strings.ToLower(regexp.MustCompile("[A-Z]").ReplaceAllString(k.writerName(), "-$0"))
}

func kindsSource() string {
	var ops, codes, tags string
	for op := CreateNode; op <= SetRoot; op++ {
		ops += fmt.Sprintf("export const %s = %d;\n", op, op)
	}
	for code, kind := range kinds {
		codes += fmt.Sprintf("  %s: %d,\n", kind.name, code)
		if kind.alias != "" {
			codes += fmt.Sprintf("  %s: %d,\n", kind.alias, code)
		}
		if Kind(code) != RawText {
			tags += fmt.Sprintf("  [%q, %q],\n", kind.tag(), kind.writerName())
		}
	}
	return generated + "\n" + ops + "\nexport const KINDS = {\n" + codes + "} as const;\n\n" +
		"export type KindName = keyof typeof KINDS;\n\n" +
		"export const TAGS: readonly (readonly [tag: string, kind: KindName])[] = [\n" + tags + "];\n"
}

func directivesSource() string {
	source := generated + `import { Directive } from "@angular/core";
import { NativeElement, type NativeEvent, TYPED } from "./element";
` + directive(common, "", "AnElement", "NativeElement")
	var all []string
	for code, kind := range kinds {
		if Kind(code) != RawText {
			all = append(all, "An"+kind.writerName())
			source += directive(kind, fmt.Sprintf("  selector: %q,\n", kind.tag()), "An"+kind.writerName(), "AnElement")
		}
	}
	return source + "\n/** Every element, for a component's `imports`. */\nexport const ELEMENTS = [" + strings.Join(all, ", ") + "] as const;\n"
}

func directive(kind kindSpec, selector, class, base string) string {
	var inputs, outputs []string
	var body string
	for _, p := range kind.props {
		inputs = append(inputs, fmt.Sprintf("%q", p.name))
		body += fmt.Sprintf("  declare %s: %s | null | undefined;\n", p.name, p.tsType)
	}
	for _, e := range kind.events {
		outputs = append(outputs, fmt.Sprintf(`"%sEvent: %s"`, e.name, e.name))
		payload := "{ " + e.payload + " }"
		if e.payload == "" {
			payload = "object"
		}
		body += fmt.Sprintf("  get %sEvent(): NativeEvent<%s> { return TYPED; }\n", e.name, payload)
	}
	return fmt.Sprintf("\n@Directive({\n%s  inputs: [%s],\n  outputs: [%s],\n})\nexport class %s extends %s {\n%s}\n",
		selector, strings.Join(inputs, ", "), strings.Join(outputs, ", "), class, base, body)
}

func TestTheManualListsEachKindsPropsAndEvents(t *testing.T) {
	manual, _ := os.ReadFile("../../docs/command-buffer.md")
	for code, kind := range kinds {
		_, row, found := strings.Cut(string(manual), fmt.Sprintf("\n| %d | %s ", code, kind.name))
		row, _, _ = strings.Cut(row, "\n")
		var names []string
		if Kind(code) != RawText {
			names = append(names, kind.tag())
		}
		for _, p := range kind.props {
			names = append(names, p.name)
		}
		for _, e := range kind.events {
			names = append(names, e.name)
		}
		var listed []string
		for _, match := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(row, -1) {
			listed = append(listed, match[1])
		}
		slices.Sort(names)
		if slices.Sort(listed); !found || !slices.Equal(listed, names) {
			t.Errorf("the manual gives %s %v, and the table %v", kind.name, listed, names)
		}
	}
}
