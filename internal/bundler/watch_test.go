package bundler_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/bundler"
)

var counterApp = files{
	"ui/main.tsx": `import { createApp } from "koromo";
import Counter from "./counter";
import { title } from "../shared/words";
export default createApp(<Counter title={title} />);
`,
	"ui/counter.tsx": "\uFEFF" + strings.ReplaceAll(`import { Button, Node, Text } from "koromo";
import { useState } from "react";
import { Label } from "./parts/label";
export default function Counter({ title }: { title: string }) {
  const [count, setCount] = useState(0);
  return (
    <Node>
      <Button testID="more" onClick={() => setCount(count + 1)} />
      <Text testID="count">{title + " " + count}</Text>
      <Label id="first" />
      {count > 3 && <Label id="late" />}
    </Node>
  );
}
`, "\n", "\r\n"),
	"ui/parts/label.tsx": `import { Text } from "koromo";
import { memo } from "react";
import { accent } from "./theme";
import { visits } from "./store";
export const Label = memo(({ id }: { id: string }) => <Text testID={id}>{accent + visits}</Text>);
`,
	"ui/parts/theme.ts":    `import colors from "./colors.json"; export const accent = <string>colors.accent;`,
	"ui/parts/colors.json": `{"accent": "red"}`,
	"ui/parts/store.ts":    `export const visits = (globalThis.visits = (globalThis.visits ?? 0) + 1);`,
	"shared/words.ts":      `export const title = "Clicks";`,
	"art/hero.png":         "old",
}

// game does with a watcher what a running game does.
type game struct {
	project
	*screen
	watcher *bundler.Watcher
	log     strings.Builder
}

func play(t testing.TB, changes files) *game {
	sources := maps.Clone(counterApp)
	maps.Copy(sources, changes)
	g := &game{project: newProject(t, sources).withPackages()}
	watcher, err := bundler.Watch(g.path("ui/main.tsx"), bundler.Options{Assets: g.path("art"), Log: &g.log})
	g.must(err)
	t.Cleanup(func() { g.must(watcher.Close()) })
	if script, err := watcher.Script(); err == nil {
		g.screen = show(t, script)
	}
	g.watcher = watcher
	return g
}

// playToThree is play, with state to lose.
func playToThree(t testing.TB) *game {
	g := play(t, nil)
	for range 3 {
		g.clickMore()
	}
	g.shows("count", "Clicks 3")
	return g
}

func (g *game) next() bundler.Change {
	g.Helper()
	for {
		if change, ok := g.watcher.Poll(); ok {
			if change.Restart {
				g.screen = show(g.TB, change.Script)
			} else if change.Script.Code != "" {
				g.Update(change.Script)
				g.settle()
			}
			return change
		}
		select {
		case <-g.watcher.Changed():
		case <-time.After(time.Minute):
			g.Fatal("the watcher noticed nothing")
		}
	}
}

// save replaces a file as careful editors do.
func (g *game) save(name, from, to string) bundler.Change {
	g.Helper()
	g.write(name+".tmp", g.edited(name, from, to))
	g.must(os.Rename(g.path(name+".tmp"), g.path(name)))
	return g.next()
}

func (g *game) shows(testID, want string) {
	g.Helper()
	if got := g.text(testID); got != want || len(g.faults) > 0 {
		g.Fatalf("%s shows %q, want %q; faults: %+v; log: %s", testID, got, want, g.faults, &g.log)
	}
}

func (g *game) faultAt(file string, line int) {
	g.Helper()
	if len(g.faults) != 1 || g.faults[0].File != file || g.faults[0].Line != line || g.faults[0].CodeFrame == "" {
		g.Fatalf("got the faults %+v, want one at %s:%d", g.faults, file, line)
	}
	g.faults = nil
}

func TestBadSaveKeepsTheUIAndItsState(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	failed, ok := errors.AsType[*bundler.BuildError](g.save("ui/counter.tsx", `" " + count`, `" " + + ;`).Err)
	if !ok || failed.Problems[0].File != "counter.tsx" || failed.Problems[0].Line != 9 {
		t.Fatalf("got %v", failed)
	}
	g.clickMore()
	g.shows("count", "Clicks 4")
	if change := g.save("ui/counter.tsx", `" " + + ;`, `": " + count`); change.Err != nil || change.Restart {
		t.Fatalf("got %v, restart %v", change.Err, change.Restart)
	}
	g.shows("count", "Clicks: 4")

	g.save("shared/words.ts", ";", ";(")
	if change := g.save("shared/words.ts", ";(", ";"); change.Err != nil || change.Script.Code == "" {
		t.Fatalf("an undo did not end the error: %v", change.Err)
	}
	g.shows("count", "Clicks: 4")
}

func TestEditsReachEveryUser(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	g.save("ui/parts/colors.json", "red", "blue")
	g.shows("first", "blue1") // 1: the store's module did not run again
	g.save("shared/words.ts", "Clicks", "Taps")
	g.shows("count", "Taps 3")
	g.save("ui/main.tsx", "{title} />", `{title + "!"} />`)
	g.clickMore()
	g.shows("count", "Taps! 4")
	g.shows("late", "blue1")
}

func TestNewHookResetsOnlyThatComponent(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	g.save("ui/parts/label.tsx", "{ memo }", "{ memo, useId }")
	g.save("ui/parts/label.tsx", "{accent + visits}", `{useId() && "hooked"}`)
	g.shows("first", "hooked")
	g.shows("count", "Clicks 3")
	g.save("ui/counter.tsx", "  return (", "  useState(1);\n  return (")
	g.shows("count", "Clicks 0")
}

