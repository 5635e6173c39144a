package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

const shop = `import { Anchor, Button, callNative, Image, live, Node, Text, useGameEvent, useQuery, useResource, useTheme } from "koromo";
import { useState } from "react";
export function Row() { return <Text testID="row">A row</Text>; }
export function Shop({ title }) {
	const [note, setNote] = useState("-");
	useGameEvent("sale", (percent) => setNote("sale " + percent));
	const buy = () => callNative("buy", { price: 2 }).then((left) => setNote("left " + left), (error) => setNote(error.message));
	return <Node style={{ flexDirection: "column" }}>
		<Text testID="all">{title}|{useResource("gold", -1)}|{useResource("vip", false) ? "vip" : ""}|{useQuery("items").map((row) => row.name)}|{live("clock").text()}|{live("stock", 7).text()}|{useTheme().radius}|{note}</Text>
		<Button testID="buy" onClick={buy}>Buy</Button>
		<Image testID="logo" src="logo.svg" style={{ alignSelf: "start" }} />
		<Anchor testID="tag" entity={7} origin={[0, 0]} style={{ width: 10, height: 10 }} />
	</Node>;
}`

const shopMock = `import { createTheme, ThemeProvider } from "koromo";
import type { Mock } from "koromo/preview";
const theme = createTheme({ radius: 1 });
export default {
	props: { title: "Shop" },
	wrap: (children) => <ThemeProvider theme={theme}>{children}</ThemeProvider>,
	stores: { gold: 5 },
	queries: { items: [{ entity: 7, name: "axe" }] },
	live: { clock: 60 },
	entityLive: { stock: { 7: 4 } },
	places: { 7: { x: 300, y: 200 } },
	calls: {
		async buy({ price }, { get, set, setLive }) {
			await new Promise((resolve) => setTimeout(resolve, 100));
			if (get("gold") < price) throw new Error("too poor");
			set("gold", get("gold") - price);
			setLive("stock", 3, 7);
			return get("gold");
		},
	},
	states: {
		usual: {},
		"on sale": { props: { title: "Sale" }, stores: { vip: true }, start(game) {
			game.emit("sale", 30);
			const timer = setInterval(() => game.setLive("clock", 59), 1000);
			return () => { clearInterval(timer); console.log("the sale is over"); };
		} },
		broke: { stores: { gold: 0 }, queries: { items: [] } },
	},
} satisfies Mock;`

// uiFolder is folder, with the workspace's packages.
func uiFolder(t *testing.T, files map[string]string) func(name string) string {
	path := folder(t, files)
	modules, err := filepath.Abs("../../node_modules")
	must(t, err)
	need.Symlink(t, modules, path("node_modules"))
	return path
}

func shopFolder(t *testing.T, steps string) func(name string) string {
	return uiFolder(t, map[string]string{
		"screens/Shop.tsx": shop, "screens/Shop.mock.tsx": "\uFEFF" + strings.ReplaceAll(shopMock, "\n", "\r\n"), "steps": steps,
		"assets/logo.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="12" height="8"/>`,
		"main.tsx":        `import { createApp } from "koromo"; import { Shop } from "./screens/Shop"; export default createApp(<Shop title="App" />);`,
	})
}

func texts(o outcome, testID string) (all []string) {
	for _, named := range byTestID(o) {
		all = append(all, named[testID].Text)
	}
	return all
}

func TestInspectPlaysEachStateOfTheMockBesideAComponent(t *testing.T) {
	t.Parallel()
	path := shopFolder(t, `dump
		click #buy
		dump
		wait 150ms
		dump
		click #buy
		state on sale
		dump
		wait 1100ms
		dump
		state broke
		click #buy
		wait 150ms
		dump`)
	result := koromo(t, "inspect", "-scale", "2", "-script", path("steps"), path("screens/Shop.tsx")).exits(0)
	equal(t, "the texts", texts(result, "all"), []string{
		"Shop|5||axe|60|4|1|-",
		"Shop|5||axe|60|4|1|-",
		"Shop|3||axe|60|3|1|left 3",
		"Sale|5|vip|axe|60|4|1|sale 30",
		"Sale|5|vip|axe|59|4|1|sale 30", // The last state's second purchase has changed nothing.
		"Shop|0|||60|4|1|too poor",
	})
	equal(t, "what was said", result.err, "the sale is over\n")
	first := byTestID(result)[0]
	equal(t, "the anchor", first["tag"].Rect, []float64{300, 200, 10, 10})
	equal(t, "the image from the assets above", first["logo"].Rect[2:], []float64{12, 8})
}

