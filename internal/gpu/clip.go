package gpu

import (
	"image"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// clipState is a chain of clips as the renderer needs it.
type clipState struct {
	digest digest
	// area is all that the chain's upright rectangles do. The shader does the rest.
	area image.Rectangle
	// curved is the chain's innermost link that is rounded or turned, if any is.
	curved paint.ClipID
}

func (c *canvas) clip(id paint.ClipID) *clipState {
	// A link comes after its parent.
	for int(id) >= len(c.clips) {
		c.clips = append(c.clips, c.resolveClip(paint.ClipID(len(c.clips))))
	}
	return &c.clips[id]
}

func (c *canvas) resolveClip(id paint.ClipID) clipState {
	if id == paint.NoClip {
		return clipState{area: c.bounds}
	}
	link := c.list.Clip(id)
	state := c.clips[link.Parent]
	state.digest = state.digest.shape(&link.Shape).affine(link.Transform)
	if link.Transform.AxisAligned() && link.Shape.Radii == (paint.Radii{}) {
		state.area = state.area.Intersect(centered(link.Transform.Bounds(link.Shape.Rect)))
	} else {
		state.area, state.curved = state.area.Intersect(reach(link.Shape.Rect, link.Transform)), id
	}
	return state
}

// clipRecord returns the record of the links that cut into an area.
func (p *painter) clipRecord(id paint.ClipID, area image.Rectangle) address {
	c := p.canvas
	id = c.clip(id).curved
	for id != paint.NoClip && holds(c.list.Clip(id), toRect(area)) {
		id = c.clip(c.list.Clip(id).Parent).curved
	}
	return p.chainRecord(id)
}

// holds relies on a link being convex.
func holds(link *paint.Clip, r geom.Rect) bool {
	return link.Contains(r.Min()) && link.Contains(r.Max()) &&
		link.Contains(geom.Vec{X: r.X + r.W, Y: r.Y}) && link.Contains(geom.Vec{X: r.X, Y: r.Y + r.H})
}

// shiftedClip is a clip as it lies in a layer's image.
type shiftedClip struct {
	id    paint.ClipID
	shift image.Point
}

func (p *painter) chainRecord(id paint.ClipID) address {
	if id == paint.NoClip {
		return 0
	}
	key := shiftedClip{id, p.layers[p.depth].shift}
	if at, ok := p.clipRecords[key]; ok {
		return at
	}
	link := p.canvas.list.Clip(id)
	parent := p.chainRecord(p.canvas.clip(link.Parent).curved)
	at := p.records.next()
	m, _ := geom.Translation(toVec(key.shift)).Mul(link.Transform).Invert() // A flat link leaves no area to paint.
	p.records.shape(link.Shape, geom.Vec{})
	p.records.numbers(m.A, m.B, m.C, m.D, m.E, m.F, float32(parent))
	p.clipRecords[key] = at
	return at
}
