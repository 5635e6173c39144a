package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// lateOwners has a widget of each sort. The game's store "how" says by what way a change comes back as a value.
const lateOwners = `function useLate(name, initial, accept = (v) => v) {
	const how = useResource("how");
	const stored = useResource("values")[name];
	const [own, setOwn] = useState(initial);
	const later = {
		prompt: (run) => run(), microtask: queueMicrotask, transition: React.startTransition,
		timer: (run) => setTimeout(run, 50),
	}[how];
	const set = (asked) => {
		const value = accept(asked);
		if (value === undefined) return;
		return later ? later(() => setOwn(value)) : callNative(how, { name, value });
	};
	return [later ? own : (stored ?? initial), set];
}
function App() {
	const [text, setText] = useLate("text", "hello");
	const [loud, setLoud] = useLate("loud", "HELLO", (v) => v.toUpperCase());
	const [digits, setDigits] = useLate("digits", "09", (v) => (/^\d*$/.test(v) ? v : undefined));
	const [on, setOn] = useLate("on", false);
	const [level, setLevel] = useLate("level", 5);
	const [tab, setTab] = useLate("tab", "a");
	const [mode, setMode] = useLate("mode", "x");
	return <Node style={column}>
		<TextInput testID="text" value={text} onChange={setText} />
		<TextInput testID="loud" value={loud} onChange={setLoud} />
		<TextInput testID="digits" value={digits} onChange={setDigits} />
		<Checkbox testID="on" checked={on} onChange={setOn} />
		<Slider testID="level" value={level} onChange={setLevel} />
		<Tabs tabs={["a", "b", "c", "d", "e"]} value={tab} onChange={setTab} />
		<RadioGroup testID="mode" options={["x", "y"]} value={mode} onChange={setMode} />
		<Text testID="owned">{[text, loud, digits, on, level, tab, mode].join(" ")}</Text>
	</Node>;
}`

func mountLate(t *testing.T, source reactbridge.Source, how string) screen {
	type change struct {
		Name  string `json:"name"`
		Value any    `json:"value"`
	}
	s := start(t, reactbridge.Options{Source: source})
	values := map[string]any{}
	var queued []change
	reactbridge.Store(s, "how", &how)
	reactbridge.Store(s, "values", &values)
	reactbridge.Handle(s, "handler", func(c change) { values[c.Name] = c.Value })
	reactbridge.Handle(s, "system", func(c change) { queued = append(queued, c) })
	s.App().AddSystems(ecs.Update, func(*ecs.World) {
		for _, c := range queued {
			values[c.Name] = c.Value
		}
		queued = nil
	})
	return s
}

func (s screen) fieldIs(target, text string, caret int) {
	s.t.Helper()
	field := s.Find(target)
	equal(s.t, "the text and caret of "+target, fmt.Sprint(field.Text, " ", field.SelectionEnd), fmt.Sprint(text, " ", caret))
}

func TestALateValueGivesWhatAPromptOneDoes(t *testing.T) {
	t.Parallel()
	source := bundle(t, lateOwners)
	for _, how := range strings.Fields("prompt microtask transition timer handler system") {
		for _, pause := range []time.Duration{0, 20 * time.Millisecond, 200 * time.Millisecond} {
			t.Run(fmt.Sprint(how, " ", pause), func(t *testing.T) {
				s := mountLate(t, source, how)
				slowly := func(steps ...func()) {
					for _, step := range steps {
						step()
						s.Wait(pause)
					}
					s.Wait(400 * time.Millisecond)
				}
				keys := func(names string) {
					var steps []func()
					for name := range strings.FieldsSeq(names) {
						steps = append(steps, func() { s.Key(name) })
					}
					slowly(steps...)
				}
				s.Click("#text")
				keys("Home a b b Backspace c")
				s.fieldIs("#text", "abchello", 3)
				s.Click("#loud")
				keys("Home ArrowRight x y")
				s.fieldIs("#loud", "HXYELLO", 3)
				keys("Tab Tab Space Space Space")
				equal(t, "the checkbox", s.Find("#on").Checked, true)
				keys("Tab ArrowRight ArrowRight ArrowRight")
				equal(t, "the slider", s.Find("#level").Value, 8.0)
				bump := func() { s.Pad(ui.PadRightBumper) }
				slowly(bump, bump, bump)
				slowly(func() { s.Click("#mode-y") }, func() { s.Click("#mode-x") })
				equal(t, "what the owner has", s.Find("#owned").Text, "abchello HXYELLO 09 true 8 d x")
			})
		}
	}
}

func TestAnOwnerThatRefusesAChangeWins(t *testing.T) {
	t.Parallel()
	source := bundle(t, lateOwners)
	for _, how := range strings.Fields("prompt microtask transition handler timer system") {
		t.Run(how, func(t *testing.T) {
			s := mountLate(t, source, how)
			s.Click("#digits")
			s.Key("Home", "ArrowRight")
			for _, key := range []string{"1", "a", "2", "b"} {
				s.Key(key)
				// Only the clock can tell these two owners' refusals from their lateness.
				if how == "timer" || how == "system" {
					s.Wait(200 * time.Millisecond)
				}
			}
			s.fieldIs("#digits", "0129", 3)
			contains(t, s.Find("#owned").Text, " 0129 ")
		})
	}
}

func TestAFieldNeverFlickersWhileItsValueGoesThroughGo(t *testing.T) {
	t.Parallel()
	s := mountLate(t, bundle(t, lateOwners), "handler")
	s.Click("#text")
	field := s.Find("#text").Entity
	var shown []string
	s.App().AddSystems(ui.PhasePaint, func(w *ecs.World) {
		if text := ecs.Get[ui.Text](w, field).Value; len(shown) == 0 || text != shown[len(shown)-1] {
			shown = append(shown, text)
		}
	})
	s.Key("End")
	s.Type("ab")
	equal(t, "the texts that were painted", shown, []string{"hello", "helloa", "helloab"})
}
