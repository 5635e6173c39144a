package style

import (
	"math/bits"
	"slices"

	"github.com/koromo-ui/koromo/internal/layout"
)

// Change says what differs between two styles. Zero is nothing.
type Change uint8

// The kinds of Change.
const (
	ChangedPaint     Change = 1 << iota // set with any change at all
	ChangedInherited                    // the Inherited pointer: children need resolving again
	ChangedText                         // Inherited.Text: text needs measuring again
	ChangedLayout                       // the Layout pointer
)

// Overlay lays values over a shared style without allocating: Begin, any number of Set, End.
// It keeps two copies of each part and writes to the one not shown, so a result stays valid
// through the next End, and pointers differ from one result to the next if contents do.
// The zero value is ready to use. It must not be copied once in use.
type Overlay struct {
	base, draft, shown  *Computed
	shownBase           *Computed
	touched, wasTouched propertySet

	frames     twin[Computed]
	layouts    twin[layout.Style]
	inheriteds twin[Inherited]
}

type propertySet [maxProperties / 64]uint64

// twin is two values that take turns, each with the memory for its lists.
type twin[T any] struct {
	slots *[2]twinSlot[T]
	spare *twinSlot[T]
}

type twinSlot[T any] struct {
	value T
	storage
}

// take fills the slot that is not shown with a copy of src.
func (t *twin[T]) take(src, shown *T) *T {
	if t.slots == nil {
		t.slots = new([2]twinSlot[T])
	}
	t.spare = &t.slots[flag(&t.slots[0].value == shown)]
	t.spare.value = *src
	return &t.spare.value
}

func (t *twin[T]) holds(p *T) bool { return p == &t.slots[0].value || p == &t.slots[1].value }

// Begin starts a new result, equal to base.
func (o *Overlay) Begin(base *Computed) {
	if o.shown == nil {
		o.shown, o.shownBase = base, base
	}
	o.base, o.draft, o.touched = base, base, propertySet{}
}

// Draft returns the result so far, to read from.
func (o *Overlay) Draft() *Computed { return o.draft }

// Set gives a property a value.
func (o *Overlay) Set(p *Property, v *Value) {
	if o.draft == o.base {
		o.draft = o.frames.take(o.base, o.shown)
	}
	s := &o.frames.spare.storage
	if (p.group == inLayout || p.derives) && o.draft.Layout == o.base.Layout {
		o.draft.Layout = o.layouts.take(o.base.Layout, o.shown.Layout)
	}
	if (p.group == inInherited || p.derives) && o.draft.Inherited == o.base.Inherited {
		o.draft.Inherited = o.inheriteds.take(o.base.Inherited, o.shown.Inherited)
	}
	if p.group == inInherited {
		s = &o.inheriteds.spare.storage
	}
	p.field.write(o.draft, v, s)
	if p.derives {
		o.draft.derive()
	}
	o.touched[p.index/64] |= 1 << (p.index % 64)
}

// End returns the result, and how it differs from the last one.
func (o *Overlay) End() (*Computed, Change) {
	old, c, base := o.shown, o.draft, o.base
	// An old part is kept only while all that it refers to is safe: base may itself be an Overlay's.
	if c.Layout != base.Layout && (old.Layout == base.Layout || o.layouts.holds(old.Layout)) && *c.Layout == *old.Layout {
		c.Layout = old.Layout
	}
	if c.Inherited != base.Inherited && base.Inherited == o.shownBase.Inherited && c.Inherited.equal(old.Inherited) {
		c.Inherited = old.Inherited
	}
	change := o.change(old, c)
	if change != 0 || base != o.shownBase || c == base {
		o.shown = c
	}
	o.shownBase, o.wasTouched = base, o.touched
	return o.shown, change
}

func (o *Overlay) change(old, c *Computed) (change Change) {
	if c.Layout != old.Layout {
		change |= ChangedLayout
	}
	if c.Inherited != old.Inherited {
		change |= ChangedInherited
		if c.Inherited.Text != old.Inherited.Text {
			change |= ChangedText
		}
	}
	if change != 0 || o.paintDiffers(old, c) {
		change |= ChangedPaint
	}
	return change
}

func (o *Overlay) paintDiffers(old, c *Computed) bool {
	if o.base != o.shownBase {
		return slices.ContainsFunc(theTable.properties, func(p *Property) bool { return p.group == inPaint && !p.Equal(old, c) })
	}
	for i := range o.touched {
		for set := o.touched[i] | o.wasTouched[i]; set != 0; set &= set - 1 {
			if !theTable.properties[i*64+bits.TrailingZeros64(set)].Equal(old, c) {
				return true
			}
		}
	}
	return false
}

func (in *Inherited) equal(other *Inherited) bool {
	a, b := *in, *other
	a.self, a.textShadows = b.self, b.textShadows
	return a == b && slices.Equal(listOf(in.textShadows), listOf(other.textShadows))
}
