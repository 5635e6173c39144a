package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// listener is a screen whose events a system collects.
type listener struct {
	screen
	events *[]ui.Event
}

func listen(t *testing.T, source string) listener {
	l := listener{mount(t, source), new([]ui.Event)}
	reader := ecs.NewReader[ui.Event](l.World())
	l.App().AddSystems(ecs.Update, func(*ecs.World) { *l.events = append(*l.events, reader.Read()...) })
	return l
}

// heard checks the events since the last call, each as its kind, role, testID, label, value and sound.
func (l listener) heard(want ...string) {
	l.t.Helper()
	l.Ticks(1)
	var got []string
	for _, e := range *l.events {
		got = append(got, fmt.Sprintf("%s %s #%s %q %v %q", e.Kind, e.Role, e.TestID, e.Label, e.Value, e.Sound))
	}
	*l.events = nil
	equal(l.t, "the events", strings.Join(got, "\n"), strings.Join(want, "\n"))
}

func TestAnActIsOneEventForTheControlByEveryDevice(t *testing.T) {
	t.Parallel()
	l := listen(t, `const App = () => <Node style={column} onClick={() => {}}>
		<Button testID="buy" sound="coin"><Text>Buy</Text><Text testID="part">now</Text><Tooltip delay={0}>Tip</Tooltip></Button></Node>;`)
	const activated = `activated button #buy "Buy now" <nil> "coin"`
	l.Click("#part")
	l.heard(`hovered button #buy "Buy now" <nil> "hovered"`, `focused button #buy "Buy now" <nil> ""`, activated)
	l.Key("Enter", "Space")
	l.Pad(ui.PadConfirm)
	l.Touch("#part").Lift()
	l.heard(activated, activated, activated, activated)
}

func TestAnEventReachesSystemsInTheTickOfItsInputWithNoScript(t *testing.T) {
	t.Parallel()
	l := listen(t, `const App = () => <Button testID="b" autoFocus>Go</Button>;`)
	l.heard(`focused button #b "Go" <nil> ""`)
	l.Pad(ui.PadNorth) // the script is told of a new device
	turns := l.Turns()
	l.PadDown(ui.PadConfirm)
	want := ui.Event{Kind: ui.Activated, Entity: l.Find("#b").Entity, Role: ui.RoleButton, Label: "Go", TestID: "b", Sound: "activated", Device: ui.DeviceGamepad, Player: 1}
	equal(t, "the system's events", *l.events, []ui.Event{want})
	equal(t, "a plain game's events", l.Events(), []ui.Event{want})
	equal(t, "the turns", l.Turns(), turns)
}

func TestAChangeGivesTheNewValue(t *testing.T) {
	t.Parallel()
	l := listen(t, `const quiet = { hovered: false, focused: false };
	const App = () => <Node style={column}>
		<Switch testID="on" autoFocus sound={quiet}>Music</Switch>
		<Slider testID="level" label="Volume" defaultValue={99} sound={{ changed: "tick" }} />
		<TextInput testID="name" placeholder="Name" sound={false} /><TextInput password sound={false} />
		<RadioGroup testID="mode" options={[{ value: 2, label: "Hard" }]} /></Node>;`)
	l.Key("Space")
	l.heard(`focused switch #on "Music" false ""`, `changed switch #on "Music" true "changed"`)
	l.Key("Tab", "ArrowRight", "ArrowRight")
	l.heard(`focused slider #level "Volume" 99 "focused"`, `changed slider #level "Volume" 100 "tick"`, `denied slider #level "Volume" 100 "denied"`)
	l.Key("Tab", "a", "Enter", "Tab", "b")
	l.heard(`focused textbox #name "Name"  ""`, `changed textbox #name "Name" a ""`, `activated textbox #name "Name" a ""`,
		`focused textbox # "" <nil> ""`, `changed textbox # "" <nil> ""`)
	l.Key("Tab", "Enter", "Enter")
	l.heard(`focused radio #mode-2 "Hard" 2 "focused"`, `changed radio #mode-2 "Hard" 2 "changed"`, `activated radio #mode-2 "Hard" 2 "activated"`)
}

func TestADisabledControlAndADeadEndAreDenied(t *testing.T) {
	t.Parallel()
	l := listen(t, `const App = () => <Node style={column}><Button testID="a" autoFocus>A</Button><Button testID="off" disabled>Off</Button></Node>;`)
	l.heard(`focused button #a "A" <nil> ""`)
	l.Click("Off")
	l.heard(`denied button #off "Off" <nil> "denied"`)
	l.PadDown(ui.PadDown)
	l.Wait(time.Second)
	l.heard(`denied button #a "A" <nil> "denied"`)
}

func TestDialogsAndMenusOpenAndClose(t *testing.T) {
	t.Parallel()
	l := listen(t, `const App = () => <Modal defaultOpen testID="video" title="Video"><Select testID="s" options={["a", "b"]} defaultValue="a" /></Modal>;`)
	l.heard(`opened dialog #video "Video" <nil> "opened"`, `focused combobox #s "a" a ""`)
	l.Pad(ui.PadConfirm)
	l.heard(`activated combobox #s "a" a "activated"`, `opened combobox #s "a" a "opened"`, `focused option #s-a "a" a ""`)
	l.Pad(ui.PadDown, ui.PadConfirm)
	l.heard(`focused option #s-b "b" b "focused"`, `changed option #s-b "b" b "changed"`, `closed combobox #s "a" a "closed"`, `focused combobox #s "b" b ""`)
	l.Pad(ui.PadBack)
	l.heard(`closed dialog #video "Video" <nil> "closed"`)
}
