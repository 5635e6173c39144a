package tests

import (
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestAnHTMLElementIsAWarningThatNamesKoromosOwn(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() { return <Node><div /><Text>a<span /></Text><img /></Node>; }`)
	s.Settle()
	said := ""
	for _, diagnostic := range s.Diagnostics() {
		equal(t, "the severity", diagnostic.Severity, ui.Warning)
		said += diagnostic.Message + "\n"
	}
	contains(t, said, "write <Node> in place of <div>", "write <Text> in place of <span>", "write <Image> in place of <img>")
}

func TestAnUnknownPropIsANoticeInDevelopmentOnly(t *testing.T) {
	t.Parallel()
	source := bundle(t, `function App() {
		return <Node className="menu" title={undefined}>
			{[1, 2, 3].map((n) => <Button key={n} onClik={() => {}} onMouseDown={() => {}} />)}
			<ProgressBar progress={0.5} /><Slider showValue />
		</Node>;
	}`)
	var notices []string
	options := reactbridge.Options{Source: source, OnNotice: func(n ui.Diagnostic) { notices = append(notices, n.Property+": "+n.Message) }}
	const ignored = ": no element has this prop, so it is ignored"

	s := start(t, options)
	s.Settle()
	equal(t, "the notices", strings.Join(notices, "\n"), strings.Join([]string{
		"className" + ignored + "; use style",
		"onClik" + ignored + "; did you mean onClick?",
		"onMouseDown" + ignored + "; use onPress",
		"progress" + ignored + "; use value",
		"showValue" + ignored,
	}, "\n"))

	notices = nil
	release := reactbridge.New(ecs.NewApp(), options)
	defer release.App().Close()
	release.Settle()
	equal(t, "a release shows the nodes", sceneOf(release).Len() > 5, true)
	equal(t, "a release's notices", len(notices), 0)

	// Another client sends props that only its own host reads.
	options.Source = nil
	start(t, options).push(create(1, "bevy-node", `{"className":"menu"}`), attach(0, 1))
	equal(t, "another client's notices", len(notices), 0)
}

func TestAThemeCarriesTheGamesOwnTokens(t *testing.T) {
	t.Parallel()
	s := mount(t, `import { createTheme, ThemeProvider, useTheme } from "koromo";
		const theme = createTheme({ game: { slot: 48 }, button: { root: ({ game }) => ({ width: game.slot, height: game.slot }) } });
		const Slot = () => <Node testID="slot" style={{ width: useTheme().game.slot, height: 1 }} />;
		function App() { return <ThemeProvider theme={theme}><Node style={column}><Slot /><Button testID="button" /></Node></ThemeProvider>; }`)
	s.boxIs("#slot", 0, 0, 48, 1)
	s.boxIs("#button", 0, 1, 48, 48)
}
