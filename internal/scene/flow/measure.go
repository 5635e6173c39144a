package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Measurement is a displayed node's box and scroll state.
type Measurement struct {
	Rect            geom.Rect
	Scroll, Content geom.Vec
}

type measureRequest struct {
	node   *tree.Node
	answer func(m Measurement, shown bool)
}

// Measure calls answer after the next layout, with false if the node is not shown then.
func (f *Flow) Measure(n *tree.Node, answer func(m Measurement, shown bool)) {
	f.measures = append(f.measures, measureRequest{n, answer})
}

func (f *Flow) answerMeasures() {
	for _, request := range f.measures {
		n := request.node
		request.answer(Measurement{Rect: n.Rect, Scroll: n.ScrollOffset(), Content: scroll.Area(n).Size()}, n.Shown())
	}
	f.measures = nil
}
