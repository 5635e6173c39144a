// Package devtools draws the error overlay and the inspector. Both are built in Go, so they work when React does not.
package devtools

import "github.com/koromo-ui/koromo/ecs"

// Tools is the overlay and the inspector of one app.
type Tools struct{}

// New adds the tools to an app that has a UI.
func New(*ecs.App) *Tools { return &Tools{} }

// ClearErrors takes the overlay down.
func (*Tools) ClearErrors() {}
