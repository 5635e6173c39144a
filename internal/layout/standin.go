package layout

import "github.com/koromo-ui/koromo/internal/geom"

// StandIn returns a node with no children that takes the room which n took in its last layout, for a trial layout of n's
// neighbours. It is only a guess where n's content would answer another frame differently.
func (n *Node) StandIn() *Node {
	standIn := &Node{Owner: n.Owner}
	standIn.SetStyle(n.style)
	if n.replaced {
		standIn.SetMeasurer(n.measurer)
	} else if n.first != nil || n.measurer != nil {
		standIn.SetMeasurer(n.freeze())
	}
	return standIn
}

// frozen is content that keeps its height at any width.
type frozen struct{ narrowest, widest, height float32 }

func (n *Node) freeze() frozen {
	rim := n.box.readRim()
	inner := n.box.Rect.Inset(rim.border).Inset(rim.padding)
	content := frozen{narrowest: inner.W, widest: inner.W, height: inner.H}
	if n.cache.hasWidths {
		content.narrowest = unit(n.cache.widths[0]).px()
		content.widest = unit(n.cache.widths[1]).px()
	}
	// The box may have been stretched, so what its content asked for is the better guide.
	if n.cache.heightCount > 0 {
		edges := n.box.Rect.H - inner.H
		content.height = max(0, unit(n.cache.heights[0].answer.content).px()-edges)
	} else if n.cache.hasOwn && n.first == nil {
		content.height = n.cache.own.Size.Y
	}
	return content
}

func (f frozen) Measure(c Constraints) Measurement {
	width := f.widest
	switch c.Width.Mode {
	case SpaceMinContent:
		width = f.narrowest
	case SpaceExact, SpaceAtMost:
		width = min(width, c.Width.Size)
	}
	return Measurement{Size: geom.Vec{X: width, Y: f.height}}
}
