package flow_test

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

const (
	scroller = `{"width": 200, "height": 200, "overflow": "auto", "flexDirection": "column"}`
	spacer   = `{"height": 1000, "flexShrink": 0}`
	glider   = `{"width": 40, "height": 40, "flexShrink": 0, "layoutTransition": 100}`
)

func addBox(s *stage.Stage, parent *tree.Node, styleJSON string) *tree.Node {
	return s.Add(parent, tree.Type{Name: "box"}, styleJSON)
}

func setStyle(s *stage.Stage, n *tree.Node, styleJSON string) {
	sheet, _ := style.Parse([]byte(styleJSON))
	n.Set(tree.Prop{Key: tree.KeyStyle, Set: true, Value: sheet})
	s.Run()
}

func pass(s *stage.Stage, duration time.Duration) {
	s.Forest.Clock.Elapsed += duration
	s.Run()
}

func cornerIs(t *testing.T, n *tree.Node, x, y float32) {
	t.Helper()
	if got := n.Rect.Min(); got != (geom.Vec{X: x, Y: y}) {
		t.Fatalf("the corner is at %v, want %v %v", got, x, y)
	}
}

func TestAStickyNodeFollowsItsWindowsSizeAndLiesAboveItsSiblings(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := addBox(s, nil, scroller)
	content := addBox(s, addBox(s, view, `{"flexShrink": 0}`), `{"flexDirection": "column", "width": 100}`)
	header := addBox(s, content, `{"height": 20, "position": "sticky", "top": 0}`)
	addBox(s, content, spacer)
	footer := addBox(s, content, `{"height": 20, "position": "sticky", "bottom": 0}`)
	s.Run()
	scroll.To(view, geom.Vec{Y: 300}, false)
	setStyle(s, view, `[`+scroller+`, {"height": 150}]`)
	cornerIs(t, header, 0, 0)
	cornerIs(t, footer, 0, 130)
	var stack tree.Stack
	stack.PushChildren(content, header.Rect)
	if top := stack.Nodes[len(stack.Nodes)-1]; top != header {
		t.Fatalf("%v covers the header", top.Rect)
	}
	setStyle(s, header, `{"height": 20}`)
	cornerIs(t, header, 0, -300)
}

func TestStickingIsNoChangeOfLayout(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := addBox(s, nil, scroller)
	badge := addBox(s, addBox(s, view, `{"position": "sticky", "top": 0}`), glider)
	addBox(s, view, spacer)
	s.Run()
	scroll.To(view, geom.Vec{Y: 300}, false)
	s.Run()
	cornerIs(t, badge, 0, 0)
}

func TestANodeThatIsShownAgainDoesNotGlide(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	panel := addBox(s, nil, `{}`)
	n := addBox(s, panel, glider)
	s.Run()
	setStyle(s, panel, `{"display": "none"}`)
	setStyle(s, panel, `{"padding": 30}`)
	cornerIs(t, n, 30, 30)
}

func TestChildrenKeepToTheRightOfABoxThatGrowsInRTL(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	panel := addBox(s, addBox(s, nil, `{"width": 400, "direction": "rtl"}`), glider)
	child := addBox(s, panel, `{"width": 10}`)
	s.Run()
	setStyle(s, panel, `[`+glider+`, {"width": 240}]`)
	pass(s, 50*time.Millisecond)
	cornerIs(t, panel, 260, 0)
	cornerIs(t, child, 390, 0)
}

func TestANodeThatHasLeftTheFlowScrollsWithItsBox(t *testing.T) {
	t.Parallel()
	s := stage.New(t)
	view := addBox(s, nil, scroller)
	leaving := addBox(s, view, `{"height": 40, "marginTop": 50, "flexShrink": 0, "exit": {"style": {"opacity": 0}, "duration": 100, "outOfFlow": true}}`)
	rest := addBox(s, view, spacer)
	s.Run()
	leaving.Destroy()
	s.Run()
	scroll.To(view, geom.Vec{Y: 20}, false)
	s.Run()
	cornerIs(t, leaving, 0, 30)
	cornerIs(t, rest, 0, -20)
}

func TestAFrameOfAGlideAllocatesNothing(t *testing.T) {
	s := stage.New(t)
	panel := addBox(s, nil, `{}`)
	n := addBox(s, panel, glider)
	s.Run()
	setStyle(s, panel, `{"paddingLeft": 100}`)
	if allocations := testing.AllocsPerRun(49, func() { pass(s, time.Millisecond) }); allocations > 0 {
		t.Fatalf("a frame allocates %v times", allocations)
	}
	cornerIs(t, n, 50, 0)
}
