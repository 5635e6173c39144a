package layout

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Engine lays out trees. The zero value is ready to use. It is not safe for concurrent use.
type Engine struct {
	// MaxGridTracks limits the tracks in each axis of a grid. 0 means 10,000.
	MaxGridTracks int
	// Stats counts work since the Engine was made.
	Stats Stats
	// Checkpoint, if set, is called for each visit. It may block, so long as nothing edits the tree meanwhile.
	Checkpoint func()

	changed []*Node
	faults  []Fault
	faulted map[faultKey]bool
	runs    int // runs in progress: a Measurer may start another

	// heightMatters is raised when a content width turns out to depend on a height, as through an aspect ratio.
	heightMatters bool
	tracksSpent   int // on large grids, in this run
	spill         spill
	viewport      Node

	nodes     stack[*Node]
	flowItems stack[flowItem]
	flexItems stack[flexItem]
	flexLines stack[flexLine]
	gridItems stack[gridItem]
	gridOrder stack[*gridItem]
	tracks    stack[track]
	doubted   []told
	cells     occupancy
}

// Stats counts an Engine's work.
type Stats struct {
	Measures int // calls to a Measurer
	Visits   int // times that a node was sized or laid out, rather than found in its cache
}

// Fault is a limit that a node's style or content went past. Layout goes on with the value clamped.
type Fault struct {
	Node *Node
	Err  error
}

// A Fault's error is, or wraps, one of these.
var (
	ErrRange      = errors.New("layout: a number is NaN, negative where it may not be, or beyond 33,554,432")
	ErrGridTracks = errors.New("layout: too many grid tracks")
	ErrTooComplex = errors.New("layout: too costly to lay out exactly")
)

type faultKey struct {
	node *Node
	kind error
}

// firstFault reports whether this run has yet to blame n for this kind of fault.
func (e *Engine) firstFault(n *Node, kind error) bool {
	key := faultKey{n, kind}
	if e.faulted[key] {
		return false
	}
	if e.faulted == nil {
		e.faulted = map[faultKey]bool{}
	}
	e.faulted[key] = true
	return true
}

func (e *Engine) fault(n *Node, kind error) {
	if e.firstFault(n, kind) {
		e.faults = append(e.faults, Fault{n, kind})
	}
}

// Compute lays out the dirty parts of a tree, with root as the only child of a default flex row
// of the viewport's size. root must have no parent.
func (e *Engine) Compute(root *Node, viewport geom.Vec) {
	defer e.end(e.begin(root))
	if !validSize(viewport.X) || !validSize(viewport.Y) {
		e.fault(root, ErrRange)
	}
	e.viewport.first, e.viewport.children = root, 1
	f := fixedFrame(max(0, fromPx(viewport.X)), max(0, fromPx(viewport.Y)))
	var c container
	c.init(e, &e.viewport, &f)
	c.arrange()
}

// ComputeDetached lays out a parentless root on its own, at the origin, and returns its size. SpaceExact forces
// a dimension of its border box; in the other modes its style decides, and an auto size shrinks to fit.
// The root's margins and insets do not move it.
func (e *Engine) ComputeDetached(root *Node, width, height Space) geom.Vec {
	defer e.end(e.begin(root))
	if root.Style().Display == DisplayNone {
		e.hide(root)
		return geom.Vec{}
	}
	if !validSize(width.Size) || !validSize(height.Size) {
		e.fault(root, ErrRange)
	}
	var it item
	it.init(e, root, width.limit(), height.limit(), false)
	it.margin = [2]ends{}
	if height.Mode == SpaceExact {
		it.forcedHeight = max(height.limit(), it.edges[vertical])
	}
	var w unit
	switch width.Mode {
	case SpaceExact:
		w = max(width.limit(), it.edges[horizontal])
	case SpaceAtMost:
		w = it.width()
	case SpaceMinContent:
		w = it.contributions().min
	default:
		w = it.contributions().max
	}
	it.setFrame(w)
	it.commit(0, 0, it.height())
	return root.box.Rect.Size()
}

func (s Space) limit() unit {
	if s.Mode == SpaceExact || s.Mode == SpaceAtMost {
		return max(0, fromPx(s.Size))
	}
	return indefinite
}

// begin starts a run, and returns the root of the run that it interrupts.
func (e *Engine) begin(root *Node) *Node {
	if root.parent != nil {
		panic("layout: the root of a run has a parent")
	}
	if e.runs == 0 {
		clear(e.changed)
		clear(e.faults)
		e.changed, e.faults = e.changed[:0], e.faults[:0]
	}
	e.runs++
	return e.viewport.first
}

func (e *Engine) end(outerRoot *Node) {
	e.viewport.first = outerRoot
	if e.runs--; e.runs > 0 {
		return
	}
	clear(e.faulted)
	e.tracksSpent = 0
	e.spill.reset()
	e.nodes.reset()
	e.flowItems.reset()
	e.flexItems.reset()
	e.flexLines.reset()
	e.gridItems.reset()
	e.gridOrder.reset()
	e.tracks.reset()
}

// Changed lists, once each and in no set order, the nodes whose Box the last Compute or ComputeDetached changed,
// and those laid out for the first time since they were inserted. Boxes are relative, so the descendants
// of a node that only moved are not listed. A run that a Measurer starts adds to the list of the run around it.
// The slice is valid until the next run.
func (e *Engine) Changed() []*Node { return e.changed }

// Faults lists what the last run had to clamp. The slice is valid until the next run.
func (e *Engine) Faults() []Fault { return e.faults }

// stack lends scratch slices, last in, first out.
type stack[T any] struct {
	buf       []T
	top, peak int
}

// take returns n elements with stale contents. Earlier loans stay valid when the buffer is replaced.
func (s *stack[T]) take(n int) []T {
	from := s.top
	s.top += n
	s.peak = max(s.peak, s.top)
	if s.top > len(s.buf) {
		s.buf = make([]T, s.top+s.top/8+32)
	}
	return s.buf[from:s.top:s.top]
}

// release takes back the latest loan, which may have been shortened.
func (s *stack[T]) release(loan []T) { s.top -= cap(loan) }

// reset drops stale pointers, which would keep removed subtrees alive.
func (s *stack[T]) reset() {
	clear(s.buf[:s.peak])
	s.top, s.peak = 0, 0
}
