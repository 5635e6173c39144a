package bundler_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
)

// release returns the project as koromo build would bundle it.
func (g *game) release() *game {
	script, err := bundler.Bundle(g.path("ui/main.tsx"), bundler.Options{Minify: true})
	g.must(err)
	return &game{project: g.project, screen: show(g.TB, script)}
}

// showing is an entry that shows the value of an async function's body.
func showing(imports, body string) string {
	return imports + `import { createApp, Text } from "koromo"; import { use } from "react";
		const value = (async () => { ` + body + ` })();
		const Value = () => <Text testID="value">{use(value)}</Text>;
		export default createApp(<Value />);`
}

func TestAVariableInAnImportWorksInBothBuilds(t *testing.T) {
	t.Parallel()
	g := play(t, files{
		"ui/main.tsx": showing(`import { seen } from "../shared/items/sword";`, "const loads = []; let lang;"+
			"for (lang of ['en', 'old/de', 'fr']) try { loads.push(import(`./loc/${lang}.json`).then((m) => m.default.hi)) }"+
			"catch (e) { loads.push(e.message) }"+
			"const name = String('word'); const item = await import('../shared/items/s' + name + '.ts');"+
			"return [...await Promise.all(loads), item.seen === seen].join();"),
		"ui/loc/en.json":        `{"hi": "hello"}`,
		"ui/loc/old/de.json":    `{"hi": "hallo"}`,
		"shared/items/sword.ts": `export const seen = {};`,
	})
	const want = "hello,hallo,Module not found in bundle: ./loc/fr.json,true"
	g.shows("value", want)
	g.release().shows("value", want)

	g.write("ui/loc/fr.json", `{"hi": "salut"}`)
	for g.text("value") == want {
		g.next()
	}
	g.shows("value", "hello,hallo,salut,true")
	if g.save("ui/loc/en.json", "hello", "ahoy").Restart || g.log.Len() > 0 {
		t.Errorf("Fast Refresh was not used: %s", &g.log)
	}
	g.shows("value", "ahoy,hallo,salut,true")
}

func TestTheEnvSaysWhichBuildThisIs(t *testing.T) {
	t.Parallel()
	g := play(t, files{"ui/main.tsx": showing("", `if (import.meta.env.DEV) console.log("cheat menu");
		return [import.meta.env.DEV, import.meta.env.PROD, import.meta.env.MODE].join();`)})
	g.shows("value", "true,false,development")
	g.release().shows("value", "false,true,production")
	script, err := bundler.Bundle(g.path("ui/main.tsx"), bundler.Options{Minify: true})
	if err != nil || strings.Contains(script.Code, "cheat menu") {
		t.Errorf("the release holds what is only for development, or %v", err)
	}
}

func TestPackagesResolveToTheirBuildsWithNoDOM(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]string{`{}`: "worker", `{"conditions": []}`: "browser"} {
		g := play(t, files{
			"ui/package.json":                `{"koromo": ` + settings + `}`,
			"ui/node_modules/p/package.json": `{"exports": {"worker": "./worker.js", "browser": "./browser.js"}}`,
			"ui/node_modules/p/worker.js":    `export default "worker"`,
			"ui/node_modules/p/browser.js":   `export default "browser"`,
			"ui/main.tsx":                    showing(`import build from "p";`, "return build"),
		})
		g.shows("value", want)
		g.release().shows("value", want)
	}
}

func TestSavedSettingsApplyAtOnce(t *testing.T) {
	t.Parallel()
	g := play(t, files{
		"ui/package.json": `{"koromo": {}}`,
		"ui/main.tsx":     showing("", `return (500).toLocaleString("ja", { style: "currency", currency: "JPY" })`),
	})
	if err := g.save("ui/package.json", "{}", `{"locale": ["ja"]}`).Err; !strings.Contains(fmt.Sprint(err), `did you mean "locales"?`) {
		t.Errorf("got %v", err)
	}
	g.save("ui/package.json", `"locale"`, `"locales"`)
	g.shows("value", "￥500")
}

