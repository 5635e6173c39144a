package interact

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

type table struct {
	*stage.Stage
	*Router
}

func newTable(t *testing.T) table {
	s := stage.New(t)
	return table{s, NewRouter(s.Forest, &s.Flow.Scrolls)}
}

func (t table) play(events ...input.Event) {
	for _, event := range events {
		t.Stage.Run()
		t.Settle()
		t.Feed(event)
		t.Router.Run()
	}
}

// recorder is a widget that lists the calls of its gesture.
type recorder struct {
	tree.NoProps
	calls []string
}

func (r *recorder) Grab(Press) Gesture {
	r.calls = append(r.calls, "grab")
	return r
}

func (*recorder) GrabAxis() geom.Axis { return geom.Horizontal }
func (r *recorder) Move(geom.Vec)     { r.calls = append(r.calls, "move") }
func (*recorder) Hold(geom.Vec)       {}
func (r *recorder) End()              { r.calls = append(r.calls, "end") }

func TestAPressBecomesOneGesture(t *testing.T) {
	for name, c := range map[string]struct {
		pointer  int
		move     geom.Vec
		calls    []string
		scrolled float32
	}{
		"the mouse across":   {input.Mouse, geom.Vec{Y: -40}, []string{"grab", "move", "end"}, 0},
		"a finger along":     {1, geom.Vec{X: 40}, []string{"grab", "move", "end"}, 0},
		"a finger across":    {1, geom.Vec{Y: -40}, nil, 40},
		"a finger that taps": {1, geom.Vec{Y: -2}, []string{"grab", "end"}, 0},
	} {
		s := newTable(t)
		widget := new(recorder)
		list := s.Add(nil, tree.Type{}, `{"width":200,"height":100,"overflowY":"auto"}`)
		s.Add(list, tree.Type{Role: ui.RoleSlider, New: func(*tree.Node) tree.Behavior { return widget }}, `{"width":150,"height":500}`)
		from := geom.Vec{X: 50, Y: 50}
		s.play(
			input.Event{Kind: input.Down, Pointer: c.pointer, At: from},
			input.Event{Kind: input.Up, Pointer: c.pointer, At: from.Add(c.move)},
		)
		if !slices.Equal(widget.calls, c.calls) || list.ScrollOffset().Y != c.scrolled {
			t.Errorf("%s: the widget got %v, and the list scrolled by %v", name, widget.calls, list.ScrollOffset().Y)
		}
	}
}

func TestScopesTrapTheFocusAndGiveItBackInAnyOrderOfClosing(t *testing.T) {
	s := newTable(t)
	button := func(parent *tree.Node) *tree.Node {
		return s.Add(parent, tree.Type{Role: ui.RoleButton}, `{"width":9}`)
	}
	tab := []input.Event{{Kind: input.KeyDown, Code: "Tab", Key: "Tab"}, {Kind: input.KeyUp, Code: "Tab"}}
	opener := button(nil)
	s.play(tab...)
	var scopes []*tree.Node
	for range 2 {
		scopes = append(scopes, s.Add(nil, tree.Type{}, `{}`, stage.Flag(tree.FocusScope)))
		only := button(scopes[len(scopes)-1])
		s.play(tab...)
		if s.Seat.Focused() != only {
			t.Fatalf("scope %d does not hold the focus", len(scopes))
		}
	}
	for _, scope := range scopes {
		scope.Destroy()
		s.play(input.Event{Kind: input.Move})
	}
	if s.Seat.Focused() != opener {
		t.Fatal("the focus has not come back")
	}
}

func TestAStickKeepsItsDirectionThroughAWobble(t *testing.T) {
	for _, c := range []struct {
		at        geom.Vec
		was, want geom.Direction
	}{
		{geom.Vec{Y: 0.4}, geom.NoDirection, geom.NoDirection},
		{geom.Vec{Y: 0.4}, geom.Down, geom.Down},
		{geom.Vec{Y: 0.3}, geom.Down, geom.NoDirection},
		{geom.Vec{X: 0.7, Y: 0.6}, geom.Down, geom.Down},
		{geom.Vec{X: -0.9, Y: 0.4}, geom.Down, geom.Left},
	} {
		if got := pointing(c.at, c.was); got != c.want {
			t.Errorf("%v after %v points %v, want %v", c.at, c.was, got, c.want)
		}
	}
}
