package cmdbuf_test

import (
	"fmt"

	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
)

func Example() {
	buffer, _ := cmdbuf.Append(nil,
		cmdbuf.Command{Op: cmdbuf.CreateNode, ID: 1, Kind: cmdbuf.Slider},
		cmdbuf.Command{Op: cmdbuf.SetPropNum, ID: 1, Name: "value", Number: 0.5})
	var tree cmdbuf.Tree
	applied, err := tree.Apply(string(buffer))
	value, _ := tree.Node(1).Prop("value").Number()
	fmt.Println(applied, err, tree.Node(1).Kind(), value)
	// Output: 2 <nil> Slider 0.5
}
