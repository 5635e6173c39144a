package cmdbuf

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func encode(t testing.TB, commands ...Command) string {
	t.Helper()
	data, err := Append(nil, commands...)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func apply(t testing.TB, tree *Tree, commands ...Command) {
	t.Helper()
	if _, err := tree.Apply(encode(t, commands...)); err != nil {
		t.Fatal(err)
	}
}

func create(id uint32) Command            { return Command{Op: CreateNode, ID: id} }
func insert(parent, child uint32) Command { return Command{Op: InsertChild, Parent: parent, ID: child} }

func TestANumberPropAllocatesNothing(t *testing.T) {
	tree := Tree{Changed: func(Command, *Node) {}}
	set := Command{Op: SetPropNum, ID: 1, Name: "a name that no kind has", Number: 0.5}
	apply(t, &tree, create(1), set)
	set.Number = 0.75
	buffer := encode(t, set)
	allocations := testing.AllocsPerRun(100, func() { _, _ = tree.Apply(buffer) })
	if got, _ := tree.Node(1).Prop(set.Name).Number(); allocations != 0 || got != 0.75 {
		t.Errorf("got %v with %v allocations", got, allocations)
	}
}

func TestSiblingsFollowAPlainList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var tree Tree
	var want []uint32
	apply(t, &tree, create(0))
	for id := uint32(1); id < 12*runLength; id++ {
		index := random.IntN(len(want) + 3)
		apply(t, &tree, create(id), Command{Op: InsertChild, ID: id, Index: uint32(index)})
		want = slices.Insert(want, min(index, len(want)), id)
		if id%(4*runLength) == 0 { // empties whole runs
			for _, gone := range want[10 : 3*runLength] {
				apply(t, &tree, Command{Op: []Opcode{RemoveChild, DestroyNode}[gone%2], ID: gone})
			}
			want = slices.Delete(want, 10, 3*runLength)
		}
	}
	var listed, walked []uint32
	for child := range tree.Node(0).Children() {
		listed = append(listed, child.ID())
	}
	for child := tree.Node(want[0]); child != nil; child = child.Next() {
		walked = append(walked, child.ID())
	}
	if !slices.Equal(listed, want) || !slices.Equal(walked, want) {
		t.Errorf("listed %d and walked %d children, which differ from the %d wanted", len(listed), len(walked), len(want))
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	for want, last := range map[string]Command{
		"byte 50 in CREATE_NODE: TooManyNodes: node 5 is past the limit of 4 nodes":       create(5),
		"byte 50 in INSERT_CHILD: TooDeep: node 4 would lie past the limit of depth 2":    insert(3, 4),
		"byte 50 in SET_TEXT: StringTooLong: node 1 was given a string past the limit of": {Op: SetText, ID: 1, Text: "long"},
	} {
		tree := Tree{Limits: Limits{Nodes: 4, Depth: 2, StringBytes: 3}}
		applied, err := tree.Apply(encode(t, create(1), create(2), create(3), create(4), insert(1, 2), insert(2, 3), last))
		if applied != 6 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("applied %d: %v; want 6: %s", applied, err, want)
		}
	}
}

func TestDestroyingAnAncestorClearsTheRoot(t *testing.T) {
	var tree Tree
	apply(t, &tree, create(1), create(2), insert(1, 2), Command{Op: SetRoot, ID: 2}, Command{Op: DestroyNode, ID: 1}, create(2))
	if tree.Root() != nil {
		t.Error("the root outlived its node")
	}
}

func TestChangedHearsOnlyOfEffects(t *testing.T) {
	var heard []string
	tree := Tree{Changed: func(c Command, _ *Node) { heard = append(heard, c.Op.String()+c.Name) }}
	apply(t, &tree, create(1), create(2), Command{Op: RemoveChild, Parent: 1, ID: 2}, insert(1, 2),
		Command{Op: SetListener, ID: 2, Name: "press"}, Command{Op: SetStyle, ID: 2, Name: "font-size", Text: "9"},
		Command{Op: DestroyNode, ID: 2}, Command{Op: DestroyNode, ID: 2})
	const want = "CREATE_NODE CREATE_NODE INSERT_CHILD SET_PROP_STRfontSize REMOVE_CHILD DESTROY_NODE"
	if got := strings.Join(heard, " "); got != want {
		t.Errorf("heard %s", got)
	}
}