func TestThrowsRecover(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	g.save("ui/parts/theme.ts", "export const", "\nnull.x; export const")
	g.faultAt("parts/theme.ts", 2)
	g.save("shared/words.ts", "Clicks", "Taps")
	g.faultAt("parts/theme.ts", 2)
	g.save("ui/parts/theme.ts", "null.x;", "")
	g.shows("count", "Taps 3")

	g.save("ui/counter.tsx", "  return (", "  null.x;\n  return (")
	g.faultAt("counter.tsx", 6)
	g.save("ui/counter.tsx", "null.x;", "")
	g.clickMore()
	g.save("shared/words.ts", "Taps", "Hits")
	g.shows("count", "Hits 1")
}

func TestBrokenFirstLoadRecovers(t *testing.T) {
	t.Parallel()
	g := play(t, files{"shared/words.ts": "export const title = ;"})
	if _, err := g.watcher.Script(); err == nil {
		t.Fatal("a syntax error was built")
	}
	if !g.save("shared/words.ts", ";", "null.x;").Restart {
		t.Fatal("the first good build must start a VM")
	}
	g.faultAt("../shared/words.ts", 1)
	g.save("shared/words.ts", "null.x", `"Mended"`)
	g.shows("count", "Mended 0")
}

func TestFilesComeAndGo(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	if g.save("ui/main.tsx", "../shared/words", "./new/words").Err == nil {
		t.Fatal("a missing file was built")
	}
	g.write("ui/new/words.ts", `export const title = "New";`)
	for g.next().Err != nil {
		continue
	}
	g.shows("count", "New 3")

	text := g.edited("ui/main.tsx", "{title} />", `"Back" />`)
	g.must(os.Rename(g.path("ui/main.tsx"), g.path("ui/main.tsx~")))
	if err := g.next().Err; !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("got %v", err)
	}
	g.write("ui/main.tsx", "")
	g.next()
	g.faults = nil
	g.save("ui/main.tsx", "", text)
	g.shows("count", "Back 3")
}

func TestNewPackageRestarts(t *testing.T) {
	t.Parallel()
	g := playToThree(t)
	if !g.save("shared/words.ts", `"Clicks"`, `typeof create; import { create } from "zustand"`).Restart {
		t.Fatal("the old VM has no zustand")
	}
	g.shows("count", "function 0")
}

func TestTopLevelAwaitFallsBackToRestarts(t *testing.T) {
	t.Parallel()
	g := play(t, files{"shared/words.ts": `export const title = await "Clicks";`})
	if !g.save("shared/words.ts", "Clicks", "Taps").Restart || strings.Count(g.log.String(), "Top-level await") != 1 {
		t.Fatalf("the log has %q", &g.log)
	}
	g.shows("count", "Taps 0")
}

func TestTSConfigAndLazyImportsHold(t *testing.T) {
	t.Parallel()
	g := play(t, files{
		"tsconfig.json": `{"compilerOptions": {"jsx": "preserve", "useDefineForClassFields": false, "paths": {"@/*": ["./shared/*"]}}}`,
		"ui/main.tsx": `import { createApp } from "koromo";
			import { lazy, Suspense } from "react";
			import { title } from "@/words";
			class Empty { field?: number }
			const Counter = lazy(() => import("./counter"));
			export default createApp(<Suspense><Counter title={title + Object.keys(new Empty())} /></Suspense>);`,
	})
	g.Flush(time.Second) // React holds back what follows a fallback
	g.settle()
	g.clickMore()
	g.save("ui/counter.tsx", `" "`, `"="`)
	g.shows("count", "Clicks=1")
}

func TestAssetsAreReported(t *testing.T) {
	t.Parallel()
	g := play(t, nil)
	g.write("art/.hero.png.swp", "")
	g.write("art/fonts/new.ttf", "new")
	g.write("art/hero.png", "new")
	var names []string
	for len(names) < 2 {
		change := g.next()
		if names = slices.Compact(slices.Sorted(slices.Values(append(names, change.Assets...)))); change.Script.Code != "" {
			t.Error("an asset changed the script")
		}
	}
	if !slices.Equal(names, []string{"fonts/new.ttf", "hero.png"}) {
		t.Errorf("got %q", names)
	}
}

// It needs neither Node nor a link, so that it also runs under Wine.
func TestSavesInFoldersAreNoticedWithNoPackages(t *testing.T) {
	t.Parallel()
	g := &game{project: newProject(t, files{
		"ui/main.ts":          `import { word } from "../shared/deep/word"; export default { render: () => console.log(word) };`,
		"shared/deep/word.ts": `export const word = "old";`,
		"art/fonts/a.ttf":     "old",
	})}
	var err error
	g.watcher, err = bundler.Watch(g.path("ui/main.ts"), bundler.Options{Assets: g.path("art")})
	g.must(err)
	defer g.watcher.Close()
	_, err = g.watcher.Script()
	g.must(err)

	if change := g.save("shared/deep/word.ts", "old", "newer"); !strings.Contains(change.Script.Code, "newer") {
		t.Errorf("the save gave %+v", change)
	}
	g.write("art/fonts/a.ttf", "new")
	if assets := g.next().Assets; !slices.Equal(assets, []string{"fonts/a.ttf"}) {
		t.Errorf("the assets are %q", assets)
	}
}

// BenchmarkSave times a save until its commit, beside a whole new bundle in a new VM.
func BenchmarkSave(b *testing.B) {
	g := playToThree(b)
	b.Run("refresh", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			g.save("ui/counter.tsx", "title +", fmt.Sprintf("title + %d +", i))
		}
	})
	b.Run("restart", func(b *testing.B) {
		for b.Loop() {
			script, err := bundler.Bundle(g.path("ui/main.tsx"), bundler.Options{Development: true})
			g.must(err)
			show(b, script).Close()
		}
	})
}
