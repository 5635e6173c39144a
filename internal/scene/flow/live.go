package flow

import (
	"maps"
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/numeral"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// liveValues reads the game's values into the nodes that follow them.
type liveValues struct {
	sources map[string]tree.LiveSource
	// followed lists the bindings of Work.Bound, so that a frame in which no value changes touches no node.
	followed []nodeBinding
	// digits is scratch space.
	digits  []byte
	strings numeral.Arena
}

type nodeBinding struct {
	node    *tree.Node
	binding *tree.Binding
}

// SetLive names a source.
func (f *Flow) SetLive(name string, source tree.LiveSource) {
	f.live.sources[name] = source
	for _, n := range f.forest.Work.Bound.Nodes() {
		tree.Bind(n)
	}
	if f.rehearsal != nil {
		for _, n := range f.rehearsal.staging.Bound() {
			tree.Bind(n)
		}
	}
}

// pollAll reads the sources of every node that is displayed.
func (l *liveValues) pollAll(forest *tree.Forest) {
	if forest.Rebound {
		forest.Rebound = false
		clear(l.followed)
		l.followed = l.followed[:0]
		forest.Work.Bound.Sweep(l.follow)
	}
	for _, f := range l.followed {
		l.read(f.node, f.binding)
	}
}

func (l *liveValues) follow(n *tree.Node) (bound bool) {
	bindings := bindingsOf(n)
	for i := range bindings {
		l.followed = append(l.followed, nodeBinding{n, &bindings[i]})
	}
	return len(bindings) > 0
}

// poll reads a node's sources, and reports whether it has any.
func (l *liveValues) poll(n *tree.Node) (bound bool) {
	bindings := bindingsOf(n)
	for i := range bindings {
		l.read(n, &bindings[i])
	}
	return len(bindings) > 0
}

func bindingsOf(n *tree.Node) []tree.Binding {
	if !n.Is(tree.Displayed) {
		return nil
	}
	return n.ReadExtras().Bindings
}

func (l *liveValues) read(n *tree.Node, b *tree.Binding) {
	if b.Read == nil && !l.connect(n, b) {
		return
	}
	value, found := b.Read(b.Entity)
	if !found || b.Known && value == b.Last || math.IsNaN(value.Number) {
		return
	}
	b.Last = value
	b.Known = true
	l.show(n, b)
}

func (l *liveValues) show(n *tree.Node, b *tree.Binding) {
	switch {
	case b.Style != nil && b.Last.IsText:
		n.Report(ui.Warning, propertyOf(b), "the live value "+b.Name+" is a string, and a style needs a number")
	case b.Style != nil:
		n.MarkStyle(tree.StyleSelf)
	case b.Last.IsText:
		tree.SetContent(n, b.Last.Text)
	default:
		l.digits = n.Extras.LiveText.Format.Append(l.digits[:0], b.Last.Number)
		if string(l.digits) != n.Content {
			tree.SetContent(n, l.strings.String(l.digits))
		}
	}
}

func (l *liveValues) connect(n *tree.Node, b *tree.Binding) (found bool) {
	b.Read = l.sources[b.Name]
	if b.Read == nil && !b.Reported {
		b.Reported = true
		n.Report(ui.Warning, propertyOf(b), suggest.Unknown("live value", b.Name, slices.Sorted(maps.Keys(l.sources))))
	}
	return b.Read != nil
}

func propertyOf(b *tree.Binding) string {
	if b.Style == nil {
		return "live"
	}
	return "style." + b.Style.Key
}

func feedPlayer(n *tree.Node) {
	bindings := n.ReadExtras().Bindings
	for i := range bindings {
		if b := &bindings[i]; b.Style != nil && b.Known && !b.Last.IsText {
			n.Player.SetLive(b.Style, b.Last.Number)
		}
	}
}
