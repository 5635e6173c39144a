package text

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
)

func TestCaretsAndPointsConvertBothWays(t *testing.T) {
	p := laidOut(NewLibrary(), "one two\n\nя", mono(), Options{}, 50)
	for caret, want := range map[Caret]geom.Vec{
		{0, false}: {}, {2, false}: {X: 20}, {4, true}: {X: 40}, {4, false}: {Y: 20}, {7, false}: {X: 30, Y: 20},
		{8, true}: {Y: 40}, {11, false}: {X: 10, Y: 60},
	} {
		rect := p.CaretRect(caret)
		back := p.CaretAt(rect.Center().Add(geom.Vec{X: 4}))
		if !nearRect(rect, geom.Rect{X: want.X, Y: want.Y, H: 20}) || back.Offset != caret.Offset || p.LineAt(back) != p.LineAt(caret) {
			t.Errorf("%v is at %v, want %v, and comes back as %v", caret, rect, want, back)
		}
	}
	if start, end := p.LineBounds(Caret{Offset: 1}); start.Offset != 0 || end.Offset != 4 || p.LineAt(end) != 0 {
		t.Errorf("the first line is from %v to %v", start, end)
	}
	if got := p.CaretAt(geom.Vec{X: 1e9, Y: 1e9}); got.Offset != 11 {
		t.Errorf("far past the end is %v", got)
	}
	want := []geom.Rect{{X: 20, W: 20, H: 20}, {Y: 20, W: 35, H: 20}, {Y: 40, W: 5, H: 20}}
	if got := p.AppendSelection(nil, 9, 2); !slices.EqualFunc(got, want, nearRect) {
		t.Errorf("selection %v, want %v", got, want)
	}
}

func TestCaretsAndSelectionsFollowTheDirection(t *testing.T) {
	// The built-in font has no Hebrew, so each letter is a box of the usual width. From the left: a, b, then ג, ב, א.
	p := laidOut(NewLibrary(), "abאבג", mono(), Options{}, 100)
	for caret, want := range map[Caret]float32{{2, true}: 20, {2, false}: 50, {4, false}: 40, {8, false}: 20} {
		if got := p.CaretRect(caret).X; !near(got, want) {
			t.Errorf("%v is at %v, want %v", caret, got, want)
		}
	}
	if got := p.CaretAt(geom.Vec{X: 48}); got != (Caret{Offset: 2}) {
		t.Errorf("the right of the first Hebrew letter is %v", got)
	}
	want := []geom.Rect{{X: 10, W: 10, H: 20}, {X: 40, W: 10, H: 20}}
	if got := p.AppendSelection(nil, 1, 4); !slices.EqualFunc(got, want, nearRect) {
		t.Errorf("selection %v, want %v", got, want)
	}
	if got := laidOut(NewLibrary(), "", mono(), Options{Direction: DirectionRTL}, 100).CaretRect(Caret{}); !nearRect(got, geom.Rect{X: 100, H: 20}) {
		t.Errorf("an empty right-to-left field has its caret at %v", got)
	}
}
