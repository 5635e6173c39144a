package scene

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// LiveValue is a number or, with IsText, a string.
type LiveValue struct {
	Number float64
	Text   string
	IsText bool
}

// LiveSource reads one of the game's values. It returns false if the entity has none, and the last one then stays.
type LiveSource func(entity uint64) (LiveValue, bool)

// LiveRef names a source, and for a source that reads a component, the entity.
type LiveRef struct {
	Name   string
	Entity uint64
}

// ParseLiveRef reads {name, entity?}.
func ParseLiveRef(source gjson.Result) LiveRef {
	return LiveRef{Name: source.Get("name").String(), Entity: source.Get("entity").Uint()}
}

// LiveText is a text that shows a live value.
type LiveText struct {
	Source LiveRef
	Format NumberFormat
}

// binding ties a node's text or one of its style's keys to a source.
type binding struct {
	LiveRef
	read LiveSource
	// style is nil for the text.
	style *style.Binding
	last  LiveValue

	known, reported bool
}

// SetLive names a source.
func (s *Scene) SetLive(name string, source LiveSource) {
	s.sources[name] = source
	for _, n := range s.bound.nodes {
		n.bind()
	}
}

func (n *Node) setLiveText(live *LiveText) {
	if n.isText() && (live != nil || n.rare().liveText != nil) {
		n.more().liveText = live
		n.setContent("")
		n.bind()
	}
}

// bind lists the node's bindings anew.
func (n *Node) bind() {
	x := n.more()
	x.bindings = x.bindings[:0]
	if x.liveText != nil {
		x.bindings = append(x.bindings, binding{LiveRef: x.liveText.Source})
	}
	for _, b := range n.sheet.Bindings() {
		x.bindings = append(x.bindings, binding{LiveRef: ParseLiveRef(gjson.Parse(b.Source)), style: b})
	}
	if n.is(displayed) {
		n.scene().bound.add(n)
	}
}

func (s *Scene) pollBindings(n *Node) (keep bool) {
	if !n.is(displayed) {
		return false
	}
	for i := range n.extras.bindings {
		b := &n.extras.bindings[i]
		if b.read == nil && !s.findSource(n, b) {
			continue
		}
		value, found := b.read(b.Entity)
		if !found || b.known && value == b.last || math.IsNaN(value.Number) {
			continue
		}
		b.last, b.known = value, true
		switch {
		case b.style != nil && value.IsText:
			n.Report(ui.Warning, b.property(), "the live value "+b.Name+" is a string, and a style needs a number")
		case b.style != nil:
			n.markStyle(styleSelf)
		case value.IsText:
			n.setContent(value.Text)
		default:
			if s.digits = n.extras.liveText.Format.append(s.digits[:0], value.Number); string(s.digits) != n.content {
				n.setContent(s.numerals.keep(s.digits))
			}
		}
	}
	return len(n.extras.bindings) > 0
}

// numerals makes short strings in shared blocks, so that a number which changes each frame seldom allocates.
type numerals struct{ block strings.Builder }

func (m *numerals) keep(digits []byte) string {
	const blockBytes = 1024
	if m.block.Cap()-m.block.Len() < len(digits) {
		m.block.Reset()
		m.block.Grow(blockBytes)
	}
	m.block.Write(digits)
	return m.block.String()[m.block.Len()-len(digits):]
}

func (s *Scene) findSource(n *Node, b *binding) bool {
	if b.read = s.sources[b.Name]; b.read == nil && !b.reported {
		b.reported = true
		n.Report(ui.Warning, b.property(), Unknown("live value", b.Name, slices.Sorted(maps.Keys(s.sources))))
	}
	return b.read != nil
}

func (b *binding) property() string {
	if b.style == nil {
		return "live"
	}
	return "style." + b.style.Key
}

func (n *Node) feedPlayer() {
	bindings := n.rare().bindings
	for i := range bindings {
		if b := &bindings[i]; b.style != nil && b.known && !b.last.IsText {
			n.player.SetLive(b.style, b.last.Number)
		}
	}
}
