package layout

import "math"

// frame is all that the layout of a node's inside depends on, besides the subtree. Sizes are of the border box.
type frame struct {
	width  unit // indefinite when content widths are sought
	height unit // the definite height that children resolve against, or indefinite
	limits span // of the final height; equal ends force it, even where it counts as indefinite
	basis  unit // the containing block's width, if the node usesBasis
	flags  frameFlags
}

type frameFlags uint8

const (
	collapsing    frameFlags = 1 << iota // the node's margins adjoin its children's
	wantBaseline                         // baselines cost extra visits, so they are found on request
	heightIgnored                        // a column flex container has set the node's own height aside
	hidden                               // under display: none
)

func fixedFrame(width, height unit) frame {
	return frame{width: width, height: height, limits: span{height, height}}
}

// fixed reports whether the final height is known without a look at the content.
func (f *frame) fixed() bool { return f.limits.min >= f.limits.max }

// noBaseline marks a result whose baseline has to be synthesized.
const noBaseline unit = math.MinInt32

// result is what a parent learns by measuring a child in a frame.
type result struct {
	height   unit
	content  unit // the border-box height that the content asks for
	baseline unit
	// For a collapsing frame: the margins that escape from the children, and whether top and bottom adjoin.
	top, bottom strut
	through     bool
}

// frameKey is a frame packed for keeping.
type frameKey struct {
	width, height, min, max, basis int32
	flags                          uint32
}

func (k *frameKey) set(f *frame) {
	k.width, k.height, k.basis, k.flags = int32(f.width), int32(f.height), int32(f.basis), uint32(f.flags)
	k.min, k.max = int32(f.limits.min), int32(f.limits.max)
}

func (k *frameKey) is(f *frame) bool {
	return unit(k.width) == f.width && unit(k.height) == f.height && unit(k.basis) == f.basis &&
		k.flags == uint32(f.flags) && unit(k.min) == f.limits.min && unit(k.max) == f.limits.max
}

func (k *frameKey) frame() frame {
	return frame{unit(k.width), unit(k.height), span{unit(k.min), unit(k.max)}, unit(k.basis), frameFlags(k.flags)}
}

// answer is a result packed for keeping. Content widths borrow it: min and max in the
// first two fields, and in flag whether they depend on the height.
type answer struct {
	height, content, baseline int32
	top, bottom               strut
	flag                      bool
}

func (r *result) answer() answer {
	return answer{int32(r.height), int32(r.content), int32(r.baseline), r.top, r.bottom, r.through}
}

func (a *answer) result() result {
	return result{unit(a.height), unit(a.content), unit(a.baseline), a.top, a.bottom, a.flag}
}

type entry struct {
	key    frameKey
	answer answer
}

// cache is what a node remembers between runs.
type cache struct {
	frame frameKey // that the children were last arranged in
	reach bounds   // what that arranging found to be scrollable, besides the children's boxes

	consulted     bool // the parent's layout has depended on this node's content
	heightCount   uint8
	hasWidths     bool
	heightMatters bool // to widths
	hasOwn        bool
	spilled       bool // the Engine's spill may hold more
	dropped       bool // the parent has had answers that are no longer here

	own      Measurement // the Measurer's last answer at an exact width
	ownSpace [2]int32

	widths  [2]int32
	*recent // nil until needed, which for most leaves is never
}

// recent holds the answers that depend on a frame.
type recent struct {
	widthKey frameKey
	heights  [2]entry // the newest first
}

func (c *cache) forget() {
	c.heightCount, c.hasWidths, c.hasOwn, c.spilled, c.dropped = 0, false, false, false, false
}

// spill keeps, for one run, the answers that no longer fit in their nodes. Were they lost, nested containers
// that each ask several questions would take exponential time.
type spill struct {
	answers map[spillKey]answer
	counts  map[*Node]int
}

type spillKey struct {
	node *Node
	key  frameKey
}

// maxSpills bounds the different questions that one node answers in a run. Past it, an old answer has to do.
const maxSpills = 256

func (s *spill) reset() {
	for n := range s.counts {
		n.cache.spilled = false
	}
	clear(s.answers)
	clear(s.counts)
}

func (s *spill) add(n *Node, key frameKey, a answer) {
	if s.answers == nil {
		s.answers, s.counts = map[spillKey]answer{}, map[*Node]int{}
	}
	s.answers[spillKey{n, key}] = a
	s.counts[n]++
	n.cache.spilled = true
}

// recall looks for a spilled answer. A node that has had too many questions gives its latest one.
func (e *Engine) recall(n *Node, f *frame, latest answer) (answer, bool) {
	if !n.cache.spilled {
		return answer{}, false
	}
	key := spillKey{node: n}
	key.key.set(f)
	a, ok := e.spill.answers[key]
	if !ok && e.spill.counts[n] >= maxSpills {
		e.fault(n, ErrTooComplex)
		return latest, true
	}
	return a, ok
}

// measure returns the height and baseline of n in a frame. It changes no box.
func (e *Engine) measure(n *Node, f *frame) result {
	c := &n.cache
	n.cache.consulted = true
	if c.recent == nil {
		c.recent = new(recent)
	}
	for i := range c.heightCount {
		if c.heights[i].key.is(f) {
			return c.heights[i].answer.result()
		}
	}
	if c.heightCount == 2 {
		c.dropped = true
		if a, ok := e.recall(n, f, c.heights[0].answer); ok {
			return a.result()
		}
		if n.first != nil {
			e.spill.add(n, c.heights[1].key, c.heights[1].answer)
		}
	}
	var box container
	box.init(e, n, f)
	r := box.layout()
	if c.heightCount > 0 {
		c.heights[1] = c.heights[0]
	}
	c.heights[0].key.set(f)
	c.heights[0].answer = r.answer()
	c.heightCount = min(c.heightCount+1, 2)
	return r
}

// contentWidths returns the min-content and max-content widths of n's content box, and whether they
// depend on the frame's height.
func (e *Engine) contentWidths(n *Node, f *frame) (widths span, heightMatters bool) {
	c := &n.cache
	if c.recent == nil {
		c.recent = new(recent)
	}
	if c.hasWidths {
		latest := answer{height: c.widths[0], content: c.widths[1], flag: c.heightMatters}
		a, ok := latest, c.widthKey.is(f) || !c.heightMatters && f.basis == unit(c.widthKey.basis)
		if !ok {
			c.dropped = true
			a, ok = e.recall(n, f, latest)
		}
		if ok {
			return span{unit(a.height), unit(a.content)}, a.flag
		}
		e.spill.add(n, c.widthKey, latest)
	}
	outer := e.heightMatters
	e.heightMatters = false
	var box container
	box.init(e, n, f)
	widths = box.contentWidths()
	heightMatters, e.heightMatters = e.heightMatters, outer
	c.widthKey.set(f)
	c.hasWidths, c.heightMatters = true, heightMatters
	c.widths = [2]int32{int32(widths.min), int32(widths.max)}
	return widths, heightMatters
}
