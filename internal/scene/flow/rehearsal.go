package flow

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/timeslice"
)

// Graft says where a staged subtree will be inserted. A nil Before is the end.
type Graft struct{ Top, Parent, Before *tree.Node }

// Rehearsal styles, shapes, lays out and places staged subtrees as if they were attached, a slice of time at once.
//
// It is a guess at their surroundings. Once they are attached, the usual passes start from each top, and go as far down
// as they find a difference. So a wrong guess costs time, and never a wrong result.
type Rehearsal struct {
	host    *Flow
	staging *tree.Staging
	// flow has scratch space of its own, since it pauses in the middle of a pass.
	flow    *Flow
	grafts  []Graft
	removed map[*tree.Node]bool

	// steps is what is left to do. A step is called again until it reports that it is done.
	steps []func(*timeslice.Budget) (done bool)
	// job is the step that has paused, or nil.
	job   *timeslice.Job
	trial *trial
	// shifted lists the staged nodes that stick or glide.
	shifted []*tree.Node

	// The rest is what has happened in the host meanwhile.

	changedImages []*assets.Image
	// restyled holds each parent of a graft, and whether all below it has had to be styled again.
	restyled   map[*tree.Node]bool
	fontsAdded int
}

// Rehearse begins on the subtrees of a staging, for a commit that also removes some of the root's nodes.
func (f *Flow) Rehearse(staging *tree.Staging, grafts []Graft, removed map[*tree.Node]bool) *Rehearsal {
	r := &Rehearsal{host: f, staging: staging, removed: removed, restyled: map[*tree.Node]bool{}, fontsAdded: f.fonts.added}
	r.flow = &Flow{
		Stats:    f.Stats,
		forest:   f.forest,
		resolver: f.resolver,
		engine:   layout.Engine{MaxGridTracks: f.engine.MaxGridTracks},
		sheets:   f.sheets,
		fonts:    f.fonts,
		images:   newImages(f.assets),
	}
	for _, graft := range grafts {
		if canRehearse(graft) {
			// The parent does not list it yet, so only a walk upwards crosses this link.
			graft.Top.Parent = graft.Parent
			graft.Top.Marks |= tree.StagedTop
			r.grafts = append(r.grafts, graft)
			r.restyled[graft.Parent] = false
		}
	}
	// Only the game's goroutine may call the game's sources of live values.
	r.steps = append(r.steps, r.inSlices(r.restyle), r.pollLive, r.inSlices(r.shape), r.beginTrial, r.inSlices(r.layOut))
	f.rehearsal = r
	return r
}

// canRehearse leaves out what would change a node of the root: a piece of its text or drawing, or a cell of its list.
func canRehearse(graft Graft) bool {
	parent := graft.Parent
	holdsBoxes := parent.Kind == tree.Box || parent.Kind == tree.Portal
	return holdsBoxes && parent.Is(tree.Displayed) && parent.ReadExtras().List == nil && graft.Top.Kind != tree.BareText
}

// Run goes on until the budget is spent, and reports whether the subtrees are ready. Call it inside [tree.Staging.Run].
func (r *Rehearsal) Run(budget *timeslice.Budget) (done bool) {
	if len(r.grafts) == 0 {
		return true
	}
	r.flow.resolver.Viewport = r.grafts[0].Top.Root.Viewport.Size
	for len(r.steps) > 0 && r.steps[0](budget) {
		r.steps = r.steps[1:]
	}
	return len(r.steps) == 0
}

// inSlices makes a step of work that can pause at any node.
func (r *Rehearsal) inSlices(work func()) func(*timeslice.Budget) bool {
	return func(budget *timeslice.Budget) (done bool) {
		if r.job == nil {
			r.job = timeslice.Start(func(checkpoint func()) {
				r.flow.checkpoint = checkpoint
				r.flow.engine.Checkpoint = checkpoint
				work()
			})
		}
		done = r.job.Run(budget)
		if done {
			r.job = nil
		}
		return done
	}
}

// mayPause lets a rehearsal end its slice.
func (f *Flow) mayPause() {
	if f.checkpoint != nil {
		f.checkpoint()
	}
}

func (r *Rehearsal) restyle() {
	for _, graft := range r.grafts {
		r.flow.restyle(graft.Top, graft.Parent.Style.Inherited, tree.StyleSubtree)
	}
}

func (r *Rehearsal) pollLive(*timeslice.Budget) (done bool) {
	r.flow.forest.Work.Bound.Sweep(r.host.live.poll)
	return true
}

func (r *Rehearsal) shape() {
	for _, graft := range r.grafts {
		if graft.Top.Is(tree.StyleMarks) {
			r.flow.restyle(graft.Top, graft.Parent.Style.Inherited, 0)
		}
	}
	r.flow.Shape()
	// The images that restyling asked for have had some ticks to load, and their sizes count in layout.
	for i := 0; i < len(r.changedImages); i++ {
		r.flow.images.changed(r.changedImages[i], r.flow.mayPause)
	}
	r.changedImages = nil
	r.flow.Shape()
}

// beginTrial does not pause, since the boxes that it copies may change between two slices.
func (r *Rehearsal) beginTrial(*timeslice.Budget) (done bool) {
	r.trial = newTrial(r.grafts, r.removed)
	return true
}

func (r *Rehearsal) layOut() {
	f := r.flow
	f.layOutTrial(r.trial)
	for _, top := range r.trial.tops {
		f.placeTrial(top, tree.OwnerOf(top).Rect.Min())
	}
	for _, portal := range r.grafts[0].Top.Root.Portals {
		f.sizePortal(portal)
		f.placePortal(portal)
	}
	for _, graft := range r.grafts {
		graft.Top.Visit(func(n *tree.Node) bool {
			f.mayPause()
			if n.ReadExtras().Shift != nil {
				r.shifted = append(r.shifted, n)
			}
			return true
		})
	}
}

// End leaves the subtrees unattached, whether or not they are ready. Call it inside [tree.Staging.Run].
func (r *Rehearsal) End() {
	if r.job != nil {
		r.job.Stop()
	}
	host := r.host
	host.rehearsal = nil
	host.laidOut = true
	host.refit = host.refit || r.flow.refit
	host.images.adopt(&r.flow.images, host.forest.Now())
	// Whatever moves begins when it is first seen.
	for _, n := range host.forest.Work.Moving.Nodes() {
		n.Player = new(motion.Player)
	}
	for _, n := range r.shifted {
		*n.Extras.Shift = tree.ShiftState{}
		n.MarkPlace()
	}
	for _, graft := range r.grafts {
		graft.Top.Parent = nil
		graft.Top.Marks &^= tree.StagedTop
		graft.Top.Box.Detach()
	}
}

// Attached follows the insertion of the subtrees. It takes back the work that inserting asks for and that is done.
func (r *Rehearsal) Attached() {
	for _, graft := range r.grafts {
		if !r.restyled[graft.Parent] && graft.Top.Is(tree.Displayed) {
			graft.Top.Marks = graft.Top.Marks&^tree.StyleSubtree | tree.StyleSelf
		}
		graft.Top.Root.NeedsPaint = true
		if r.fontsAdded != r.host.fonts.added {
			markParagraphs(graft.Top)
		}
	}
	for _, image := range r.changedImages {
		r.host.images.changed(image, r.host.mayPause)
	}
}

// noteRestyled follows a change of a node of the root that reaches all below it. r may be nil.
func (r *Rehearsal) noteRestyled(n *tree.Node) {
	if r == nil {
		return
	}
	if _, isParent := r.restyled[n]; isParent {
		r.restyled[n] = true
	}
}