func TestInspectTakesAMockAStateAndAComponentByName(t *testing.T) {
	t.Parallel()
	path := shopFolder(t, "")
	app := koromo(t, "inspect", "-mock", path("screens/Shop.mock.tsx"), "-state", "broke", path("main.tsx")).exits(0)
	equal(t, "an app", texts(app, "all"), []string{"App|0|||60|4|8|-"})
	row := koromo(t, "inspect", "-component", "Row", path("screens/Shop.tsx")).exits(0)
	equal(t, "another export", texts(row, "row"), []string{"A row"})
}

func TestInspectLeavesATestRunnersMockAlone(t *testing.T) {
	t.Parallel()
	path := uiFolder(t, map[string]string{
		"main.tsx":     `import { createApp, Text } from "koromo"; export default createApp(<Text testID="t">Hi</Text>);`,
		"main.mock.ts": `throw new Error("not for koromo");`,
	})
	equal(t, "the text", texts(koromo(t, "inspect", path("main.tsx")).exits(0), "t"), []string{"Hi"})
}

func TestAMistakeInAMockIsNamed(t *testing.T) {
	t.Parallel()
	const one = `import { Button, callNative } from "koromo"; import { memo } from "react";
		export const Only = memo(() => <Button testID="b" onClick={() => callNative("quit")} />); export const helper = () => 1;`
	for says, c := range map[string]struct{ component, mock, steps string }{
		`has no state named "rich"; it has poor`:            {one, `export default { states: { poor: {} } };`, "state rich"},
		`add "quit" to the calls of a mock`:                 {one, `export default {};`, "click #b"},
		`Card.mock.ts has no mock`:                          {one, `export const mock = {};`, ""},
		`has the key "store", which is none of`:             {one, `export default { states: { a: { store: {} } } };`, ""},
		`live value "hp" must be a number or a string`:      {one, `export default { live: { hp: {} } };`, ""},
		"Card.mock.ts:1":                                    {one, `export default { stores: ;`, ""},
		"Card.tsx exports no component":                     {`export const size = 1;`, `export default {};`, ""},
		"Card.tsx exports A, B: choose one with -component": {`export const A = () => null, B = A;`, `export default {};`, ""},
	} {
		t.Run(says, func(t *testing.T) {
			t.Parallel()
			path := uiFolder(t, map[string]string{"Card.tsx": c.component, "Card.mock.ts": c.mock + " // koromo/preview", "steps": c.steps})
			result := koromo(t, "inspect", "-script", path("steps"), path("Card.tsx")).exits(1, says)
			equal(t, "it points into the generated entry", strings.Contains(result.err, "koromo-front"), false)
		})
	}
}

func TestWrongCallsOfPreviewAndOfMocks(t *testing.T) {
	t.Parallel()
	path := shopFolder(t, "state broke")
	koromo(t, "preview").exits(2, "name one FILE")
	koromo(t, "preview", path("Absent.tsx")).exits(2, "Absent.tsx")
	koromo(t, "preview", path("steps")).exits(2, "is none of .tsx")
	koromo(t, "preview", "-mock", path("absent.ts"), path("main.tsx")).exits(2, "absent.ts")
	koromo(t, "inspect", "-script", path("steps"), path("main.tsx")).exits(2, "steps:1: state needs a mock")
	koromo(t, "inspect", "-png", path("screens/Shop.mock.tsx"), path("screens/Shop.tsx")).exits(2, "would overwrite")
}
