package entities

import (
	"maps"
	"reflect"
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// SetBundle names the components that a node gets by listing the name in its components prop.
func (e *Entities) SetBundle(name string, components []any) { e.bundles[name] = components }

// BundleNames lists the bundles, sorted.
func (e *Entities) BundleNames() []string { return slices.Sorted(maps.Keys(e.bundles)) }

func (e *Entities) setBundles(n *tree.Node, names []string) {
	old := n.ReadExtras().Bundles
	wanted := map[reflect.Type]bool{}
	for _, name := range names {
		components, known := e.bundles[name]
		if !known {
			n.Report(ui.Warning, "components", suggest.Unknown("bundle", name, e.BundleNames()))
		}
		for _, component := range components {
			wanted[reflect.TypeOf(component)] = true
		}
		if !slices.Contains(old, name) {
			e.world.Insert(n.Entity, components...)
		}
	}
	for _, name := range old {
		for _, component := range e.bundles[name] {
			if typ := reflect.TypeOf(component); !wanted[typ] {
				e.world.RemoveType(n.Entity, typ)
			}
		}
	}
	n.WriteExtras().Bundles = names
}
