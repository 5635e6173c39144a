package main

import (
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
)

func must(t *testing.T, run side) {
	t.Helper()
	if _, err := run(); err != nil {
		t.Fatal(err)
	}
}

func TestChromiumShowsTheSameTable(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	browser, err := startChromium()
	if err != nil {
		t.Fatal(err)
	}
	defer browser.close()
	ours := newEmbeddedTable(reactbridge.Options{}, wallClock())
	defer ours.close()

	var labels []string
	for _, work := range []func(table) side{create, update} {
		must(t, work(ours))
		must(t, work(browser))
		frame := slices.Collect(ours.Scene.Root(reactbridge.MainRoot).Container.Children())[0]
		var texts []string
		var widths []float32
		for cell := range slices.Collect(frame.Children())[0].Children() {
			text, _ := tree.TextOf(cell)
			texts, widths = append(texts, text), append(widths, cell.Box.Box().Rect.W)
		}
		// Chromium may round each glyph's advance.
		near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 4 }
		if want := browser.last; !slices.Equal(texts, want.Texts) || !slices.EqualFunc(widths, want.Widths, near) || frame.Box.Box().Content.Y != want.Height {
			t.Errorf("koromo shows %q, %v wide, in a height of %v; Chromium shows %+v", texts, widths, frame.Box.Box().Content.Y, want)
		}
		if nodes := ours.Scene.Len(); nodes != 1+4*tableRows {
			t.Errorf("the table has %d nodes", nodes)
		}
		labels = append(labels, texts[1])
	}
	if labels[0] == labels[1] {
		t.Errorf("the label %q was shown twice", labels[0])
	}
}

func TestYogaLaysOutTheSameBoxes(t *testing.T) {
	y, err := startYoga()
	if err != nil {
		t.Fatal(err)
	}
	defer y.close()
	l := newLayouter()
	must(t, y.fresh)
	must(t, l.fresh)
	var sum float64
	for _, n := range l.nodes {
		r := n.Box().Rect
		sum += float64(r.X + r.Y + r.W + r.H)
	}
	// koromo counts in 64ths of a pixel.
	if len(l.nodes) != 10_000 || math.Abs(sum-y.last.Sum) > 10_000.0/32 {
		t.Errorf("%d boxes sum to %v, and yoga-layout's to %v", len(l.nodes), sum, y.last.Sum)
	}
}

func TestCellsLieWhereThePlainDrawsPutThem(t *testing.T) {
	h := newHealths()
	cells := newUICells(h)
	defer cells.Close()
	h.change()
	cells.Settle()
	id, changed := 0, 0
	for cell := range slices.Collect(cells.root().Container.Children())[0].Children() {
		rect := cell.Rect
		text, _ := tree.TextOf(slices.Collect(cell.Children())[0])
		if x, y := cellCorner(id); rect != (geom.Rect{X: float32(x), Y: float32(y), W: 62, H: 26}) || text != label(h[id]) {
			t.Fatalf("cell %d shows %q at %v", id, text, rect)
		}
		if h[id] != id {
			changed++
		}
		id++
	}
	if id != cellCount || changed != 50 || cells.err != nil {
		t.Errorf("%d of %d cells changed: %v", changed, id, cells.err)
	}
}

func TestANodeTakesAtMostAKibibyte(t *testing.T) {
	figures, err := heapFigures()
	if err != nil || figures[0].Value > 1024 {
		t.Error(figures, err)
	}
}
