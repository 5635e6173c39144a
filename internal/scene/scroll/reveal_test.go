package scroll_test

import (
	"math/rand/v2"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	frame = "width: 300px; height: 300px; overflow: auto; flexDirection: column; alignItems: flex-start; flexShrink: 0;"
	row   = "width: 50px; height: 40px; flexShrink: 0;"
)

func addRows(s *stage.Stage, parent *tree.Node, count int) (rows []*tree.Node) {
	for range count {
		rows = append(rows, add(s, parent, row))
	}
	return rows
}

func reveal(s *stage.Stage, n *tree.Node) {
	s.Flow.Scrolls.Reveal(n)
	s.Run()
}

func scrollTo(s *stage.Stage, n *tree.Node, y float32) {
	s.Run()
	scroll.To(n, geom.Vec{Y: y}, false)
	s.Run()
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheRangeAndRevealingFollowAScale(t *testing.T) {
	t.Parallel()
	const chart = "width: 400px; height: 400px; flexShrink: 0; transformOrigin: 0 0;"
	s := stage.New(t)
	view := add(s, nil, frame)
	content := add(s, view, chart+"scale: 2")
	reveal(s, add(s, content, row+"position: absolute; top: 200px"))
	equal(t, "the offset, with room for a ring", view.ScrollOffset().Y, 188)
	scrollTo(s, view, 5000)
	equal(t, "the greatest offset", view.ScrollOffset().Y, 500)
	restyle(content, chart)
	s.Run()
	equal(t, "the offset with no scale", view.ScrollOffset().Y, 100)
}

func TestTheRangeFollowsLayoutUnderATransform(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame)
	marker := add(s, add(s, view, row), row+"translate: 0 500px")
	scrollTo(s, view, 5000)
	marker.Destroy()
	s.Run()
	equal(t, "the offset", view.ScrollOffset().Y, 0)
}

func TestATransformGivesAListNoSidewaysRange(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame+"overflowX: hidden; overflowY: auto")
	reveal(s, add(s, view, "width: 300px; height: 40px; translate: 10px 0"))
	equal(t, "the offset", view.ScrollOffset(), geom.Vec{})
}

func TestARevealShowsItsNodeThroughAnyTransformsAndThenDoesNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		d := dice{rand.New(rand.NewPCG(seed, 2))}
		moves := func() string {
			return d.pick("", "scale: 0.5;", "scale: 1.3;", "rotate: 90deg;", "rotate: 25deg;", "scale: -1 1;")
		}
		s := stage.New(t)
		// The margins keep what is turned from lying behind the corner that scrolling starts from.
		const spaced = "margin: 900px; flexShrink: 0; flexDirection: column;"
		outer := add(s, nil, frame+moves()+d.pick("", "direction: rtl;"))
		inner := add(s, add(s, outer, spaced+moves()), frame+moves())
		target := addRows(s, add(s, inner, spaced+moves()), 20)[d.IntN(20)]
		reveal(s, target)
		for _, view := range []*tree.Node{inner, outer} {
			for _, corner := range []geom.Vec{target.Rect.Min(), target.Rect.Max(), {X: target.Rect.X, Y: target.Rect.Max().Y}} {
				if at := tree.FromViewport(view, target.ToViewport().Apply(corner)); !view.Rect.Grown(0.6).Contains(at) {
					t.Fatalf("seed %d: a corner is at %v, outside %v", seed, at, view.Rect)
				}
			}
		}
		offsets := [2]geom.Vec{inner.ScrollOffset(), outer.ScrollOffset()}
		reveal(s, target)
		equal(t, "the offsets after a second reveal", [2]geom.Vec{inner.ScrollOffset(), outer.ScrollOffset()}, offsets)
	}
}

func TestARevealKeepsClearOfStickyNodes(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame)
	content := add(s, view, "flexDirection: column; flexShrink: 0")
	header := add(s, content, row+"position: sticky; top: 0")
	sorter := add(s, header, row)
	rows := addRows(s, content, 50)
	add(s, content, row+"position: sticky; bottom: 0")
	scrollTo(s, view, 400)
	reveal(s, sorter)
	reveal(s, rows[10])
	equal(t, "the offset for nodes in view", view.ScrollOffset().Y, 400)
	reveal(s, rows[9])
	equal(t, "the top of a row that the header covered", rows[9].Rect.Y, 48)
	reveal(s, rows[30])
	equal(t, "the bottom of a row further down", rows[30].Rect.Max().Y, 252)
	reveal(s, rows[0])
	equal(t, "the top of the first row", rows[0].Rect.Y, 40)
}

func TestARevealKeepsClearOfScrollPadding(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame+"scrollPadding: 20% 0 30px")
	rows := addRows(s, view, 50)
	reveal(s, rows[20])
	equal(t, "the bottom", rows[20].Rect.Max().Y, 262)
	reveal(s, rows[15])
	equal(t, "the top", rows[15].Rect.Y, 68)
}

func TestAnchoringCarriesAGlideAlong(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame)
	rows := addRows(s, view, 50)
	scrollTo(s, view, 400)
	scroll.To(view, geom.Vec{Y: 800}, true)
	rows[0].Destroy()
	s.Run()
	equal(t, "the top of the row in view", rows[10].Rect.Y, 0)
	s.Forest.Clock.Elapsed += 5e9
	s.Run()
	s.Forest.Clock.Elapsed++
	s.Run()
	equal(t, "the top of the row that the glide was for", rows[20].Rect.Y, 0)
}

func TestAnchoringDoesNotFollowARowThatIsMoved(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame)
	rows := addRows(s, view, 50)
	scrollTo(s, view, 400)
	must(t, view.Insert(rows[10], nil))
	s.Run()
	equal(t, "the top of the next row", rows[11].Rect.Y, 40)
}

func TestAnchoringMakesUpForScaledContent(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := add(s, nil, frame)
	rows := addRows(s, add(s, view, "flexDirection: column; flexShrink: 0; scale: 2; transformOrigin: 0 0"), 50)
	scrollTo(s, view, 800)
	rows[0].Destroy()
	s.Run()
	equal(t, "the top of the row in view", rows[10].Bounds().Y, 0)
}
