package entities_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

func TestAStyleLiesOverAClientsUntilItIsRemoved(t *testing.T) {
	s := newScreen(t)
	size := func() [2]float32 { return [2]float32{s.Find("#a").Box.Width, s.Find("#a").Box.Height} }
	a := s.mount(0, 1, "view", `{"testID":"a","style":{"width":10,"height":10}}`)
	ecs.Set(s.world, a, ui.Style{"width": 50})
	equal(t, "with the style", size(), [2]float32{50, 10})
	s.push(update(1, `{"style":{"width":20,"height":20}}`))
	equal(t, "after a commit", size(), [2]float32{50, 20})
	(*ecs.Mut[ui.Style](s.world, a))["width"] = 60
	equal(t, "after an edit", size(), [2]float32{60, 20})
	ecs.Remove[ui.Style](s.world, a)
	equal(t, "without it", size(), [2]float32{20, 20})
}

func TestAStyleOfGoValuesEqualsItsJSON(t *testing.T) {
	s := newScreen(t)
	theirs := s.mount(0, 1, "view", `{"style":{"width":7,"height":0.5,"opacity":0.1,"backgroundColor":"#ff000080","padding":"1px 2px",
		"hover":[{"gap":3},{"flexGrow":2}]}}`)
	ours := s.spawn(ecs.Entity{}, "ours", ui.Style{
		"width": uint8(7), "height": float32(0.5), "opacity": new(0.1), "backgroundColor": color.NRGBA{R: 255, A: 128},
		"padding": "1px 2px", "hover": []any{map[string]int{"gap": 3}, ui.Style{"flexGrow": 2}}, "color": (*color.RGBA)(nil),
	})
	s.Settle()
	a, b := s.scene.Entities.NodeOf(theirs), s.scene.Entities.NodeOf(ours)
	equal(t, "the computed style", b.Style, a.Style)
	s.Move("#ours")
	equal(t, "the width under the mouse", s.Find("#ours").Box.Width, 1280-7)
}

func TestAStyleFollowsALiveValue(t *testing.T) {
	s := newScreen(t)
	type health struct{ share float64 }
	hero := s.world.Spawn(health{0.25})
	reactbridge.LiveComponent(s, "health", func(h *health) float64 { return h.share })
	s.spawn(ecs.Entity{}, "bar", ui.Style{"width": ui.Live{Name: "health", Entity: hero, Output: []any{0, 200}}})
	equal(t, "the width", s.Find("#bar").Box.Width, 50)
	ecs.Mut[health](s.world, hero).share = 1
	equal(t, "the width", s.Find("#bar").Box.Width, 200)
}

func TestAFaultInAStyleNamesItsEntityAndCostsOneKey(t *testing.T) {
	s := newScreen(t)
	endless := ui.Style{}
	endless["hover"] = endless
	for want, faulty := range map[string]ui.Style{
		`ui.Style.heigth: 1: unknown key`: {"heigth": 1},
		`ui.Style.hover.color: "bleu"`:    {"hover": ui.Style{"color": "bleu"}},
		"ui.Style.gap: float64":           {"gap": math.NaN()},
		"ui.Style.top: func()":            {"top": func() {}},
		"nested more than 32 deep":        {"hover": endless},
	} {
		faulty["width"] = 30
		e := s.spawn(ecs.Entity{}, "a", faulty)
		s.reported(want, "entity "+e.String(), "#a")
		equal(t, "the width", s.Find("#a").Box.Width, 30)
		s.world.Despawn(e)
	}
}

func TestSpawnCopiesAStyle(t *testing.T) {
	s := newScreen(t)
	shared := ui.Style{"width": 10}
	a, b := s.spawn(ecs.Entity{}, "a", shared), s.spawn(ecs.Entity{}, "b", shared)
	(*ecs.Mut[ui.Style](s.world, a))["width"] = 20
	equal(t, "the widths", [2]float32{get[ui.Box](s, a).Width, get[ui.Box](s, b).Width}, [2]float32{20, 10})
}

func TestASpawnedNodePlaysItsExit(t *testing.T) {
	s := newScreen(t)
	e := s.spawn(ecs.Entity{}, "a", ui.Style{"width": 40, "exit": ui.Style{"style": ui.Style{"opacity": 0}, "duration": 100}})
	s.spawn(ecs.Entity{}, "b")
	s.Settle()
	s.world.Despawn(e)
	equal(t, "the next one during the exit", s.Find("#b").Box.X, 40)
	s.Wait(time.Second)
	equal(t, "the next one after it", s.Find("#b").Box.X, 0)
}

func TestTheLastWriteToATextWins(t *testing.T) {
	s := newScreen(t)
	text := s.mount(0, 1, "bevy-text", `{"content":"first"}`)
	ecs.Mut[ui.Text](s.world, text).Value = "system"
	s.push(update(1, `{"style":{"gap":1}}`))
	s.Find("system")
	ecs.Mut[ui.Text](s.world, text).Value = "too early"
	s.push(update(1, `{"content":"client"}`))
	s.Find("client")
	ecs.Remove[ui.Text](s.world, text)
	equal(t, "the component", get[ui.Text](s, text).Value, "client")
	ecs.Set(s.world, s.mount(0, 2, "view", `{}`), ui.Text{Value: "nowhere"})
	s.noticed("ui.Text", "not a text")
}

