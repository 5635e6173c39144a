package paint

import "github.com/koromo-ui/koromo/internal/geom"

// Far is a distance beyond any screen at which float32 still holds fractions of a pixel. A clip that is open on one
// axis runs from -Far to Far on it.
const Far = 1 << 20

// ClipID names a clip in a list, until the list is reset.
type ClipID int32

// NoClip is the clip that hides nothing.
const NoClip ClipID = 0

// Clip is one link of a chain. What shows is inside every link.
type Clip struct {
	Shape     Shape
	Transform geom.Affine
	Parent    ClipID
	// Bounds holds all that the whole chain lets through, on the device.
	Bounds geom.Rect
}

// AddClip returns the clip that shows what is inside both parent and the transformed shape.
func (l *List) AddClip(parent ClipID, shape Shape, transform geom.Affine) ClipID {
	bounds := transform.Bounds(shape.Rect)
	if parent != NoClip {
		bounds = bounds.Intersect(l.Clip(parent).Bounds)
	}
	if bounds.Empty() || shape.Rect.Empty() {
		bounds = geom.Rect{}
	}
	l.clips = append(l.clips, Clip{Shape: shape, Transform: transform, Parent: parent, Bounds: bounds})
	return ClipID(len(l.clips))
}

// Clip returns a link of a chain. NoClip has none.
func (l *List) Clip(id ClipID) *Clip { return &l.clips[id-1] }

// ClipBounds returns a rectangle on the device outside which the clip shows nothing.
func (l *List) ClipBounds(id ClipID) geom.Rect {
	if id == NoClip {
		return geom.Rect{X: -Far, Y: -Far, W: 2 * Far, H: 2 * Far}
	}
	return l.Clip(id).Bounds
}

// ClipContains reports whether the clip shows a point on the device.
func (l *List) ClipContains(id ClipID, p geom.Vec) bool {
	for id != NoClip {
		clip := l.Clip(id)
		if !clip.Contains(p) {
			return false
		}
		id = clip.Parent
	}
	return true
}

// Contains reports whether a point on the device is inside this one link. [List.ClipContains] asks the whole chain.
func (c *Clip) Contains(p geom.Vec) bool {
	inverse, ok := c.Transform.Invert()
	return ok && c.Shape.Contains(inverse.Apply(p))
}
