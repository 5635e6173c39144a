package scene

import (
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/draw"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// maxCursorSide is in the image's own pixels.
const maxCursorSide = 256

// Cursor is the picture that the renderer draws in place of the system's mouse pointer.
type Cursor struct {
	// Look has no image while the system's pointer should show.
	Look draw.CursorLook
	// Corner is where the picture lies on the screen, in its pixels.
	Corner geom.Vec

	held *assets.Image
	// since is when the held image was first shown, for one that plays.
	since time.Duration
}

// followCursor loads and places the image that the node under the mouse asks for.
func (s *Scene) followCursor() {
	c := &s.Cursor
	wasShown := c.Look.Image != nil
	c.Look = draw.CursorLook{}
	n, mouse := s.Router.CursorNode()
	var wanted style.CursorImage
	if n != nil {
		wanted = n.Style.Inherited.Cursor.Image()
	}
	if c.held != nil && c.held.Path() != wanted.Name {
		s.Assets.Release(c.held)
		c.held, wasShown = nil, false
	}
	if wanted.Name == "" {
		return
	}
	if c.held == nil {
		c.held = s.Assets.Hold(wanted.Name)
	}
	size := c.held.Size()
	switch {
	case c.held.State() == assets.Loading:
		return
	case c.held.State() == assets.Failed:
		n.Report(ui.Warning, "style.cursor", c.held.Err().Error())
		return
	case max(size.X, size.Y) > maxCursorSide:
		n.Report(ui.Warning, "style.cursor", fmt.Sprintf("image %q: it is %dx%d, past a cursor's limit of %d pixels a side",
			wanted.Name, size.X, size.Y, maxCursorSide))
		return
	}
	if !wasShown {
		c.since = s.Now()
	}
	// The mouse is drawn on the screen, also over a root that lies in the world.
	view, at := s.OnScreen(mouse)
	c.Look = draw.CursorLook{Image: c.held, Texture: c.held.Frame().Texture, Scale: view.Scale, Nearest: n.Style.Inherited.Pixelated}
	if animation := c.held.Animation(); animation != nil {
		c.Look.Image = animation.At(s.Now() - c.since).Image
	}
	spot := geom.Vec{X: geom.Clamp(wanted.HotSpot.X, 0, float32(size.X)), Y: geom.Clamp(wanted.HotSpot.Y, 0, float32(size.Y))}
	c.Corner = view.ToDevice(geom.Rect{}.At(at.Sub(spot))).Snapped().Min()
}
