package ui

import "github.com/koromo-ui/koromo/ecs"

// The UI's phases, in order. PhaseInput comes before [ecs.PreUpdate], and the others between [ecs.PostUpdate] and [ecs.Last].
const (
	// PhaseInput gives the devices' input to the UI, and leaves the rest in [Input].
	PhaseInput ecs.Phase = "UIInput"
	// PhaseApply publishes stores, and applies React's commits and calls.
	PhaseApply ecs.Phase = "UIApply"
	// PhaseStyle takes what systems have written to UI entities, and resolves states, live values and motion.
	PhaseStyle ecs.Phase = "UIStyle"
	// PhaseLayout updates each [Box].
	PhaseLayout ecs.Phase = "UILayout"
	// PhasePaint lists what to draw.
	PhasePaint ecs.Phase = "UIPaint"
)
