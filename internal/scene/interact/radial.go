package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// A radial box has options around its centre, and each option owns the directions that are nearest to its own.

func isRadial(n *tree.Node) bool { return n.Has(tree.Radial) }

func aimsBy(n *tree.Node, side input.Side) bool {
	return isRadial(n) && n.Has(tree.AimsByRightStick) == (side == input.Right)
}

// optionToward returns the option that lies most nearly in a direction from a radial box's centre, or nil if it has none.
func optionToward(radial *tree.Node, direction geom.Vec) (nearest *tree.Node) {
	var best float32
	for option := range radial.Children() {
		if !option.IsControl() || !option.Is(tree.Displayed) {
			continue
		}
		offset := option.Bounds().Center().Sub(radial.Bounds().Center())
		along := (offset.X*direction.X + offset.Y*direction.Y) / max(1, offset.Len())
		if nearest == nil || along > best {
			nearest = option
			best = along
		}
	}
	return nearest
}

// optionAt gives a hit on a radial box itself to the option that lies that way. It returns any other hit as it is.
func optionAt(hit *tree.Node, at geom.Vec) *tree.Node {
	if hit == nil || !isRadial(hit) {
		return hit
	}
	if option := optionToward(hit, hit.Root.FromPointer(at).Sub(hit.Bounds().Center())); option != nil {
		return option
	}
	return hit
}

// aim focuses the option that a stick points at. A disabled one leaves the focus where it is.
func (s *Seat) aim(radial *tree.Node, lean geom.Vec) {
	if option := optionToward(radial, lean); s.focus.allows(option) {
		s.focus.goTo(option)
	}
}

// aimInRadial follows a pointer's move. The mouse focuses the option that it is over, and a press goes along with its
// pointer, so that the release chooses what it ends on. A mouse that lies still leaves the aim to the stick.
func (p *pointer) aimInRadial() {
	from := p.contest.target
	if from == nil && len(p.hovered) > 0 {
		from = p.hovered[0]
	}
	radial := from.ClosestInLayer(isRadial)
	if radial == nil {
		return
	}
	over := p.hit()
	if !over.Within(radial) {
		return
	}
	if p.contest.target != nil && !p.canceled {
		p.setPressed(over)
	}
	focus := &p.router.SeatOf(over).focus
	if option := over.ClosestInLayer(isFocusable); focus.allows(option) {
		focus.set(option, false)
	}
}
