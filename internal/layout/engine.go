// Package layout computes CSS flexbox, grid and block layout as Chromium does.
package layout

import "github.com/koromo-ui/koromo/internal/geom"

// Engine lays out trees. The zero value is ready to use. It is not safe for concurrent use.
type Engine struct {
	// MaxGridTracks limits the tracks in each axis of a grid. 0 means 10,000.
	MaxGridTracks int
	// Stats counts work since the Engine was made.
	Stats Stats

	changed []*Node
	faults  []Fault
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

// Compute lays out the dirty parts of a tree, with root as the only child of a default flex row
// of the viewport's size. root must have no parent.
func (e *Engine) Compute(root *Node, viewport geom.Vec) { _, _ = root, viewport }

// ComputeDetached lays out a parentless root on its own, at the origin, and returns its size. SpaceExact forces
// a dimension of its border box; in the other modes its style decides, and an auto size shrinks to fit.
func (e *Engine) ComputeDetached(root *Node, width, height Space) geom.Vec {
	_, _ = width, height
	return root.box.Rect.Size()
}

// Changed lists, once each and in no set order, the nodes whose Box the last Compute or ComputeDetached changed,
// and those laid out for the first time since they were inserted. Boxes are relative, so the descendants
// of a node that only moved are not listed. The slice is valid until the next run.
func (e *Engine) Changed() []*Node { return e.changed }

// Faults lists what the last run had to clamp. The slice is valid until the next run.
func (e *Engine) Faults() []Fault { return e.faults }
