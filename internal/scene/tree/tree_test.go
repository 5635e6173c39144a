package tree

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

func newRoot(t *testing.T, limits ui.Limits) *Root {
	root, err := NewForest(new(ecs.Time), limits.WithDefaults(), ui.Scaling{}).AddRoot("main", RootOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// chain makes nodes with the ids 1 and up, each inside the one before.
func chain(t *testing.T, root *Root, kinds ...Kind) (nodes []*Node) {
	parent := root.Container
	for i, kind := range kinds {
		n, err := root.Create(uint64(i+1), &Type{Kind: kind})
		if err != nil || parent.Insert(n, nil) != nil {
			t.Fatal("the chain cannot be made", err)
		}
		nodes = append(nodes, n)
		parent = n
	}
	return nodes
}

func TestRandomEditsMatchAModelOfLists(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		root := newRoot(t, ui.Limits{})
		nodes := []*Node{root.Container}
		model := map[*Node][]*Node{}
		remove := func(n *Node) {
			for parent, children := range model {
				model[parent] = slices.DeleteFunc(children, func(c *Node) bool { return c == n })
			}
		}
		for id := range uint64(12) {
			n, _ := root.Create(id+1, &Type{})
			nodes = append(nodes, n)
		}
		for range 200 {
			parent, child, before := nodes[random.IntN(13)], nodes[1+random.IntN(12)], nodes[1+random.IntN(12)]
			cycle := parent.Within(child)
			switch {
			case random.IntN(5) == 0:
				child.Detach()
				remove(child)
			case errors.Is(parent.Insert(child, before), ErrCycle) != cycle:
				t.Fatalf("seed %d: whether a cycle is refused should be %v", seed, cycle)
			case !cycle && (before != child || !slices.Contains(model[parent], child)):
				remove(child)
				at := slices.Index(model[parent], before)
				if at < 0 {
					at = len(model[parent])
				}
				model[parent] = slices.Insert(model[parent], at, child)
			}
			for _, n := range nodes {
				if !slices.Equal(slices.Collect(n.Children()), model[n]) {
					t.Fatalf("seed %d: the children of %d differ from the model's", seed, n.ID)
				}
			}
		}
	}
}

func TestTheDepthLimitForgetsLevelsThatHaveGone(t *testing.T) {
	root := newRoot(t, ui.Limits{Depth: 3})
	nodes := chain(t, root, Box, Box, Box)
	holder, _ := root.Create(9, &Type{})
	if root.Container.Insert(holder, nil) != nil || holder.Insert(nodes[0], nil) == nil {
		t.Fatal("a fourth level was let in")
	}
	nodes[2].Discard()
	if err := holder.Insert(nodes[0], nil); err != nil {
		t.Fatal(err)
	}
}

func TestAnEditLeavesATrailToTheRootAndNowhereElse(t *testing.T) {
	root := newRoot(t, ui.Limits{})
	nodes := chain(t, root, Box, Box, Box)
	root.Container.Visit(func(n *Node) bool {
		n.Marks = 0
		return true
	})
	nodes[1].Set(Prop{Key: KeyFlag, Bits: uint64(Hidden), Set: true})
	got := []Mark{root.Container.Marks, nodes[0].Marks, nodes[1].Marks, nodes[2].Marks}
	if want := []Mark{StyleBelow, StyleBelow, StyleSelf, 0}; !slices.Equal(got, want) {
		t.Fatalf("the marks are %v, want %v", got, want)
	}
}

func TestOnlyEventsThatReachAHandlerAreQueued(t *testing.T) {
	root := newRoot(t, ui.Limits{})
	nodes := chain(t, root, Box, Portal, Box)
	nodes[0].Set(Prop{Key: KeyHandler, Bits: uint64(EventClick.Set() | EventFocus.Set() | EventHover.Set()), Set: true})
	queued := func(n *Node, kind EventKind) (count int) {
		n.Emit(Event{Kind: kind})
		root.Forest.TakeEvents(func(*Event) { count++ })
		return count
	}
	got := []int{queued(nodes[2], EventClick), queued(nodes[2], EventFocus), queued(nodes[0], EventMouseEnter), queued(nodes[0], EventPress)}
	root.Dialect.UnheardEvents = true
	got = append(got, queued(nodes[0], EventPress))
	if want := []int{1, 0, 1, 0, 1}; !slices.Equal(got, want) {
		t.Fatalf("the events queued are %v, want %v", got, want)
	}
}

func TestASweepVisitsEachNodeOnceWithThoseAddedMeanwhile(t *testing.T) {
	root := newRoot(t, ui.Limits{})
	nodes := chain(t, root, Box, Box, Box)
	list := &root.Forest.Work.Ticking
	list.Add(nodes[0])
	list.Add(nodes[0])
	var visited []*Node
	list.Sweep(func(n *Node) bool {
		visited = append(visited, n)
		if n.First != nil {
			list.Add(n.First)
		}
		return n == nodes[1]
	})
	if !slices.Equal(visited, nodes) || !slices.Equal(list.Nodes(), nodes[1:2]) || list.Has(nodes[0]) {
		t.Fatalf("it visited %d nodes and kept %d", len(visited), list.Len())
	}
}
