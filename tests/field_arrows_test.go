package tests

import "testing"

func TestUpAndDownLeaveAFieldOfOneLine(t *testing.T) {
	t.Parallel()
	for props, want := range map[string][2]string{
		``:                     {"above", "below"},
		`multiline`:            {"field", "field"},
		`onKeyDown={() => {}}`: {"field", "field"},
	} {
		s := mount(t, `const App = () => <Node style={column}>
			<Button testID="above">Up</Button><TextInput testID="field" `+props+` /><Button testID="below">Down</Button>
		</Node>;`)
		for i, arrow := range []string{"ArrowUp", "ArrowDown"} {
			s.Click("#field")
			s.Key("ArrowLeft", "ArrowRight", "Shift+"+arrow)
			s.focusIs("field")
			s.Key(arrow)
			s.focusIs(want[i])
		}
	}
}
