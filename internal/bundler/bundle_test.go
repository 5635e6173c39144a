package bundler_test

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/need"
)

func TestBundleRunsWithEachOption(t *testing.T) {
	t.Parallel()
	p := newProject(t, counterApp).withPackages()
	p.write("ui/counter.tsx", p.edited("ui/counter.tsx", "setCount(count + 1)", "(count ? null.x : setCount(1))"))
	for _, options := range []bundler.Options{{}, {Development: true}, {Minify: true}} {
		script, err := bundler.Bundle(p.path("ui/main.tsx"), options)
		p.must(err)
		g := game{project: p, screen: show(t, script)}
		g.clickMore()
		g.shows("count", "Clicks 1")
		g.clickMore()
		g.faultAt("counter.tsx", 8)
	}
}

func TestBuildErrorIsTheSameHoweverTheFileIsSaved(t *testing.T) {
	t.Parallel()
	const source = "let é = ;\nlet b;\n"
	const want = "main.ts:1:9: Unexpected \";\"\n> 1 | let é = ;\n    |         ^\n  2 | let b;"
	for _, saved := range []string{source, "\uFEFF" + source, strings.ReplaceAll(source, "\n", "\r\n")} {
		_, err := bundler.Bundle(newProject(t, files{"main.ts": saved}).path("main.ts"), bundler.Options{})
		if _, ok := errors.AsType[*bundler.BuildError](err); !ok || err.Error() != want {
			t.Errorf("%q gave:\n%v", saved, err)
		}
	}
}

func TestMistakesSayWhatToDo(t *testing.T) {
	t.Parallel()
	for want, sources := range map[string]files{
		"koromo init":                         {"other.ts": ""},
		"is a folder":                         {"main.ts/a.ts": ""},
		"no package.json":                     {"main.ts": `import "react"`},
		"node_modules is missing":             {"main.ts": `import "react"`, "package.json": "{}"},
		"`npm install @a/b`":                  {"main.ts": `import "@a/b/c"`, "package.json": "{}", "node_modules/x": ""},
		"callNative":                          {"main.ts": `import "fs"`},
		"style sheet":                         {"main.ts": `import "./a.css"`, "a.css": "a{color:red}"},
		"UTF-8":                               {"main.ts": "\xff\xfel\x00e\x00t\x00"},
		"main.ts:2:1: This file is not UTF-8": {"main.ts": "//\nlet a = \"caf\xe9\""},
	} {
		if _, err := bundler.Bundle(newProject(t, sources).path("main.ts"), bundler.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInstallRunsNPMOnce(t *testing.T) {
	t.Parallel()
	need.Programs(t, "npm")
	p := newProject(t, files{
		"package.json":     `{"dependencies": {"local": "file:lib"}}`,
		"lib/package.json": `{"name": "local", "version": "1.0.0"}`,
		"ui/main.ts":       "",
	})
	for _, verb := range []string{"install", "ci"} {
		p.must(os.RemoveAll(p.path("node_modules")))
		var log strings.Builder
		var group sync.WaitGroup
		for range 3 {
			group.Go(func() {
				err := bundler.Install(p.path("ui"), &log)
				if _, missing := os.Stat(p.path("node_modules/local/package.json")); err != nil || missing != nil {
					t.Error(err, missing)
				}
			})
		}
		if group.Wait(); strings.Count(log.String(), "running `npm "+verb+"`") != 1 {
			t.Errorf("the log has %q", &log)
		}
	}
}

func TestInstallFailuresSayWhy(t *testing.T) {
	need.Programs(t, "npm")
	p := newProject(t, files{"package.json": "{"})
	if err := bundler.Install(p.dir, nil); err == nil || !strings.Contains(err.Error(), "EJSONPARSE") {
		t.Errorf("got %v", err)
	}
	t.Setenv("PATH", "")
	if err := bundler.Install(p.dir, nil); err == nil || !strings.Contains(err.Error(), "install Node.js") {
		t.Errorf("got %v", err)
	}
}

func TestWatchWithoutNodeRestarts(t *testing.T) {
	if err := bundler.Install(".", nil); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")
	g := play(t, nil)
	if !g.save("shared/words.ts", "Clicks", "Taps").Restart || !strings.Contains(g.log.String(), "Node.js") {
		t.Fatalf("the log has %q", &g.log)
	}
	g.shows("count", "Taps 0")
}

func TestExtensionInCapitals(t *testing.T) {
	t.Parallel()
	script, err := bundler.Bundle(newProject(t, files{"MAIN.TS": "export const n: number = 1"}).path("MAIN.TS"), bundler.Options{})
	if err != nil || !strings.Contains(script.Code, "n = 1") {
		t.Errorf("got %q, %v", script.Code, err)
	}
}
