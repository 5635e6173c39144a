package tests

import (
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ui"
)

// walk takes steps such as "down:quit", each a pad's direction and the testID that it must lead to.
func (s screen) walk(steps string) {
	s.t.Helper()
	for step := range strings.FieldsSeq(steps) {
		button, want, _ := strings.Cut(step, ":")
		s.Pad(ui.PadButton(button))
		equal(s.t, "the focus after "+step, s.Focused().TestID, want)
	}
}

func TestAPadReachesTheControlsInATablesRows(t *testing.T) {
	t.Parallel()
	const table = `const App = () => <Node style={{ direction: "ltr", alignItems: "flex-start" }}>
		<VirtualList style={{ width: 500, height: 200 }} count={50} itemSize={50} renderItem={(i) =>
			<Node testID={"row" + i} focusable autoFocus={i === 0} style={{ alignItems: "center", gap: 8 }}>
				<Text style={{ flex: 1 }}>Ada</Text>
				<Select testID={"job" + i} label="Job" options={["a", "b"]} />
				<Button testID={"fire" + i}>Fire</Button>
			</Node>} />
		<Button testID="side" style={{ height: 200 }}>Side</Button>
	</Node>;`
	const steps = "down:row1 right:job1 down:job2 right:fire2 up:fire1 down:fire2 down:fire3 down:fire4 down:fire5 " +
		"left:job5 left:row5 down:row6 right:job6 right:fire6 right:side"
	mirror := strings.NewReplacer("left", "right", "right", "left")
	for direction, steps := range map[string]string{"ltr": steps, "rtl": mirror.Replace(steps)} {
		s := mount(t, replace(table, "ltr", direction))
		equal(t, "the controls out of reach", len(s.Unreachable()), 0)
		s.walk(steps)
	}
}

func TestAPadPassesAlongCardsAndGoesDownIntoOne(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => [0, 1].map((i) =>
		<Node key={i} testID={"card" + i} focusable autoFocus={i === 0} style={{ width: 200, height: 300, alignItems: "flex-end", padding: 20 }}>
			<Button testID={"buy" + i}>Buy</Button>
		</Node>);`)
	s.walk("right:card1 down:buy1 up:card1 left:card0")
}

func TestAPadPassesOverWhatItsOwnWindowCovers(t *testing.T) {
	t.Parallel()
	s := mount(t, `const at = (left, top) => ({ position: "absolute", left, top });
	const App = () => <>
		<Node style={{ ...at(0, 0), width: 600, height: 400, backgroundColor: "navy" }}>
			<Button testID="covered" style={at(300, 150)}>Covered</Button>
			<Button testID="seen" style={at(20, 250)}>Seen</Button>
		</Node>
		<Node style={{ ...at(250, 50), width: 300, height: 300, backgroundColor: "teal" }}>
			<Button testID="first" autoFocus style={at(50, 10)}>First</Button>
			<Button testID="last" style={at(50, 200)}>Last</Button>
		</Node>
	</>;`)
	s.walk("down:last up:first down:last left:seen")
}
