package entities_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestChildrenAreInOrderBeforeAndAfterTheFirstStep(t *testing.T) {
	s := newScreen(t)
	a := s.spawn(ecs.Entity{}, "a")
	s.spawn(ecs.Entity{}, "b", ui.Text{Value: "b"})
	c, d := s.spawn(a, "c"), s.spawn(a, "d")
	s.world.AddChild(a, s.world.Spawn(ui.TestID("no UI")))
	equal(t, "the tree at once", s.outline(ecs.Entity{}), "a(c d) b")
	s.treeIs("a(c d) b")
	s.world.InsertBefore(c, d)
	s.treeIs("a(d c) b")
	s.world.RemoveParent(c)
	s.world.AddChild(c, a)
	s.treeIs("b c(a(d))")
	s.world.Despawn(c)
	s.treeIs("b")
	equal(t, "the nodes", s.scene.Len(), 1)
}

func TestSpawnedNodesFollowAClientsUnlessTheyArePutAhead(t *testing.T) {
	s := newScreen(t)
	s.spawn(ecs.Entity{}, "top")
	s.Settle()
	list := s.mount(0, 1, "view", `{"testID":"list"}`)
	own := s.spawn(list, "own")
	first := s.mount(1, 2, "view", `{"testID":"2"}`)
	s.mount(1, 3, "view", `{"testID":"3"}`)
	s.treeIs("list(2 3 own) top")
	s.world.InsertBefore(first, own)
	s.mount(1, 4, "view", `{"testID":"4"}`)
	s.treeIs("list(own 2 3 4) top")
	s.push(brrp.Op{Code: brrp.ClearContainer})
	s.treeIs("top")
	equal(t, "alive inside a cleared node", s.world.Alive(own), false)
}

func TestAMoveOfAClientsNodeIsPutBack(t *testing.T) {
	s := newScreen(t)
	s.mount(0, 1, "view", `{"testID":"a"}`)
	b := s.mount(1, 2, "view", `{"testID":"b"}`)
	s.mount(1, 3, "view", `{"testID":"c"}`)
	s.world.AddChild(s.spawn(ecs.Entity{}, "own"), b)
	s.noticed("only React can move", b.String())
	s.treeIs("a(b c) own")
}

func TestANodeSpawnedByTheWorldShows(t *testing.T) {
	s := newScreen(t)
	panel := s.world.Spawn(ui.Node{}, ui.TestID("panel"), ui.Style{"width": 50})
	s.world.Spawn(ui.Node{Parent: panel}, ui.TestID("stated"))
	s.world.AddChild(panel, s.world.Spawn(ui.Node{}, ui.TestID("added"), ui.Text{Value: "Hello"}))
	s.treeIs("panel(stated added)")
	equal(t, "the box", s.Find("#panel").Box, ui.Box{Width: 50, Height: 720, Displayed: true})
	s.Find("Hello")
	ecs.Remove[ui.Node](s.world, panel)
	s.treeIs("")
	equal(t, "the entities", s.world.Len(), 0)
	s.world.Spawn(ui.Clickable{})
	s.noticed("ui.Clickable", "has no ui.Node")
}

func TestAParentThatIsNoUIEntityOnlyEndsItsChild(t *testing.T) {
	s := newScreen(t)
	ship := s.world.Spawn()
	s.spawn(ship, "bar")
	s.treeIs("bar")
	s.world.Despawn(ship)
	late := s.spawn(ship, "late")
	s.treeIs("")
	equal(t, "alive under a dead parent", s.world.Alive(late), false)
}

func TestSpawningIntoAnotherRoot(t *testing.T) {
	s := newScreen(t)
	equal(t, "the error", s.AddRoot("sign", ui.RootOptions{}), nil)
	board := s.spawn(ecs.Entity{}, "board", ui.Node{Root: "sign"})
	note := s.spawn(ecs.Entity{}, "note")
	words := s.spawn(note, "words", ui.Text{Value: "Inn"})
	s.treeIs("note(words)")
	equal(t, "the other root", slices.Collect(ui.RootChildren(s.world, "sign")), []ecs.Entity{board})
	s.world.AddChild(board, note)
	s.treeIs("")
	equal(t, "the root of what moved", get[ui.Node](s, s.Find("Inn").Entity).Root, "sign")
	s.RemoveRoot("sign")
	equal(t, "alive without its root", s.world.Alive(words), false)
	s.spawn(ecs.Entity{}, "lost", ui.Node{Root: "mian"})
	s.noticed(`did you mean "main"`)
}

