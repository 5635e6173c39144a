package ui

import "github.com/koromo-ui/koromo/ecs"

// Style is a component that styles a node, with the keys and values of React's style prop. A state such as "hover" takes
// another Style. A value is a string, a number, a bool, a color.Color, a [Live], or a map or slice of those.
//
// On one of React's entities it lies over React's style, outlasts its commits, and goes when it is removed. As in any
// list of styles, React's style for a state still beats a plain key here.
//
// Change it through ecs.Mut or ecs.Set. A wrong key or value is reported, and costs only that key.
type Style map[string]any

// Live is a [Style] value that follows one of the game's live values in each frame, with no write to the component.
type Live struct {
	// Name is the one given to reactbridge.Live or its like, and Entity is for reactbridge.LiveComponent.
	Name   string
	Entity ecs.Entity
	// The key's value goes through Output as the number goes through Input, which is 0 to 1 if it is nil.
	// With no Output, the number is the value.
	Input  []float64
	Output []any
}
