package cmdbuf

import (
	"encoding/hex"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"
)

type vector struct {
	Name, Hex             string
	Canonical             bool
	Applied               int
	Commands, Error, Tree any
}

func (v vector) buffer() string {
	data, _ := hex.DecodeString(v.Hex)
	return string(data)
}

func readVectors(t testing.TB) (file struct {
	Kinds          []string
	Valid, Invalid []vector
},
) {
	data, err := os.ReadFile("../../testdata/command-buffer/vectors.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil || len(file.Valid) != 16 || len(file.Invalid) != 27 {
		t.Fatalf("read %d and %d vectors: %v", len(file.Valid), len(file.Invalid), err)
	}
	return file
}

func TestVectors(t *testing.T) {
	file := readVectors(t)
	for _, v := range slices.Concat(file.Valid, file.Invalid) {
		t.Run(v.Name, func(t *testing.T) {
			var tree Tree
			applied, err := tree.Apply(v.buffer())
			if applied != v.Applied {
				t.Errorf("applied %d commands, want %d", applied, v.Applied)
			}
			sameJSON(t, err, v.Error)
			sameJSON(t, dump(&tree), v.Tree)
			if v.Error != nil {
				return
			}
			commands, _ := decodeAll(v.buffer())
			sameJSON(t, commands, v.Commands)
			if encoded, err := Append(nil, commands...); err != nil || (string(encoded) == v.buffer()) != v.Canonical {
				t.Errorf("encoded as %x, %v", encoded, err)
			}
		})
	}
}

func TestKindsHaveTheFormatsCodes(t *testing.T) {
	var names []string
	for kind := View; kind.valid(); kind++ {
		names = append(names, kind.String())
	}
	if want := readVectors(t).Kinds; !slices.Equal(names, want) || len(layoutStyles) != 51 {
		t.Errorf("got %d styles and the kinds %v, want 51 and %v", len(layoutStyles), names, want)
	}
}

func decodeAll(buffer string) ([]Command, error) {
	commands := []Command{}
	for command, err := range Decode(buffer) {
		if err != nil {
			return commands, err
		}
		commands = append(commands, command)
	}
	return commands, nil
}

func sameJSON(t *testing.T, value, want any) {
	t.Helper()
	var got any
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v (%v)\nwant %v", got, err, want)
	}
}

// dump writes a tree as the vectors do.
func dump(tree *Tree) any {
	idOf := func(node *Node) any {
		if node == nil {
			return nil
		}
		return node.ID()
	}
	nodes := []any{}
	for _, id := range slices.Sorted(maps.Keys(tree.nodes)) {
		node := tree.Node(id)
		children := []any{}
		for child := range node.Children() {
			children = append(children, child.ID())
		}
		object := map[string]any{"id": id, "kind": node.Kind(), "parent": idOf(node.Parent()), "children": children}
		props := map[string]any{}
		for name, v := range node.props {
			props[name] = map[Opcode]any{SetPropStr: v.text, SetPropNum: v.number, SetPropBool: v.Bool()}[v.op]
		}
		for key, value := range map[string]any{
			"styles": node.styles, "props": props, "listeners": slices.Sorted(maps.Keys(node.listeners)),
		} {
			if reflect.ValueOf(value).Len() > 0 {
				object[key] = value
			}
		}
		if key := map[Kind]string{RawText: "text", Text: "shown_text"}[node.Kind()]; key != "" {
			object[key] = node.Text()
		}
		nodes = append(nodes, object)
	}
	return map[string]any{"root": idOf(tree.Root()), "nodes": nodes}
}
