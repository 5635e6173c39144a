package tests

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

type fixedScript engine.Script

func (s fixedScript) Script() (engine.Script, error) { return engine.Script(s), nil }

// played is all that a game can tell of one run of a UI.
type played struct {
	recording   []byte
	tree, log   string
	diagnostics []string
}

// playBothWays plays a UI without templates and with them.
func playBothWays(t *testing.T, source string, play func(screen)) (plain, folded played) {
	t.Helper()
	if os.Getenv("KOROMO_TEMPLATES") == "off" {
		t.Skip("templates are off")
	}
	entry := filepath.Join(project(t), "main.tsx")
	must(t, os.WriteFile(entry, []byte(app(source)), 0o666))
	playOnce := func(noTemplates bool) played {
		script, err := bundler.Bundle(entry, bundler.Options{NoTemplates: noTemplates})
		must(t, err)
		equal(t, "the bundle has templates", strings.Contains(script.Code, "$fold"), !noTemplates)
		var recording bytes.Buffer
		u := start(t, reactbridge.Options{Source: fixedScript(script), Record: &recording})
		play(u)
		result := played{tree: u.Dump(), log: u.console.String(), recording: recording.Bytes()}
		for _, d := range u.Diagnostics() {
			result.diagnostics = append(result.diagnostics, fmt.Sprint(d.Message, " ", d.File, ":", d.Line, ":", d.Column))
		}
		return result
	}
	return playOnce(true), playOnce(false)
}

func sameBothWays(t *testing.T, source string, play func(screen)) played {
	t.Helper()
	plain, folded := playBothWays(t, source, play)
	equal(t, "the tree", folded.tree, plain.tree)
	equal(t, "the log", folded.log, plain.log)
	equal(t, "the diagnostics", folded.diagnostics, plain.diagnostics)
	if !bytes.Equal(folded.recording, plain.recording) {
		t.Errorf("the recordings of %s differ:\n%q\n%q", source, plain.recording, folded.recording)
	}
	return folded
}

func TestEventsAndRefsAreTheSameInATemplate(t *testing.T) {
	t.Parallel()
	got := sameBothWays(t, `const cell = { width: 60, height: 30 };
	function Row({ name }) {
		const row = useRef(null);
		return <Node ref={row} onClick={(e) => log("row", e.target.id, e.currentTarget === row.current)}>
			<Text style={cell}>{name}</Text>
			<Node testID={name + "-box"} style={cell} focusable onClick={(e) => e.target.measure().then((m) => log("at", m.x))}>
				<Text>in {name}</Text>
			</Node>
			<Node testID={name + "-item"} style={cell} dragKind="item" dragData={{ name }} />
			<Node testID={name + "-slot"} style={cell} dropKinds={["item"]} onDrop={(e) => log(name, "takes", e.data.name)} />
		</Node>;
	}
	function App() {
		return <Modal open><ScrollView style={{ height: 200, direction: "rtl", rotate: 3 }}>
			{["a", "b", "c"].map((name) => <Row key={name} name={name} />)}
		</ScrollView></Modal>;
	}`, func(u screen) {
		u.Touch("#b-box").Lift()
		u.Drag("#a-item", "#c-slot")
		u.Pad("up", "confirm")
	})
	contains(t, got.log, "row", "true", "at", "c takes a")
}

func TestAnErrorInATemplateKeepsItsPlace(t *testing.T) {
	t.Parallel()
	got := sameBothWays(t, `function App() {
		const [item, setItem] = useState({ name: "oar" });
		return <Node><Text testID="bad" onClick={() => item.sell.now()} style={{ width: NaN }}>sell</Text>
			<Text testID="drop" onClick={() => setItem(null)}>{item.name}</Text></Node>;
	}`, func(u screen) {
		u.Click("#bad")
		u.Click("#drop")
	})
	contains(t, strings.Join(got.diagnostics, "\n"), "NaN", "main.tsx:3:", "main.tsx:4:")
}

func TestARunThatIsTakenOutOfItsNodeGivesItsElements(t *testing.T) {
	t.Parallel()
	plain, folded := playBothWays(t, `const Pair = () => <Node><Text>one</Text><Node><Text>two</Text></Node></Node>;
	const Single = () => <Node><Image testID="lone" /></Node>;
	function App() {
		const [n, setN] = useState(0);
		const shown = [Pair(), Single(), <Node><Text>plain</Text></Node>, Pair()][n];
		return <Node style={column}><Button testID="next" onClick={() => setN(n + 1)}>
			{React.Children.toArray(Pair().props.children).reverse()}</Button>{shown}</Node>;
	}`, func(u screen) {
		for _, nodes := range []int{2, 1, 1} {
			equal(t, "the texts", len(u.FindAll("two")), nodes)
			u.Click("#next")
		}
		equal(t, "the image is left", u.Has("#lone"), false)
		equal(t, "the texts", len(u.FindAll("two")), 2)
	})
	equal(t, "the diagnostics", folded.diagnostics, plain.diagnostics)
}

// randomRun writes the children of a Node, whose holes follow the variables step and row.
func randomRun(r *rand.Rand, depth int) string {
	pick := func(options ...string) string { return options[r.IntN(len(options))] }
	var run string
	for range 1 + r.IntN(3) {
		props := pick("", "style={shared}", "style={shared}", "style={step % 2 ? shared : null}", "style={[shared, { gap: step >> 1 }]}",
			"style={{ width: 9 + row }} hidden={step === row}", "onClick={() => log(step)} testID={`n${step >> 2}`}")
		switch kind := r.IntN(6); {
		case kind == 0 && depth > 0:
			run += "<Node " + props + ">" + randomRun(r, depth-1) + "</Node>"
		case kind == 1:
			run += pick("<Node ", "<Image ") + props + " />"
		default:
			run += "<Text " + props + pick(">", ">", " numberOfLines={1 + step % 2}>") + pick("fixed", "", "{`\"${row}\n`}", "{step}", "Step {step >> 1}{null}",
				`{step % 3 ? "é" : ""}`, "{step > row && step}", "{sometimesBold(step, row)}") + "</Text>"
		}
	}
	return run
}

func TestRandomTemplatesSendTheSameFrames(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		r := rand.New(rand.NewPCG(seed, 1))
		source := `const shared = { padding: 1 };
		const sometimesBold = (step, row) => step % 4 === 2 + row ? <Text style={{ fontWeight: 700 }}>bold</Text> : "thin";
		const never = new Promise(() => {});
		const Waits = ({ step }) => step === 5 ? React.use(never) : null;`
		var rows string
		for i := range 12 {
			source += fmt.Sprintf("\nconst Row%d = ({ step, row }) => <Node style={{ gap: step %% 2 }}>%s</Node>;", i, randomRun(r, 2))
			rows += fmt.Sprintf("{order.map((row) => <Row%d key={row} row={row} step={step} />)}", i)
		}
		sameBothWays(t, source+`function App() {
			const [step, setStep] = useState(0);
			const order = [[0, 1], [1, 0, 2], [2, 0]][step % 3];
			return <Node style={column} hotkeys={["n"]} onHotkey={() => setStep(step + 1)}>
				<React.Suspense fallback={<Text>wait</Text>}><Waits step={step} />`+rows+`</React.Suspense></Node>;
		}`, func(u screen) {
			for range 8 {
				u.Key("n")
			}
		})
	}
}
