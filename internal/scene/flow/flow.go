package flow

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/virtual"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Flow styles and lays out one forest.
type Flow struct {
	Camera ui.Camera
	// Scrolls holds the wishes to scroll that wait for layout.
	Scrolls scroll.Queue
	Stats   *Stats

	forest   *tree.Forest
	assets   *assets.Store
	resolver *style.Resolver
	engine   layout.Engine
	sheets   scrollingSheets
	fonts    *fonts
	images   images
	live     liveValues
	shaper   shaper
	cutter   cutter
	measures []measureRequest
	// refit says that layout has found a box too tall, or no longer so.
	refit bool
	// slotsResized says that layout has given a box in a line of text another size.
	slotsResized bool
	// laidOut says that boxes or a list's cells have changed since the lists were fitted, and placed that something has
	// been placed since they last reported.
	laidOut, placed bool
	// resizing says that this layout follows a change of a viewport, for which nothing glides.
	resizing bool
	// inChanged says that placing is below a node which has changed.
	inChanged bool
	// shadows is scratch space.
	shadows []paint.Shadow

	// rehearsal is nil unless a commit is staged, and checkpoint is nil except in that rehearsal's own flow.
	rehearsal  *Rehearsal
	checkpoint func()
}

// Stats counts nodes that have been worked on, for tests and the inspector.
type Stats struct{ Styled, Shaped, Placed int }

// New returns the flow of a forest. It waits for the fonts, so that the first frame does not flash in another.
func New(forest *tree.Forest, store *assets.Store, configured []ui.Font) *Flow {
	return &Flow{
		Stats:    new(Stats),
		forest:   forest,
		assets:   store,
		engine:   layout.Engine{MaxGridTracks: forest.Limits.GridTracks},
		sheets:   scrollingSheets{},
		fonts:    newFonts(forest, store, configured),
		images:   newImages(store),
		resolver: new(style.Resolver),
		live:     liveValues{sources: map[string]tree.LiveSource{}},
	}
}

// Advance marks what the passing of time has changed: loaded assets, glides, live values, widgets and animations.
func (f *Flow) Advance() {
	changes := f.assets.Poll()
	for _, font := range changes.Fonts {
		f.fonts.add(font)
	}
	for _, image := range changes.Images {
		f.images.changed(image, f.mayPause)
	}
	if f.rehearsal != nil {
		f.rehearsal.changedImages = append(f.rehearsal.changedImages, changes.Images...)
	}
	f.images.playbacks.advance(f.forest.Now())
	scroll.Advance(f.forest)
	work := &f.forest.Work
	f.live.pollAll(f.forest)
	work.Ticking.Sweep(tick)
	work.Moving.Sweep(markMoving)
	work.Gliding.Sweep(markGliding)
}

// SetReducedMotion turns reduced motion on or off, also for what is playing.
func (f *Flow) SetReducedMotion(reduced bool) {
	if reduced == f.forest.ReducedMotion {
		return
	}
	f.forest.ReducedMotion = reduced
	f.images.playbacks.due = 0
	for _, r := range f.forest.Roots {
		r.Container.MarkStyle(tree.StyleSubtree)
	}
}

// tick gives a node that has gone one last tick, in which to end its waits.
func tick(n *tree.Node) (more bool) {
	ticker, ticks := tree.As[tree.Ticker](n)
	return ticks && ticker.Tick() && n.Alive()
}

// markMoving drops each node from its list. Restyling lists it again if it still moves.
func markMoving(n *tree.Node) (keep bool) {
	if n.Player != nil {
		n.MarkStyle(tree.StyleSelf)
	}
	return false
}

// Idle reports whether no request waits for layout.
func (f *Flow) Idle() bool { return f.Scrolls.Len() == 0 && len(f.measures) == 0 }

// LayoutStats returns the work that the layout engine has done.
func (f *Flow) LayoutStats() layout.Stats { return f.engine.Stats }

// RunRequests scrolls and measures as was asked before this tick's layout.
func (f *Flow) RunRequests() {
	f.Scrolls.Run(f.placeRoots)
	if f.placed {
		f.placed = false
		virtual.Report(f.forest)
	}
	f.answerMeasures()
}
