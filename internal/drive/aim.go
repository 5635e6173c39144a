package drive

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// aimAt returns the point of the game's screen that lies over a node's middle. For a screen in the world, the game says
// only how to go the other way, so it starts from the best point of a grid and closes in.
func aimAt(n *tree.Node) (at geom.Vec, found bool) {
	goal := n.Bounds().Center()
	if n.Root.World.Pointer == nil {
		return n.Root.ToGame(goal), true
	}
	least := float32(math.Inf(1))
	try := func(candidate geom.Vec) (better bool) {
		point, mapped := n.Root.MapPointer(candidate)
		miss := point.Sub(goal).Len()
		better = mapped && miss < least
		if better {
			at, least = candidate, miss
		}
		return better
	}
	const grid = 8
	size := n.Forest().ScreenSize()
	for y := 0; y < size.Y; y += grid {
		for x := 0; x < size.X; x += grid {
			try(geom.Vec{X: float32(x), Y: float32(y)})
		}
	}
	for step := float32(grid); step > 1.0/64; {
		if !try(at.Add(geom.Vec{X: step})) && !try(at.Add(geom.Vec{X: -step})) && !try(at.Add(geom.Vec{Y: step})) && !try(at.Add(geom.Vec{Y: -step})) {
			step /= 2
		}
	}
	point, mapped := n.Root.MapPointer(at)
	return at, mapped && n.Bounds().Grown(0.5).Contains(point)
}
