package entities_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

// screen is a UI with no script, whose client is the frames that a test pushes. A notice that the test does not take fails it.
type screen struct {
	*uitest.UI
	t       testing.TB
	world   *ecs.World
	scene   *scene.Scene
	notices []ui.Diagnostic
}

func start(t testing.TB, options reactbridge.Options) *screen {
	s := &screen{t: t}
	options.OnNotice = func(notice ui.Diagnostic) { s.notices = append(s.notices, notice) }
	s.UI = uitest.New(t, options)
	s.world = s.World()
	s.scene = ecs.Resource[scene.Scene](s.world)
	t.Cleanup(func() {
		if len(s.notices) > 0 {
			t.Errorf("unexpected notices: %v", s.notices)
		}
	})
	return s
}

func newScreen(t *testing.T) *screen {
	t.Parallel()
	return start(t, reactbridge.Options{})
}

// spawn makes an entity with a test id.
func (s *screen) spawn(parent ecs.Entity, id ui.TestID, components ...any) ecs.Entity {
	return ui.Spawn(s.world, parent, append(components, id)...)
}

func (s *screen) send(ops ...brrp.Op) {
	s.t.Helper()
	data, err := brrp.Encode(brrp.Frame{Root: reactbridge.MainRoot, Ops: ops})
	equal(s.t, "the error of encoding", err, nil)
	equal(s.t, "the error of pushing", s.Push(data), nil)
}

func (s *screen) push(ops ...brrp.Op) {
	s.t.Helper()
	s.send(ops...)
	s.Settle()
}

// mount makes a client's node at the end of a parent.
func (s *screen) mount(parent, id uint64, typ, props string) ecs.Entity {
	s.t.Helper()
	s.push(brrp.Op{Code: brrp.CreateNode, ID: id, Type: typ, Data: props}, brrp.Op{Code: brrp.AppendChild, ID: id, Parent: parent})
	return s.scene.Roots[0].Node(id).Entity
}

func update(id uint64, props string) brrp.Op {
	return brrp.Op{Code: brrp.UpdateNode, ID: id, Data: props}
}

// children lists the UI's entities below a parent, or with the zero parent those of the main root.
func (s *screen) children(parent ecs.Entity) []ecs.Entity {
	if parent.IsZero() {
		return slices.Collect(ui.RootChildren(s.world, reactbridge.MainRoot))
	}
	isGames := func(child ecs.Entity) bool { return ecs.Get[ui.Node](s.world, child) == nil }
	return slices.DeleteFunc(slices.Collect(s.world.Children(parent)), isGames)
}

// outline writes the test ids below a parent, as "a(b c) d".
func (s *screen) outline(parent ecs.Entity) string {
	var parts []string
	for _, child := range s.children(parent) {
		part := string(*ecs.Get[ui.TestID](s.world, child))
		if below := s.outline(child); below != "" {
			part += "(" + below + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// treeIs checks the main root, as its entities and as its nodes have it.
func (s *screen) treeIs(want string) {
	s.t.Helper()
	s.Settle()
	equal(s.t, "the tree", s.outline(ecs.Entity{}), want)
	s.checkAgreement(s.scene.Roots[0].Container)
}

func (s *screen) checkAgreement(parent *tree.Node) {
	s.t.Helper()
	var entities []ecs.Entity
	for n := range parent.Children() {
		if s.scene.Entities.NodeOf(n.Entity) == n {
			entities = append(entities, n.Entity)
			equal(s.t, "the parent in the ui.Node of "+n.Name(), ecs.Get[ui.Node](s.world, n.Entity).Parent, parent.Entity)
			s.checkAgreement(n)
		}
	}
	equal(s.t, "the children of "+parent.Name(), s.children(parent.Entity), entities)
}

func (s *screen) noticed(parts ...string) {
	s.t.Helper()
	s.Settle()
	holdsOne(s.t, s.notices, parts)
	s.notices = nil
}

func (s *screen) reported(parts ...string) {
	s.t.Helper()
	holdsOne(s.t, s.Diagnostics(), parts)
}

func holdsOne(t testing.TB, all []ui.Diagnostic, parts []string) {
	t.Helper()
	if len(all) != 1 || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(all[0].String(), part) }) {
		t.Fatalf("got %v, want one with %q", all, parts)
	}
}

func get[T any](s *screen, e ecs.Entity) T {
	s.t.Helper()
	s.Settle()
	component := ecs.Get[T](s.world, e)
	if component == nil {
		s.t.Fatalf("%v has no %v", e, reflect.TypeFor[T]())
	}
	return *component
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