func TestSpawnWorksInLoopsHooksAndCallbacks(t *testing.T) {
	type enemy struct{}
	s := newScreen(t)
	pair := func(id ui.TestID) { s.spawn(s.spawn(ecs.Entity{}, id), "in") }
	ecs.OnAdd[enemy](s.world, func(*ecs.World, ecs.Entity) { pair("hook") })
	s.world.Spawn(enemy{})
	enemies := ecs.NewQuery1[enemy](s.world)
	s.App().AddSystems(ecs.Startup, func(*ecs.World) {
		var queued ecs.Entity
		for range enemies.All() {
			queued = s.spawn(ecs.Entity{}, "all")
		}
		s.spawn(queued, "after")
		enemies.Each(func(ecs.Entity, *enemy) { pair("each") })
	})
	s.Ticks(1)
	s.treeIs("hook(in) all(after) each(in)")

	called := false
	reactbridge.LiveFunc(s, "width", func() int {
		if !called {
			called = true
			pair("live")
		}
		return 1
	})
	s.spawn(ecs.Entity{}, "bar", ui.Style{"width": ui.Live{Name: "width"}})
	s.treeIs("hook(in) all(after) each(in) bar live(in)")
}

func TestAHookCanSpawnIntoAClientsNewNode(t *testing.T) {
	s := newScreen(t)
	ecs.OnAdd[ui.Interaction](s.world, func(_ *ecs.World, e ecs.Entity) { s.spawn(e, "badge") })
	s.mount(0, 1, "bevy-button", `{"testID":"button"}`)
	s.treeIs("button(badge)")
}

func TestSpawnWorksBeforeThereIsAUIAndAfterItHasClosed(t *testing.T) {
	t.Parallel()
	app := ecs.NewApp()
	world := app.World()
	ui.Spawn(world, ui.Spawn(world, ecs.Entity{}), ui.Text{Value: "Early"})
	s := uitest.Drive(t, reactbridge.New(app, reactbridge.Options{OnNotice: func(d ui.Diagnostic) { t.Error(d) }}), nil)
	s.Find("Early")
	app.Close()
	equal(t, "the entities after Close", world.Len(), 0)
	late := ui.Spawn(world, ecs.Entity{}, ui.Text{Value: "Late"})
	app.Step(time.Second)
	equal(t, "the box after Close", *ecs.Get[ui.Box](world, late), ui.Box{})
}

func TestSpawnedNodesAreNotRecordedAndTakeNoIDs(t *testing.T) {
	t.Parallel()
	record := func(spawn bool) []byte {
		var recording bytes.Buffer
		s := start(t, reactbridge.Options{Record: &recording, Source: reactbridge.Code(`export default { render(root) {
			__react_append_child(root, 0, __react_create_node(root, "view", '{"testID":"app"}'));
		} }`)})
		if spawn {
			s.spawn(ecs.Entity{}, "own", ui.Slider{})
		}
		s.Settle()
		s.Restart()
		s.Settle()
		s.mount(0, brrp.MaxID, "view", `{"testID":"last"}`)
		if spawn {
			s.treeIs("app last own")
		}
		return recording.Bytes()
	}
	equal(t, "the recording", record(true), record(false))
}

func TestLimitsHoldForSpawnedNodes(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Limits: ui.Limits{Nodes: 4, Depth: 2}})
	s.spawn(s.spawn(s.spawn(ecs.Entity{}, "a"), "b"), "deep")
	s.reported("Limits.Depth", "entity")
	s.spawn(ecs.Entity{}, "slider", ui.Slider{})
	s.reported("Limits.Nodes", "entity")
	equal(t, "the nodes", s.scene.Len(), 4)
}

func TestADespawnedNodeOfAClientsTakesItsOpsInSilence(t *testing.T) {
	s := newScreen(t)
	s.mount(0, 1, "view", `{"testID":"list"}`)
	s.mount(1, 2, "view", `{"testID":"a"}`)
	gone := s.mount(1, 3, "view", `{"testID":"gone","style":{"width":50}}`)
	s.mount(3, 4, "bevy-text", `{"content":"Inside"}`)
	s.mount(1, 5, "view", `{"testID":"c"}`)
	s.world.Despawn(gone)
	s.treeIs("list(a c)")
	equal(t, "the next one's place", s.Find("#c").Box.X, 0)

	s.push(update(3, `{"hidden":null}`), update(4, `{"content":"Changed"}`),
		brrp.Op{Code: brrp.CreateNode, ID: 6, Type: "view", Data: `{"testID":"b"}`}, brrp.Op{Code: brrp.InsertBefore, ID: 6, Parent: 1, Before: 3})
	s.mount(3, 7, "bevy-text", `{"content":"New"}`)
	s.treeIs("list(a b c)")
	equal(t, "the entities", s.world.Len(), 4)
	equal(t, "any text", s.Has("Changed") || s.Has("New"), false)

	s.push(brrp.Op{Code: brrp.RemoveChild, ID: 3, Parent: 1}, brrp.Op{Code: brrp.DestroyNode, ID: 3})
	equal(t, "the ids", s.scene.Roots[0].IDs(), []uint64{1, 2, 5, 6})
	equal(t, "the nodes", s.scene.Len(), 4)
}

