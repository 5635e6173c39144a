package uitest

import "github.com/koromo-ui/koromo/render"

// SetPainter names a function for a node's painter prop. It runs when a screenshot is taken.
func (u *UI) SetPainter(name string, painter render.Painter) { u.drawer().SetPainter(name, painter) }

// SetShader names Kage source for the style key shader. It is compiled at once, with no display.
func (u *UI) SetShader(name string, source []byte) { u.drawer().SetShader(name, source) }

// SetShaderFile is SetShader for a file among the assets.
func (u *UI) SetShaderFile(name, file string) { u.drawer().SetShaderFile(name, file) }

func (u *UI) drawer() *render.Renderer {
	if u.renderer == nil {
		u.renderer = render.New(u.App())
	}
	return u.renderer
}
