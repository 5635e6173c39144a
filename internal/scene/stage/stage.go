// Package stage builds small laid-out trees for the tests of the scene's parts, with no script and no ECS.
package stage

import (
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/scene/flow"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Stage is one root on a screen of 1280x720. A diagnostic fails its test.
type Stage struct {
	Forest *tree.Forest
	Flow   *flow.Flow
	Root   *tree.Root

	t      testing.TB
	lastID uint64
}

// New returns an empty stage.
func New(t testing.TB) *Stage {
	forest := tree.NewForest(new(ecs.Time), ui.Limits{}.WithDefaults(), ui.Scaling{})
	forest.OnDiagnostic = func(d ui.Diagnostic) { t.Error(d) }
	store := assets.NewStore(nil, assets.Options{})
	t.Cleanup(store.Close)
	root, err := forest.AddRoot("main", tree.RootOptions{Sheet: style.FillParent()})
	if err != nil {
		t.Fatal(err)
	}
	return &Stage{Forest: forest, Flow: flow.New(forest, store, nil), Root: root, t: t}
}

// Add appends a node with a style to a parent, or with nil to the root.
func (s *Stage) Add(parent *tree.Node, typ tree.Type, styleJSON string, props ...tree.Prop) *tree.Node {
	s.t.Helper()
	sheet, faults := style.Parse([]byte(styleJSON))
	if len(faults) > 0 {
		s.t.Fatal(faults)
	}
	if parent == nil {
		parent = s.Root.Container
	}
	s.lastID++
	n, err := s.Root.Create(s.lastID, &typ)
	if err == nil {
		err = parent.Insert(n, nil)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	n.Set(append(props, tree.Prop{Key: tree.KeyStyle, Set: true, Value: sheet})...)
	return n
}

// Flag returns the prop that sets boolean props.
func Flag(flags tree.Flag) tree.Prop {
	return tree.Prop{Key: tree.KeyFlag, Set: true, Bits: uint64(flags)}
}

// Handler returns the prop that listens for an event.
func Handler(kind tree.EventKind) tree.Prop {
	return tree.Prop{Key: tree.KeyHandler, Set: true, Bits: uint64(kind.Set())}
}

// Run styles and lays out what has changed.
func (s *Stage) Run() {
	s.Flow.Advance()
	s.Flow.Restyle()
	s.Flow.Shape()
	s.Flow.Layout()
	s.Flow.RunRequests()
}

// Events takes the events that have been queued.
func (s *Stage) Events() (events []tree.Event) {
	s.Forest.TakeEvents(func(e *tree.Event) { events = append(events, *e) })
	return events
}
