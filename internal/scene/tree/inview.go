package tree

// InView reports whether any of a node's box lies inside the viewport and every box that clips it. A box with no
// area counts if its place does, since a menu may hang from a mere point.
func InView(n *Node) bool {
	if !n.Shown() {
		return false
	}
	box := n.Bounds()
	window := n.Root.Viewport.Bounds()
	for p := n.TextOwner().BoxParent(); p != nil; p = p.BoxParent() {
		if clip, clips := ClipRect(p); clips {
			window = window.Intersect(p.ToViewport().Bounds(clip))
		}
	}
	if box.Empty() {
		box = box.Grown(0.5)
	}
	return box.Overlaps(window)
}