func TestADespawnedNodesIDIsFreeAgain(t *testing.T) {
	s := newScreen(t)
	s.world.Despawn(s.mount(0, 1, "view", `{}`))
	s.Settle()
	s.mount(0, 1, "view", `{"testID":"again"}`)
	s.treeIs("again")
}

// editor makes random edits, as the game and as a client.
type editor struct {
	*screen
	random   *rand.Rand
	entities []ecs.Entity
	lastID   uint64
}

// entity returns a live entity, or now and then the zero one.
func (e *editor) entity() ecs.Entity {
	e.entities = slices.DeleteFunc(e.entities, func(entity ecs.Entity) bool { return !e.world.Alive(entity) })
	if at := e.random.IntN(len(e.entities) + 1); at < len(e.entities) {
		return e.entities[at]
	}
	return ecs.Entity{}
}

func (e *editor) contains(ancestor, entity ecs.Entity) bool {
	for !entity.IsZero() && entity != ancestor {
		entity = e.world.Parent(entity)
	}
	return entity == ancestor
}

func (e *editor) editAsGame() {
	a, b := e.entity(), e.entity()
	switch act := e.random.IntN(12); {
	case act < 3:
		e.entities = append(e.entities, e.spawn(a, "own"))
	case act == 3:
		e.world.Despawn(a)
	case act == 4:
		e.world.RemoveParent(a)
	case act < 7 && ecs.Get[ui.Node](e.world, a) != nil && ecs.Get[ui.Node](e.world, a).ID == 0:
		e.world.Insert(a, []any{ui.Text{Value: "x"}, ui.Clickable{}, ui.Checkbox{}, ui.Hidden{}}[e.random.IntN(4)])
	case e.contains(a, b):
	case act < 9 || e.world.Parent(b).IsZero():
		e.world.AddChild(b, a)
	default:
		e.world.InsertBefore(b, a)
	}
}

// editAsClient applies an edit with no Read after it, so that it meets whatever the game has left waiting.
func (e *editor) editAsClient() {
	root := e.scene.Roots[0]
	pick := func() *tree.Node {
		ids := root.IDs()
		if at := e.random.IntN(len(ids) + 1); at < len(ids) {
			return root.Node(ids[at])
		}
		return root.Container
	}
	n, parent := pick(), pick()
	id := n.ID
	act := e.random.IntN(6)
	if act < 3 || id == 0 || parent.Within(n) {
		e.lastID++
		id = e.lastID
		e.send(brrp.Op{Code: brrp.CreateNode, ID: id, Type: "view", Data: `{"testID":"client"}`})
	}
	switch sibling := pick(); {
	case act == 5:
		e.send(brrp.Op{Code: brrp.DestroyNode, ID: id})
	case sibling.ID == 0 || sibling.Within(n):
		e.send(brrp.Op{Code: brrp.AppendChild, ID: id, Parent: parent.ID})
	default:
		e.send(brrp.Op{Code: brrp.InsertBefore, ID: id, Parent: sibling.Parent.ID, Before: sibling.ID})
	}
	e.App().RunPhase(ui.PhaseApply)
	if made := root.Node(id); made != nil {
		e.entities = append(e.entities, made.Entity)
	}
}

func TestTheHierarchyAgreesWithTheTreeAfterRandomEdits(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			e := &editor{screen: start(t, reactbridge.Options{}), random: rand.New(rand.NewPCG(seed, 0))}
			for range 60 {
				for range 1 + e.random.IntN(6) {
					[]func(){e.editAsGame, e.editAsGame, e.editAsClient}[e.random.IntN(3)]()
				}
				e.Ticks(1)
				e.notices = nil
				e.checkAgreement(e.scene.Roots[0].Container)
				for entity := range ecs.NewQuery1[ui.Node](e.world).All() {
					if n := e.scene.Entities.NodeOf(entity); n == nil || !n.Within(e.scene.Roots[0].Container) {
						t.Fatalf("%v has no node in the tree", entity)
					}
				}
			}
			e.App().Close()
			equal(t, "the entities and the nodes left", [2]int{e.world.Len(), e.scene.Len()}, [2]int{})
		})
	}
}
