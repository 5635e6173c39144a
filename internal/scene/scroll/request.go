package scroll

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Request is a wish to scroll.
type Request struct {
	Node *tree.Node
	// To is an offset. A NaN leaves its axis alone.
	To geom.Vec
	// Relative adds To to the offset. Reveal scrolls the ancestors instead, until the node shows.
	Relative, Reveal, Smooth bool
}

// Queue holds requests until the next layout, when the content that they may be meant for is there.
type Queue struct {
	requests []Request
}

// Add queues a request.
func (q *Queue) Add(request Request) { q.requests = append(q.requests, request) }

// Reveal queues a request to bring a node into view at once.
func (q *Queue) Reveal(n *tree.Node) { q.Add(Request{Node: n, Reveal: true}) }

// Len returns the number of requests that wait.
func (q *Queue) Len() int { return len(q.requests) }

// Run carries the requests out in order. It calls place after each, so that the next sees the boxes where they now are.
func (q *Queue) Run(place func()) {
	for _, request := range q.requests {
		request.run()
		place()
	}
	clear(q.requests)
	q.requests = q.requests[:0]
}

func (r Request) run() {
	if !r.Node.Is(tree.Displayed) {
		return
	}
	if r.Reveal {
		reveal(r.Node, r.Smooth)
		return
	}
	to := tree.ExactOffset(r.Node)
	if state := r.Node.ReadExtras().Scroll; state != nil && state.Gliding {
		to = state.Goal
	}
	for axis, asked := range tree.PointOf(r.To) {
		switch {
		case math.IsNaN(asked):
		case r.Relative:
			to[axis] += asked
		default:
			to[axis] = asked
		}
	}
	ToExact(r.Node, to, r.Smooth)
}