func TestPropsHaveDefaultsAndReadStrings(t *testing.T) {
	var tree Tree
	apply(t, &tree, Command{Op: CreateNode, ID: 1, Kind: Stepper},
		Command{Op: SetPropStr, ID: 1, Name: "value", Text: " 18px"}, Command{Op: SetPropStr, ID: 1, Name: "enabled", Text: "false"},
		Command{Op: SetPropNum, ID: 1, Name: "maximumValue", Number: 5}, Command{Op: SetPropNull, ID: 1, Name: "maximumValue"})
	node := tree.Node(1)
	value, _ := node.Prop("value").Number()
	if value != 18 || node.Prop("enabled").Bool() || node.Prop("maximumValue").String() != "100" || node.Prop("title").IsSet() {
		t.Errorf("got %v", dump(&tree))
	}
}

func TestAppendRefusesWhatWouldNotDecode(t *testing.T) {
	for want, bad := range map[Error]Command{
		{Type: UnknownOpcode, Offset: 6, Op: 13}:                      {Op: 13},
		{Type: UnknownKind, Offset: 6, Op: CreateNode, Kind: 26}:      {Op: CreateNode, Kind: 26},
		{Type: InvalidUTF8, Offset: 11, Op: SetText, operand: "text"}: {Op: SetText, Text: "\xff"},
	} {
		data, err := Append(nil, create(1), bad, create(2))
		if got, _ := errors.AsType[*Error](err); got == nil || *got != want || len(data) != 6 {
			t.Errorf("got %x, %v; want %v", data, err, &want)
		}
	}
}

func TestNumbersOutsideJSONAreSpelledOut(t *testing.T) {
	commands, _ := decodeAll(encode(t, Command{Op: SetPropNum, Number: math.Inf(-1)}))
	sameJSON(t, commands[0], map[string]any{"offset": 0.0, "op": "SET_PROP_NUM", "id": 0.0, "key": "", "value": "-Inf"})
}

func FuzzApply(f *testing.F) {
	file := readVectors(f)
	for _, v := range slices.Concat(file.Valid, file.Invalid) {
		f.Add(v.buffer())
	}
	f.Fuzz(func(t *testing.T, buffer string) {
		commands, decodeErr := decodeAll(buffer)
		encoded := encode(t, commands...)
		if again, err := decodeAll(encoded); err != nil || encode(t, again...) != encoded {
			t.Fatalf("what decoded does not survive encoding: %v", err)
		}
		if bad, _ := errors.AsType[*Error](decodeErr); bad == nil && len(encoded) != len(buffer) ||
			bad != nil && (bad.Offset < len(encoded) || bad.Offset > len(buffer)) {
			t.Fatalf("%d of %d bytes decoded: %v", len(encoded), len(buffer), decodeErr)
		}
		var tree Tree
		if applied, err := tree.Apply(buffer); applied > len(commands) || err == nil && applied < len(commands) {
			t.Fatalf("applied %d of %d: %v", applied, len(commands), err)
		}
		reached := 0
		for _, top := range tree.nodes {
			if top.Parent() != nil {
				continue
			}
			for node := range top.Subtree() {
				if reached++; tree.Node(node.ID()) != node {
					t.Fatalf("node %d is attached but dead", node.ID())
				}
			}
		}
		if root := tree.Root(); reached != len(tree.nodes) || root != nil && tree.Node(root.ID()) != root {
			t.Fatalf("the nodes are no forest, or the root is dead: %v", dump(&tree))
		}
	})
}