func TestATextInATextSharesItsLine(t *testing.T) {
	s := newScreen(t)
	line := s.spawn(ecs.Entity{}, "line", ui.Text{Value: "Gold: "})
	amount := s.spawn(line, "amount", ui.Text{Value: "5"}, ui.Style{"color": "gold"})
	equal(t, "the lines", s.Find("Gold: 5").Lines, 1)
	s.world.RemoveParent(amount)
	equal(t, "the type on its own", get[ui.Node](s, amount).Type, "bevy-text")
}

func TestFlagsAndImagesLieOverAClientsProps(t *testing.T) {
	s := newScreen(t)
	s.SetImage("small", image.NewRGBA(image.Rect(0, 0, 4, 4)))
	s.SetImage("large", image.NewRGBA(image.Rect(0, 0, 9, 9)))
	e := s.mount(0, 1, "bevy-image", `{"testID":"a","src":"small","style":{"alignSelf":"flex-start"}}`)
	s.world.Insert(e, ui.Image{Source: "large"}, ui.Clickable{}, ui.Disabled{})
	s.push(update(1, `{"src":"small","disabled":null,"focusable":null}`))
	equal(t, "the width", s.Find("#a").Box.Width, 9)
	lastAct := func() ui.EventKind {
		s.Click("#a")
		events := s.Events()
		return events[len(events)-1].Kind
	}
	ecs.Remove[ui.Disabled](s.world, e)
	equal(t, "a click", lastAct(), ui.Activated)
	ecs.Set(s.world, e, ui.Disabled{})
	s.Key("Enter")
	equal(t, "the focus on a disabled node", s.Focused().TestID, "")

	ecs.Set(s.world, e, ui.Hidden{})
	s.push(update(1, `{"hidden":true}`))
	ecs.Remove[ui.Hidden](s.world, e)
	equal(t, "shown while the client hides it", s.Has("#a"), false)
	ecs.Remove[ui.Image](s.world, e)
	s.push(update(1, `{"hidden":null}`))
	equal(t, "the width", s.Find("#a").Box.Width, 4)
}

func TestASpawnedNodeChangesItsSortWithItsComponents(t *testing.T) {
	s := newScreen(t)
	s.spawn(ecs.Entity{}, "a")
	e := s.spawn(ecs.Entity{}, "b", ui.Text{Value: "Buy"})
	s.spawn(e, "in")
	s.spawn(ecs.Entity{}, "c")
	equal(t, "the type", get[ui.Node](s, e).Type, "bevy-text")
	ecs.Set(s.world, e, ui.Clickable{})
	equal(t, "the type", get[ui.Node](s, e).Type, "bevy-button")
	equal(t, "the caption's entity", s.Find("Buy").Entity, e)
	s.treeIs("a b(in) c")
	ecs.Remove[ui.Text](s.world, e)
	equal(t, "the caption without the text", s.Has("Buy"), false)
}

func TestAWriteToAnOutputIsPutBackAndNoticedOnce(t *testing.T) {
	s := newScreen(t)
	for _, e := range []ecs.Entity{s.mount(0, 1, "bevy-button", `{"testID":"theirs"}`), s.spawn(ecs.Entity{}, "ours", ui.Clickable{})} {
		checkPutBack(s, e, ui.Box{X: 99})
		checkPutBack(s, e, ui.Interaction{Pressed: true})
		before := get[ui.Node](s, e)
		ecs.Mut[ui.Node](s.world, e).Root = "other"
		equal(t, "the node", get[ui.Node](s, e), before)
		s.noticed("ui.Node", "AddChild")
	}
}

func checkPutBack[T any](s *screen, e ecs.Entity, wrong T) {
	s.t.Helper()
	before := get[T](s, e)
	for range 3 {
		ecs.Set(s.world, e, wrong)
		equal(s.t, "after a write", get[T](s, e), before)
	}
	ecs.Remove[T](s.world, e)
	equal(s.t, "after a removal", get[T](s, e), before)
	s.noticed(fmt.Sprintf("%T", wrong), "put back", e.String())
}

func TestEveryControlHasAnInteractionFromTheStart(t *testing.T) {
	s := newScreen(t)
	for i, node := range [][2]string{
		{"bevy-button", `{}`}, {"bevy-checkbox", `{}`}, {"koromo-slider", `{}`}, {"koromo-text-input", `{}`},
		{"view", `{"focusable":true}`}, {"view", `{"dragKind":"item"}`},
	} {
		equal(t, node[0], get[ui.Interaction](s, s.mount(0, uint64(i+1), node[0], node[1])), ui.Interaction{})
	}
	for _, component := range []any{ui.Clickable{}, ui.Checkbox{}, ui.Slider{}, ui.TextInput{}} {
		equal(t, "a spawned control", get[ui.Interaction](s, s.spawn(ecs.Entity{}, "a", component)), ui.Interaction{})
	}
}

