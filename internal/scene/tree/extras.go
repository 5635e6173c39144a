package tree

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/ui"
)

// Extras holds what few nodes have.
type Extras struct {
	Behavior Behavior

	TestID, NavID string
	// Component names the React component that made the node. Only development builds send it.
	Component          string
	Painter, DragKind  string
	DropKinds, Hotkeys []string
	Nav                Nav
	// Player is the player prop, if NamesPlayer says that the node has one.
	Player      uint8
	NamesPlayer bool
	// Bundles is written by entities.
	Bundles []string
	// Overlay is nil unless the game has laid something over the node's props.
	Overlay *Overlay
	// ReportedRect is that of the last layout event. flow writes it.
	ReportedRect geom.Rect

	// Image and Background are the pictures that the node holds, and NaturalSize is what layout knows of the first.
	// flow writes them.
	Image, Background *assets.Image
	NaturalSize       geom.Vec
	// Mask is the picture of maskImage. flow writes it.
	Mask *assets.Image
	// PictureReach bounds what the subtree paints before the node's own effects and transform, if it has any. flow writes it.
	PictureReach geom.Rect
	// PainterProps is JSON for the painter.
	PainterProps string
	// StatedSize, if it has an area, stands for the image's own.
	StatedSize geom.Vec

	Semantics *Semantics
	LiveText  *LiveText
	Bindings  []Binding
	Anchor    *AnchorState
	Scroll    *ScrollState
	Portal    *PortalState
	Pose      *PoseState
	Shift     *ShiftState
	List      *ListState
	Cell      *CellState
	Vector    *VectorState
	Text      *TextState
	Slot      *Slot
	Images    *ImageState
}

// noExtras is read-only.
var noExtras Extras

// ReadExtras returns the node's extras, which the caller must not change.
func (n *Node) ReadExtras() *Extras {
	if n.Extras == nil {
		return &noExtras
	}
	return n.Extras
}

// WriteExtras returns the node's extras, making them if need be.
func (n *Node) WriteExtras() *Extras {
	if n.Extras == nil {
		n.Extras = new(Extras)
	}
	return n.Extras
}

// Nav overrides where directions lead from a node.
type Nav map[geom.Direction]NavTarget

// NavTarget is where one direction leads.
type NavTarget struct {
	// Name is a navID or a testID.
	Name string
	// Stay keeps the focus where it is.
	Stay bool
}

// Edge says what an anchored node does when its point leaves the screen.
type Edge uint8

// The ways to meet the screen's edge.
const (
	EdgeHide Edge = iota
	EdgeClamp
	EdgeFree
)

// Anchor pins a node to an entity or a point of the game's world.
type Anchor struct {
	Entity    uint64
	HasEntity bool
	Point     ui.WorldPoint
	// Origin is the place in the box, in fractions of it, that lies at Offset from the point.
	Offset, Origin geom.Vec
	Edge           Edge
	Margin         float32
}

// AnchorState is an anchor, and what flow has found out about it.
type AnchorState struct {
	Anchor
	// Corner is where the box's top left corner lies.
	Corner geom.Vec
	// Lost says that the entity has died.
	Lost bool
}

// PortalState says where a node of the top layer lies.
type PortalState struct {
	// Placement is the side of the parent. With none, the portal fills the viewport.
	Placement geom.Direction
	// Align runs from 0 at that side's start to 1 at its end, and Offset is the distance from it.
	Align, Offset float32
	// At, unless it is nil, is a point of the viewport that stands for the parent's box.
	At *geom.Vec
	// statedPlacement and statesAlign follow the props, whose defaults depend on At.
	statedPlacement geom.Direction
	statesAlign     bool
	// Hint marks a portal that explains its parent, as a tooltip does. It lies above the others, and takes no input.
	Hint bool
	// Room is what it was last laid out in, and NaturalSize is its size in NaturalRoom. flow writes them.
	Room, NaturalRoom [2]layout.Space
	NaturalSize       geom.Vec
}

// IsHint reports whether the node is a portal that only explains its parent.
func IsHint(n *Node) bool { return n.Kind == Portal && n.Extras.Portal.Hint }
