package tree

import "github.com/koromo-ui/koromo/internal/style"

// PoseState is a pose, and two styles that take turns to show it.
type PoseState struct {
	pose   style.Pose
	on     bool
	frames [2]style.Computed
}

// SetPose lays a pose over the node's style and motion, with no new sheet. It holds until ClearPose.
func SetPose(n *Node, pose style.Pose) {
	extras := n.WriteExtras()
	if extras.Pose == nil {
		extras.Pose = new(PoseState)
	}
	extras.Pose.pose = pose
	extras.Pose.on = true
	n.MarkStyle(StyleSelf)
}

// ClearPose leaves the node to its style again.
func ClearPose(n *Node) {
	if p := n.ReadExtras().Pose; p != nil && p.on {
		p.on = false
		n.MarkStyle(StyleSelf)
	}
}

// Over returns a style with the pose. It leaves the style that is on screen as it is, so that the two can be compared.
func (p *PoseState) Over(base, onScreen *style.Computed) *style.Computed {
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