func TestSpawnedWidgetsShareTheirValuesWithThePlayer(t *testing.T) {
	s := newScreen(t)
	form := s.spawn(ecs.Entity{}, "form", ui.Style{"flexDirection": "column", "width": 220})
	box := s.spawn(form, "box", ui.Checkbox{Checked: true}, ui.Text{Value: "Music"})
	slider := s.spawn(form, "slider", ui.Slider{Value: 2, Max: 10, Step: 1}, ui.Text{Value: "Volume"})
	field := s.spawn(form, "field", ui.TextInput{MaxLength: 4}, ui.Text{Value: "Al"})
	s.Click("Music")
	equal(t, "the checkbox", get[ui.Checkbox](s, box).Checked, false)
	s.Click("#slider")
	s.Pad(ui.PadRight)
	equal(t, "the slider", get[ui.Slider](s, slider), ui.Slider{Value: 6, Max: 10, Step: 1})
	s.Click("#field")
	s.Type("exander")
	equal(t, "the field", get[ui.Text](s, field).Value, "Alex")

	s.Events()
	ecs.Mut[ui.Checkbox](s.world, box).Checked = true
	ecs.Mut[ui.Slider](s.world, slider).Value = 99
	ecs.Mut[ui.Text](s.world, field).Value = "a\nb"
	s.world.Insert(box, ui.Style{"gap": 2}, ui.TestID("music"))
	equal(t, "the checkbox", s.Find("#music").Checked, true)
	equal(t, "the slider", [2]float64{s.Find("#slider").Value, get[ui.Slider](s, slider).Value}, [2]float64{10, 10})
	equal(t, "the field", [2]string{s.Find("#field").Text, get[ui.Text](s, field).Value}, [2]string{"a b", "a b"})
	equal(t, "the events of a system's changes", len(s.Events()), 0)

	ecs.Mut[ui.Slider](s.world, slider).Value = math.NaN()
	s.reported("ui.Slider", "finite")
	equal(t, "the slider", get[ui.Slider](s, slider).Value, 10)
}

func TestASystemScrollsAndFocuses(t *testing.T) {
	s := newScreen(t)
	list := s.spawn(ecs.Entity{}, "list", ui.Style{"flexDirection": "column", "height": 100, "overflowY": "auto"}, ui.Scroll{Y: 30})
	var rows []ecs.Entity
	for range 5 {
		rows = append(rows, s.spawn(list, "row", ui.Clickable{}, ui.Style{"width": 50, "height": 50, "flexShrink": 0}))
	}
	equal(t, "the first row", get[ui.Box](s, rows[0]).Y, -30)
	ecs.Set(s.world, list, ui.Scroll{X: 5, Y: 1000})
	equal(t, "past the end", get[ui.Scroll](s, list), ui.Scroll{Y: 150})
	s.world.Despawn(rows[4])
	equal(t, "with less content", get[ui.Scroll](s, list), ui.Scroll{Y: 100})

	focus := ecs.Resource[ui.InputFocus](s.world)
	focus.Entity = rows[0]
	equal(t, "the focused node", s.Focused().Entity, rows[0])
	equal(t, "scrolled to the focus", get[ui.Scroll](s, list), ui.Scroll{})
	s.Pad(ui.PadDown)
	equal(t, "after a move", focus.Entity, rows[1])
	focus.Entity = list
	s.Settle()
	equal(t, "after asking for no control", focus.Entity, rows[1])
	ecs.SetResource(s.world, &ui.InputFocus{})
	equal(t, "after clearing it", s.Focused().Entity, ecs.Entity{})
}

func TestAnIdleFrameWithSpawnedNodesAllocatesNothing(t *testing.T) {
	s := start(t, reactbridge.Options{})
	for _, component := range []any{ui.Clickable{}, ui.Checkbox{}, ui.Slider{}, ui.TextInput{}, ui.Scroll{}, ui.Hidden{}} {
		s.spawn(ecs.Entity{}, "a", component, ui.Text{Value: "x"}, ui.Style{"gap": 1})
	}
	s.Ticks(2)
	work := s.scene.Stats()
	equal(t, "the allocations", testing.AllocsPerRun(100, func() { s.App().Step(time.Second / 60) }), 0)
	equal(t, "the work", s.scene.Stats(), work)
}

// BenchmarkIdleFrame should take as long for the many as for the few.
func BenchmarkIdleFrame(b *testing.B) {
	for _, nodes := range []int{100, 100_000} {
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			s := start(b, reactbridge.Options{})
			var ops []brrp.Op
			for id := uint64(1); id <= uint64(nodes/2); id++ {
				ops = append(ops, brrp.Op{Code: brrp.CreateText, ID: id}, brrp.Op{Code: brrp.AppendChild, ID: id})
				s.spawn(ecs.Entity{}, "a", ui.Style{"width": 1})
			}
			s.push(ops...)
			s.Ticks(2)
			b.ReportAllocs()
			for b.Loop() {
				s.App().Step(time.Second / 60)
			}
		})
	}
}
