package motion

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/style"
)

func TestEffectsMoveWithNoAllocationAndNoLayout(t *testing.T) {
	n := newNode(t, `{"transition":"all 50ms","filter":"blur(1px)","backdropFilter":"sepia(1)","clipPath":"path('M0 0Q5 5 9 0')",
		"backgroundImage":{"$live":0,"input":[0,9999],"output":["conic-gradient(red 0%, blue 0%)","conic-gradient(red 90%, blue 90%)"]},
		"maskImage":"linear-gradient(red, blue)","maskSize":4,"transform":"rotateY(9deg)","shaderUniforms":{"Live":{"$live":0},"Tint":"red"},
		"animation":{"keyframes":{"to":{"backgroundPosition":"9px 0","shaderUniforms":{"Phase":1}}},"duration":70,"iterations":"infinite"},
		"hover":{"filter":"blur(4px) drop-shadow(1 1)","backdropFilter":"none","clipPath":"path('M1 1Q2 2 3 3')","maskSize":8,
			"maskImage":"linear-gradient(9deg, tan, blue)","transform":"scale(2)","shaderUniforms":{"Tint":"blue"}}}`)
	box, at := n.at(0).Layout, 0.0
	play := func() {
		for i := range 40 {
			at += 9
			n.feed(at)
			n.enterState(style.Hover*style.State(i/4%2), at)
			if f := n.Step(ms(at)); f.Style.Layout != box || f.Changed != style.ChangedPaint {
				t.Fatalf("at %v: %+v", at, f)
			}
		}
	}
	play()
	if allocations := testing.AllocsPerRun(5, play); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestUnlikeListsWithDepthKeepTheirEnds(t *testing.T) {
	t.Parallel()
	size, corner := geom.Vec{X: 100, Y: 100}, geom.Vec{X: 100}
	n := hovered(t, `{"transition":"transform 100ms","transformOrigin":"0 0","transform":"scale(2)","hover":{"transform":"rotateY(60deg) translateX(20px)"}}`)
	for _, step := range [][2]float64{{0, 200}, {50, (150 + 10) * 0.86603}, {100, 60}} {
		got := n.at(step[0]).Projection(size, style.Viewer{}).Apply(corner)
		near(t, "the corner", float64(got.X), step[1])
	}
}
