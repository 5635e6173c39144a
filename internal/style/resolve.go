package style

import (
	"fmt"
	"slices"
	"weak"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// generationSize is the least that each of the two generations of a Resolver's memo holds.
const generationSize = 4096

// Resolver computes styles, and remembers them so that equal nodes share one. The zero value is
// ready to use. It is not safe for concurrent use.
type Resolver struct {
	// Viewport is what vw, vh, vmin and vmax refer to, in logical pixels. It may change between calls.
	Viewport geom.Vec
	// Nodes is how many nodes it serves. The memo has room for a style for each, or moving them all would compute all anew.
	Nodes int

	recent, older map[request]*Computed
	root          *Inherited

	layouts    interner[layout.Style, layout.Style]
	inheriteds interner[Inherited, Inherited]
	tracks     interner[string, layout.TrackList]
	areas      interner[string, layout.GridAreas]
	shadows    interner[string, []Shadow]
}

// request is all that a computed style depends on.
type request struct {
	sheet    *Sheet
	parent   *Inherited
	viewport geom.Vec
	state    State
}

// Resolve returns the style of a node. The sheet may be nil, and parent is nil at a root.
// A repeated call allocates nothing.
func (r *Resolver) Resolve(sheet *Sheet, state State, parent *Inherited) *Computed {
	if parent == nil {
		if r.root == nil {
			r.root = r.internInherited(*theTable.initial.Inherited)
		}
		parent = r.root
	} else if parent.self != parent {
		// An Overlay owns this one, and will write to it again.
		copied := *parent
		copied.textShadows = r.internShadows(listOf(parent.textShadows))
		parent = r.internInherited(copied)
	}
	q := request{sheet: sheet, parent: parent, state: state & sheet.States()}
	if sheet.UsesViewport() {
		q.viewport = r.Viewport
	}
	c := r.recent[q]
	if c != nil {
		return c
	}
	if c = r.older[q]; c == nil {
		c = r.compute(q)
	}
	if r.recent == nil || len(r.recent) >= max(generationSize, r.Nodes) {
		r.recent, r.older = map[request]*Computed{}, r.recent
	}
	r.recent[q] = c
	return c
}

func (r *Resolver) compute(q request) *Computed {
	c := theTable.initial.fork(q.parent)
	x := &context{fontSize: q.parent.Text.Font.Size, viewport: q.viewport, parent: q.parent, resolver: r}
	var winners winners
	if q.sheet != nil {
		q.sheet.cascade(q.state, &winners)
	}
	for _, w := range &winners.properties {
		if w.apply != nil {
			w.apply(c, x)
			x.fontSize = c.Inherited.Text.Font.Size
		}
	}
	for _, w := range winners.uniforms {
		if w.apply != nil {
			w.apply(c, x)
		}
	}
	c.derive()
	if q.sheet != nil && q.sheet.rtl != nil && c.Layout.Direction == layout.RTL {
		q.sheet = q.sheet.rtl
		return r.compute(q)
	}
	c.Layout, c.Inherited = r.layouts.intern(*c.Layout, *c.Layout), r.internInherited(*c.Inherited)
	if q.sheet != nil && q.sheet.motion {
		c.Motion = resolveMotion(c, x, q.sheet, &winners)
	}
	return c
}

// fork returns a copy of c with the given inherited values, which shares nothing that a setting writes to.
func (c *Computed) fork(inherited *Inherited) *Computed {
	copied := *c
	copied.Layout, copied.Inherited = new(*c.Layout), new(*inherited)
	return &copied
}

func (r *Resolver) internInherited(value Inherited) *Inherited {
	value.self = nil
	p := r.inheriteds.intern(value, value)
	if p.self == nil {
		p.self = p
	}
	return p
}

// Lists are interned by their printed form, so that what points to them can be compared with ==.

func (r *Resolver) internTracks(list layout.TrackList) *layout.TrackList {
	return r.tracks.intern(fmt.Sprint(list), list)
}

func (r *Resolver) internAreas(areas layout.GridAreas) *layout.GridAreas {
	return r.areas.intern(fmt.Sprint(areas), areas)
}

func (r *Resolver) internShadows(list []Shadow) *[]Shadow {
	if len(list) == 0 {
		return nil
	}
	return r.shadows.intern(fmt.Sprint(list), slices.Clone(list))
}

// interner gives each key one pointer for as long as anything else holds that pointer, so
// a node's pointers stay comparable however much else has passed through the memo.
type interner[K comparable, V any] struct {
	values  map[K]weak.Pointer[V]
	sweepAt int
}

func (in *interner[K, V]) intern(key K, value V) *V {
	if p := in.values[key].Value(); p != nil {
		return p
	}
	if len(in.values) >= in.sweepAt {
		live := map[K]weak.Pointer[V]{}
		for k, p := range in.values {
			if p.Value() != nil {
				live[k] = p
			}
		}
		in.values, in.sweepAt = live, 2*len(live)+64
	}
	p := new(value)
	in.values[key] = weak.Make(p)
	return p
}
