package tests

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// restless has every widget, and keeps removing, hiding, disabling and reordering them.
const restless = `import { Prompt, RadialMenu, Stepper } from "koromo"; const widgets = [
	(stir) => <Button onClick={stir}>Go<Tooltip delay={30}>Tip</Tooltip></Button>,
	(stir) => <Checkbox onChange={stir}>Check {1}</Checkbox>,
	() => <Slider />,
	(stir) => <Select options={["a", "b", "c"]} onChange={stir} />,
	() => <TextInput defaultValue="שלום a😀" />,
	(stir) => <TextInput multiline onSubmit={stir} style={{ height: 60 }} />,
	() => <ScrollView style={{ height: 70, width: 90 }}>{[1, 2, 3, 4].map((i) => <Button key={i}>{i}</Button>)}</ScrollView>,
	(stir) => <DropTarget onDrop={stir} style={{ padding: 12 }}><Draggable style={{ width: 40, height: 40 }} onDragStart={stir} /></DropTarget>,
	() => <DropTarget style={{ width: 60, height: 60 }} />,
	() => <Tabs tabs={[{ value: "x", content: <Switch /> }, "y"]} />,
	(stir) => <Text style={{ exit: { style: { opacity: 0 }, duration: 80 } }}>a <Text onClick={stir} focusable>link<Tooltip>?</Tooltip></Text></Text>,
	() => <VirtualList style={{ height: 80, width: 80, flexGrow: 0 }} count={500} itemSize={30} renderItem={(i) => <Button>{i}</Button>} />,
	(stir) => <Stepper options={[1, 2, 3]} onChange={stir} />,
	() => <Text>Press <Prompt button="confirm" /></Text>,
];
function App() {
	const [n, setN] = useState(0);
	const [calm, setCalm] = useState(false);
	const stir = () => setN((old) => old + 1);
	useGameEvent("stir", stir);
	useGameEvent("calm", setCalm);
	const couch = useResource("couch", false);
	const fate = (i) => ((n >> 1) * 7 + i * 13) % 11;
	const items = widgets.map((make, i) => fate(i) > 0 && <Node key={i} hidden={fate(i) === 1} disabled={fate(i) === 2}
		player={couch ? (i + (n >> 3)) % 3 : undefined}>{make(stir)}</Node>);
	if (calm) return <Button testID="calm" onClick={() => log("calm")}>Calm</Button>;
	return <Node style={{ flexWrap: "wrap", alignItems: "flex-start", alignContent: "flex-start" }}>
		{n % 3 ? items : items.reverse()}
		<Modal open={n % 7 === 6} onClose={stir}>{items.slice(0, 4)}</Modal>
		<RadialMenu open={n % 7 === 3} player={couch ? n % 3 : undefined} options={["a", "b", "c"]} onClose={stir} />
	</Node>;
}`

func randomEvent(random *rand.Rand) []input.Event {
	at := geom.Vec{X: random.Float32() * 500, Y: random.Float32() * 260}
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	switch random.IntN(12) {
	case 0, 1, 2:
		return []input.Event{{Kind: input.Kind(random.IntN(3)), At: at, Button: ui.MouseButton(random.IntN(8) / 6 * 2)}}
	case 3:
		return []input.Event{{Kind: input.Down, At: at}, {Kind: input.Up, At: at}}
	case 4:
		return []input.Event{{Kind: input.Kind(random.IntN(3)), At: at, Pointer: 1 + random.IntN(2)}}
	case 5:
		return []input.Event{{Kind: input.Wheel, At: geom.Vec{Y: at.Y - 100}}}
	case 6, 7, 8:
		downs, ups := drive.ChordEvents(pick("Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft",
			"Shift+ArrowRight", "End", "PageDown", "Backspace", "a", "Control+z", "Control+a", "Control+x", "Control+v"))
		return [][]input.Event{downs, ups, append(downs, ups...), append(downs, ups...)}[random.IntN(4)]
	case 9:
		return []input.Event{{Kind: input.PadDown + input.Kind(random.IntN(2)), Pad: ui.PadButton(pick(input.PadButtons()[:10]...))}}
	case 10:
		return []input.Event{{Kind: input.Stick, At: geom.Vec{X: at.X/250 - 1, Y: at.Y/130 - 1}.Mul(float32(random.IntN(2)))}}
	}
	return []input.Event{{Kind: input.Text + input.Kind(random.IntN(2)), Text: pick("", "あ", "é")}}
}

// randomCouchEvent spreads the pads' events over three pads and both sticks, and now and then pulls a pad out.
func randomCouchEvent(random *rand.Rand) []input.Event {
	events := randomEvent(random)
	if random.IntN(2) == 0 {
		events = []input.Event{{Kind: input.PadDown, Pad: ui.PadButton(input.PadButtons()[random.IntN(7)])}}
		events = append(events, input.Event{Kind: input.PadUp, Pad: events[0].Pad})
	}
	pad, side := random.IntN(3), input.Side(random.IntN(2))
	for i := range events {
		events[i].Gamepad = pad
		events[i].Side = side
	}
	if random.IntN(40) == 0 {
		events = append(events, input.Event{Kind: input.PadDisconnect, Gamepad: pad})
	}
	return events
}

func TestAMonkeyFindsNoPanicStuckStateOrLeak(t *testing.T) {
	t.Parallel()
	source := bundle(t, restless)
	for seed := range uint64(5) {
		s, random := start(t, reactbridge.Options{Source: source}), rand.New(rand.NewPCG(seed, 0))
		stir, calm := reactbridge.NewEvent[bool](s, "stir"), reactbridge.NewEvent[bool](s, "calm")
		couch, next := seed >= 3, randomEvent
		if couch {
			next = randomCouchEvent
		}
		reactbridge.Store(s, "couch", &couch)
		s.Resize(500, 400, 1.5)
		for tick := range 500 {
			for range random.IntN(4) {
				s.scene().Router.Feed(next(random)...)
			}
			if random.IntN(25) == 0 {
				stir.Emit(true)
			}
			s.Ticks(1)
			for _, seat := range s.scene().Router.Seats() {
				if focused := seat.Focused(); focused != nil {
					when := fmt.Sprint("seed ", seed, " tick ", tick, " player ", seat.Player)
					equal(t, when+": the focus is live", focused.Alive() && focused.Shown(), true)
					equal(t, when+": the focus shows", focused.State&style.Focused != 0, true)
					equal(t, when+": the focus's owner", tree.PlayerOf(focused), seat.Player)
				}
			}
		}
		s.inOneTick(input.Event{Kind: input.Cancel})
		ecs.NewQuery1[ui.Interaction](s.World()).Each(func(_ ecs.Entity, state *ui.Interaction) {
			equal(t, "hovered or pressed with no input", state.Hovered || state.Pressed, false)
		})
		calm.Emit(true)
		s.Wait(2 * time.Second)
		equal(t, "the game's held input", len(s.Input().Keys)+len(s.Input().Pad)+len(s.Input().Touches), 0)
		equal(t, "the entities", s.World().Len(), 2)
		work := s.scene().Stats()
		s.Wait(time.Second)
		equal[scene.Stats](t, "the work at rest", s.scene().Stats(), work)
		s.Click("#calm")
		s.Key("Enter")
		s.logged("calm", "calm")
	}
}
