package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

var monkeySeeds = flag.Uint64("monkey.seeds", 12, "how many random trees the monkey plays")

// nestedWidgets grows a random tree of widgets inside one another from the game's seed. Every effect of a press is logged.
const nestedWidgets = `function grow(seed) {
	let state = seed * 2654435761 + 1, count = 0;
	const below = (n) => (state = (state * 48271) % 2147483647) % n;
	const pick = (...options) => options[below(options.length)];
	const effect = () => { const id = count++; return () => log("effect", id); };
	const leaf = () => pick(
		() => <Button onClick={effect()}>Go{below(2) ? <Tooltip delay={0}>Some advice</Tooltip> : null}</Button>,
		() => <Checkbox onChange={effect()}>Check</Checkbox>,
		() => <Slider onChange={effect()} defaultValue={50} style={{ minWidth: 80 }} />,
		() => <Select onChange={effect()} options={Array.from({ length: pick(2, 25) }, (_, i) => "Option " + i)} />,
		() => <RadioGroup onChange={effect()} options={["a", "b"]} />,
		() => <TextInput style={{ width: 90 }} />,
		() => <Button disabled onClick={effect()}>Off</Button>,
		() => <Text>{"line\n".repeat(pick(1, 8))}</Text>,
	)();
	const some = (depth) => Array.from({ length: 2 + below(2) }, (_, i) => <React.Fragment key={i}>{branch(depth - 1)}</React.Fragment>);
	const branch = (depth) => depth === 0 ? leaf() : pick(
		leaf,
		() => <ScrollView style={{ height: pick(90, 150), width: 190 }} direction={pick("vertical", "both")}>{some(depth)}</ScrollView>,
		() => <Node style={{ ...column, ...pick({ scale: 0.7 }, { rotate: 6 }, { translate: "9px 5px" }, { direction: "rtl" }) }}>{some(depth)}</Node>,
		() => <Tabs onChange={effect()} tabs={some(depth).map((content, value) => ({ value, content }))} />,
		() => <Opener closed={effect()}>{some(depth)}</Opener>,
		() => <Opener closed={effect()} side={pick("top", "bottom", "left", "right")}>{some(depth)}</Opener>,
	)();
	return some(4);
}
function Opener({ side, closed, children }) {
	const [open, setOpen] = useState(false);
	const close = () => (closed(), setOpen(false));
	return <Node><Button onClick={() => (log("effect open"), setOpen(!open))}>Open</Button>
		{open && side && <Portal placement={side} focusScope onDismiss={close} style={{ ...column, backgroundColor: "gray" }}>{children}</Portal>}
		{open && !side && <Modal onClose={close}>{children}</Modal>}</Node>;
}
function App() {
	const seed = useResource("seed");
	const children = React.useMemo(() => grow(seed), [seed]);
	return <ScrollView direction="both" style={{ flexGrow: 1, direction: seed % 2 ? "rtl" : "ltr" }} contentStyle={{ ...column, padding: 30 }}>{children}</ScrollView>;
}`

// referee plays at random, and checks the rules after each act.
type referee struct {
	screen
	random *rand.Rand
	acts   []string
}

func (r *referee) must(holds bool, rule string, details ...any) {
	r.t.Helper()
	if !holds {
		r.t.Fatalf("%s %v\nafter %s", rule, details, strings.Join(r.acts[max(0, len(r.acts)-8):], ", "))
	}
}

func (r *referee) layers() (open []*tree.Node) {
	for _, layer := range r.scene().Roots[0].Layers {
		if layer.Alive() && layer.Shown() {
			open = append(open, layer)
		}
	}
	return open
}

// somewhere returns the middle of a control in view, or now and then any point.
func (r *referee) somewhere() string {
	points := []geom.Vec{{X: r.random.Float32() * 600, Y: r.random.Float32() * 400}}
	r.scene().Roots[0].Container.Visit(func(n *tree.Node) bool {
		if n.Alive() && n.IsControl() && tree.InView(n) && r.random.IntN(3) == 0 {
			points = append(points, drive.Center(n))
		}
		return n.Is(tree.Displayed)
	})
	at := points[r.random.IntN(len(points))]
	return fmt.Sprintf("%.0f,%.0f", at.X, at.Y)
}

// act does one thing, and reports whether that was a single press, and whether a key or a pad made it.
func (r *referee) act() (press, navigation bool) {
	pick := func(options ...string) string { return options[r.random.IntN(len(options))] }
	at := r.somewhere()
	name := pick("click", "click", "tap", "wheel", "swipe", "key", "key", "pad", "pad", "pad")
	switch name {
	case "click":
		r.Click(at)
	case "tap":
		r.Touch(at).Lift()
	case "wheel":
		r.Move(at)
		r.Wheel(0, float64(r.random.IntN(400)-200))
	case "swipe":
		r.swipe(at, r.somewhere())
	case "key":
		at = pick("Tab", "Shift+Tab", "Enter", "Escape", "ArrowDown", "ArrowRight")
		r.Key(at)
	case "pad":
		at = pick("up", "down", "left", "right", "confirm", "back")
		r.Pad(ui.PadButton(at))
	}
	r.acts = append(r.acts, name+" "+at)
	r.listIsFresh()
	return name != "wheel" && name != "swipe", name == "key" || name == "pad"
}

func (r *referee) round() {
	before, focusBefore := r.layers(), r.scene().Router.Seat.Focused()
	press, navigation := r.act()
	r.Wait(pause)
	after, effects := r.layers(), r.takeLog()

	if press {
		closed := slices.DeleteFunc(before, func(layer *tree.Node) bool { return tree.IsHint(layer) || slices.Contains(after, layer) })
		// A layer takes those inside it along.
		outermost := slices.DeleteFunc(slices.Clone(closed), func(layer *tree.Node) bool {
			return slices.ContainsFunc(closed, func(other *tree.Node) bool { return other != layer && layer.Within(other) })
		})
		r.must(len(outermost) <= 1, "one press closes one layer", len(outermost))
		r.must(len(effects) <= 1, "one press has one effect", effects)
	}
	view := r.scene().Roots[0].Viewport.Bounds().Grown(0.5)
	for _, layer := range after {
		r.must(view.Union(layer.Bounds()) == view, "a layer lies inside the viewport", layer.Name(), layer.Bounds())
		r.must(layer.Extras.Portal.Placement == geom.NoDirection || tree.InView(layer.Parent), "a layer's owner is in view", layer.Name())
	}
	if focused := r.scene().Router.Seat.Focused(); focused != nil {
		r.must(focused.Active() && focused.Shown(), "the focus is on something live", focused.Name())
		if navigation && focused != focusBefore {
			r.must(tree.InView(focused) && focused.State&style.FocusVisible != 0, "a focus that has moved is visible", focused.Name(), focused.Bounds())
		}
	}
}

func TestAMonkeyFindsTheRulesHoldInRandomTrees(t *testing.T) {
	t.Parallel()
	source := bundle(t, nestedWidgets)
	for seed := range *monkeySeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := referee{screen: startSource(t, source), random: rand.New(rand.NewPCG(seed, 16))}
			reactbridge.Store(r, "seed", &seed)
			r.Resize(600, 400, 1)
			r.Wait(time.Millisecond)
			for range 80 {
				r.round()
			}
		})
	}
}