func TestBadSettingsSayWhatToDo(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]string{
		`[]`:                       "must be an object",
		`{"locales": "de"}`:        "locales must be a list",
		`{"locales": ["German"]}`:  `"German" in package.json is not a language tag`,
		`{"locales": ["DE_at"]}`:   "npm install -D @formatjs/intl-locale @formatjs/intl-pluralrules",
		`{"reactCompiler": "yes"}`: "reactCompiler must be true, false or",
		`{"reactCompiler": true}`:  "npm install -D @babel/core@7 babel-plugin-react-compiler",
	} {
		p := newProject(t, files{"main.ts": "", "package.json": "\uFEFF{\r\n\"koromo\": " + settings + "}"})
		if _, err := bundler.Bundle(p.path("main.ts"), bundler.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %q", settings, err, want)
		}
	}
}

func TestOnlyDevelopmentNeedsTheDevToolsPackage(t *testing.T) {
	t.Parallel()
	p := newProject(t, files{"main.ts": "", "package.json": `{"koromo": {"reactDevTools": true}}`})
	_, err := bundler.Bundle(p.path("main.ts"), bundler.Options{})
	p.must(err)
	_, err = bundler.Bundle(p.path("main.ts"), bundler.Options{Development: true})
	if !strings.Contains(fmt.Sprint(err), "npm install -D react-devtools-core") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheReactCompilerSparesRendersInBothBuilds(t *testing.T) {
	t.Parallel()
	sources := files{"ui/parts/label.tsx": `import { Text } from "koromo";
import { useRef } from "react";
import { countRender } from "./store";
export function Label({ id }: { id: string }) {
  "use no memo";
  return <Text testID={id}>{"renders " + countRender()}</Text>;
}
export function Impure() {
  const ref = useRef(0);
  return <Text>{ref.current}</Text>;
}`, "ui/parts/store.ts": `let renders = 0; export const countRender = () => ++renders;`}
	plain := play(t, sources)
	plain.clickMore()
	plain.shows("first", "renders 2")

	sources["ui/package.json"] = `{"koromo": {"reactCompiler": true}}`
	g := play(t, sources)
	for _, build := range []*game{g, g.release()} {
		build.clickMore()
		build.shows("count", "Clicks 1")
		build.shows("first", "renders 1")
	}
	if log := g.log.String(); !strings.Contains(log, "parts/label.tsx:10: the React Compiler left") || strings.Count(log, "\n") != 1 {
		t.Errorf("the log has %q", log)
	}

	// A save shows through the compiler's cache, and keeps the state.
	g.save("ui/counter.tsx", `" " + count`, `": " + count`)
	g.shows("count", "Clicks: 1")

	// Faults and mistakes are placed in the file as it was written.
	g.save("ui/counter.tsx", "setCount(count + 1)", "null.x")
	for _, build := range []*game{g, g.release()} {
		build.clickMore()
		build.faultAt("counter.tsx", 8)
	}
	for _, edit := range [][2]string{{`"./parts/label"`, `"./nowhere"`}, {`"./nowhere"`, `+`}} {
		failed, ok := errors.AsType[*bundler.BuildError](g.save("ui/counter.tsx", edit[0], edit[1]).Err)
		if !ok || failed.Problems[0].File != "counter.tsx" || failed.Problems[0].Line != 3 {
			t.Errorf("got %v", failed)
		}
	}
}

func TestAFinishedBundleKeepsItsLocalesAndIsNotCompiledAgain(t *testing.T) {
	t.Parallel()
	p := newProject(t, files{
		"ui/package.json": `{"koromo": {"locales": ["de"]}}`,
		"ui/main.tsx":     showing("", `return new Intl.ListFormat("de").format(["a", "b"])`),
		// With the compiler on, this setting would fail.
		"dist/package.json": `{"koromo": {"reactCompiler": {"target": "none"}}}`,
	}).withPackages()
	script, err := bundler.Bundle(p.path("ui/main.tsx"), bundler.Options{Minify: true})
	p.must(err)
	// Git may change the line ends of a bundle that is committed.
	script.Code = strings.ReplaceAll(script.Code+bundler.BuiltMark+"\n", "\n", "\r\n")
	p.write("dist/app.js", script.Code)
	again, err := bundler.Bundle(p.path("dist/app.js"), bundler.Options{})
	p.must(err)
	for _, built := range []*screen{show(t, script), show(t, again)} {
		(&game{project: p, screen: built}).shows("value", "a und b")
	}
}
