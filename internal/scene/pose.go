package scene

import "github.com/koromo-ui/koromo/internal/style"

// posed is a pose, and two styles that take turns to show it.
type posed struct {
	pose   style.Pose
	on     bool
	frames [2]style.Computed
}

// SetPose lays a pose over the node's style and motion, with no new sheet. It holds until ClearPose.
func (n *Node) SetPose(pose style.Pose) {
	if n.more().posed == nil {
		n.extras.posed = new(posed)
	}
	n.extras.posed.pose, n.extras.posed.on = pose, true
	n.markStyle(styleSelf)
}

// ClearPose leaves the node to its style again.
func (n *Node) ClearPose() {
	if p := n.rare().posed; p != nil && p.on {
		p.on = false
		n.markStyle(styleSelf)
	}
}

// over returns a style with the pose, in the frame that is not on screen.
func (p *posed) over(base, onScreen *style.Computed) *style.Computed {
	if !p.on {
		return base
	}
	frame := &p.frames[0]
	if frame == onScreen {
		frame = &p.frames[1]
	}
	*frame = *base
	p.pose.Apply(frame)
	return frame
}
