package tree

import (
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/ui"
)

// Forest is all the trees of one UI.
type Forest struct {
	Diagnostics
	Limits ui.Limits
	Clock  *ecs.Time
	// Roots lists the trees from the bottom up.
	Roots []*Root
	Work  Work
	// Observer hears of each change that a game's systems can see.
	Observer Observer
	// Narrator is nil while nobody listens.
	Narrator Narrator
	// ReducedMotion says that the player has asked for less motion. flow writes it.
	ReducedMotion bool
	// Rebound says that the bindings of the displayed nodes may have changed. flow clears it.
	Rebound bool
	// Actor is the player whose key or pad is being handled, or else Everyone. interact writes it.
	Actor int

	screen      screen
	nodes       int
	events      []Event
	hiddenStyle layout.Style
	// staging is nil unless a commit is staged.
	staging *Staging
}

// Observer follows the nodes of a forest. It must not edit a tree.
type Observer interface {
	Created(n *Node)
	Freed(n *Node)
	// Moved follows a change of the node's parent, or of its place among its siblings.
	Moved(n *Node)
	BoxChanged(n *Node)
	StateChanged(n *Node)
	TextChanged(n *Node, text string)
	// PropChanged follows a prop that only the observer has a use for, or that it shows.
	PropChanged(n *Node, p Prop)
	// Acted follows something that the player did.
	Acted(event ui.Event)
	// StagingEnded says that the boxes which changed during [Staging.Run] are about to be on the screen.
	StagingEnded()
}

// NewForest returns a forest with no roots, on a screen of 1280x720.
func NewForest(clock *ecs.Time, limits ui.Limits, scaling ui.Scaling) *Forest {
	f := &Forest{
		Limits:      limits,
		Clock:       clock,
		Work:        newWork(),
		Observer:    nobody{},
		screen:      newScreen(scaling),
		hiddenStyle: layout.DefaultStyle(),
	}
	f.hiddenStyle.Display = layout.DisplayNone
	return f
}

// Now returns the time on the game's clock.
func (f *Forest) Now() time.Duration { return f.Clock.Elapsed }

// Len returns the number of nodes, attached or not.
func (f *Forest) Len() int { return f.nodes }

// Clean reports whether no edit waits for the style, layout or paint pass, and no event for a front end.
func (f *Forest) Clean() bool {
	for _, r := range f.Roots {
		if r.Container.Is(StyleMarks) || r.NeedsPlace || r.AwaitsPaint() {
			return false
		}
	}
	return f.Work.Reshape.Len() == 0 && len(f.events) == 0 && !f.Work.HoverStale
}

// Close closes every root.
func (f *Forest) Close() {
	for len(f.Roots) > 0 {
		f.Roots[0].Close()
	}
}

type nobody struct{}

func (nobody) Created(*Node)             {}
func (nobody) Freed(*Node)               {}
func (nobody) Moved(*Node)               {}
func (nobody) BoxChanged(*Node)          {}
func (nobody) StateChanged(*Node)        {}
func (nobody) TextChanged(*Node, string) {}
func (nobody) StagingEnded()             {}
func (nobody) Acted(ui.Event)            {}
func (nobody) PropChanged(*Node, Prop)   {}
