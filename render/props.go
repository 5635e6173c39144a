package render

import (
	"encoding/json"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ui"
)

// maxDecodedProps bounds the values that one painter remembers.
const maxDecodedProps = 1024

// WithProps makes a Painter of a function that takes the node's painterProps, decoded as encoding/json does. They are
// decoded when they change and not in each frame, so the function must not change them. With none it gets the zero
// value. Props that do not fit are reported, and the node is then not painted.
func WithProps[Props any](paint func(dst *ebiten.Image, area Area, props Props)) Painter {
	type decoded struct {
		props Props
		err   error
	}
	known := map[string]*decoded{}
	return func(dst *ebiten.Image, area Area) {
		d := known[area.Props]
		if d == nil {
			if len(known) == maxDecodedProps {
				clear(known)
			}
			d = new(decoded)
			known[area.Props] = d
			if area.Props != "" {
				d.err = json.Unmarshal([]byte(area.Props), &d.props)
			}
		}
		if d.err == nil {
			paint(dst, area, d.props)
		} else if area.node != nil {
			area.node.Report(ui.Warning, "painterProps", d.err.Error())
		}
	}
}
