package tests

import (
	"path/filepath"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/devsource"
	"github.com/koromo-ui/koromo/internal/devtools"
	"github.com/koromo-ui/koromo/internal/preview"
	"github.com/koromo-ui/koromo/reactbridge"
)

func TestAPreviewReloadsItsComponentAndItsMockAndSwitchesStates(t *testing.T) {
	t.Parallel()
	const component = `function App() {
		const [clicks, setClicks] = useState(0);
		const click = () => { setClicks(clicks + 1); callNative("earn"); };
		return <Button testID="earn" onClick={click}><Text>{"gold " + useResource("gold") + ", clicks " + clicks}</Text></Button>;
	}`
	const mock = `export default {
		stores: { gold: 5 }, calls: { earn: (_, game) => game.set("gold", game.get("gold") + 1) },
		states: { usual: {}, rich: { stores: { gold: 900 } } },
	};`
	w := workshop{dir: project(t)}
	w.t = t
	w.save("app.tsx", component)
	w.save("app.mock.ts", mock)
	tools, manifest := listenAsDevTools(t)
	w.save("package.json", manifest)
	file := filepath.Join(w.dir, "app.tsx")
	front, err := preview.Subject{File: file, Mock: preview.MockBeside(file)}.Front()
	must(t, err)
	w.screen = start(t, reactbridge.Options{Source: devsource.Watched(file, bundler.Options{Front: front, Log: t.Output()})})
	var game preview.Game
	game.Bind(w.Bridge)
	game.OnStates = devtools.NewStateBar(w.App(), func(name string) { game.State = name }).SetStates

	tools.workshop = w
	contains(t, tools.connect(), "App")
	w.Click("#earn")
	w.shows("gold 6, clicks 1")
	w.save("app.tsx", replace(component, `"gold "`, `"coins "`))
	w.shows("coins 6, clicks 1")
	w.save("app.mock.ts", replace(mock, "gold: 5", "gold: 50"))
	w.shows("coins 50, clicks 1")

	w.Click("rich")
	w.shows("coins 900, clicks 0")
	w.Restart()
	w.Click("#earn")
	w.shows("coins 901, clicks 1")
	w.Key("F8")
	w.shows("coins 50, clicks 0")
	w.Key("F7")
	equal(t, "the bar shows", w.Has("rich"), false)
}
