package draw

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// widths paints a stage, and returns the width of each box in the order of painting.
func widths(s *stage.Stage, p *Painter) (list []float32) {
	s.Run()
	p.Paint(s.Forest)
	for _, box := range s.Root.List().Boxes {
		list = append(list, box.Shape.Rect.W)
	}
	return list
}

func TestBoxesArePaintedByZIndexThenPortalsThenWhatIsLifted(t *testing.T) {
	s := stage.New(t)
	lifted := s.Add(nil, tree.Type{}, `{"width":1,"background":"red"}`)
	s.Add(s.Add(nil, tree.Type{Kind: tree.Portal}, `{}`), tree.Type{}, `{"width":2,"background":"red"}`)
	s.Add(nil, tree.Type{}, `{"width":3,"background":"red","zIndex":1}`)
	s.Add(nil, tree.Type{}, `{"width":4,"background":"red"}`)
	lifted.Marks |= tree.Lifted
	s.Root.Lifts = []*tree.Lift{{Node: lifted, Shift: geom.Vec{X: 50}}}
	if got, want := widths(s, new(Painter)), []float32{4, 3, 2, 1}; !slices.Equal(got, want) {
		t.Fatalf("the order is %v, want %v", got, want)
	}
}

func TestWhatIsOutOfViewIsNotListedAndAnIdleRootIsNotPainted(t *testing.T) {
	s := stage.New(t)
	window := s.Add(nil, tree.Type{}, `{"width":100,"overflow":"hidden"}`)
	for range 100 {
		s.Add(window, tree.Type{}, `{"width":40,"flexShrink":0,"background":"red"}`)
	}
	var painter Painter
	widths(s, &painter)
	if got := widths(s, &painter); len(got) != 3 || painter.Paints != 1 {
		t.Fatalf("%d boxes were listed in %d paints, want 3 in 1", len(got), painter.Paints)
	}
}

type stripe struct{ tree.NoProps }

func (stripe) Draw(c *Canvas) { c.Fill(geom.Rect{W: 2, H: 2}, paint.White()) }

func TestAWidgetsContentLiesBetweenItsBackgroundAndItsChildren(t *testing.T) {
	s := stage.New(t)
	widget := s.Add(nil, tree.Type{New: func(*tree.Node) tree.Behavior { return stripe{} }}, `{"width":9,"background":"red"}`)
	s.Add(widget, tree.Type{}, `{"width":3,"background":"red"}`)
	if got, want := widths(s, new(Painter)), []float32{9, 2, 3}; !slices.Equal(got, want) {
		t.Fatalf("the order is %v, want %v", got, want)
	}
}
