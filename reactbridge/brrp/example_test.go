package brrp_test

import (
	"fmt"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

func Example() {
	data, _ := brrp.Encode(brrp.Frame{Root: "main", Ops: []brrp.Op{{Code: brrp.CreateText, ID: 1, Data: "hello"}}})
	frame, err := brrp.Decode(data)
	fmt.Println(frame.Ops[0].Code, frame.Ops[0].Data, err)
	_, err = brrp.Decode(data[:len(data)-1])
	fmt.Println(err != nil)
	// Output:
	// CreateText hello <nil>
	// true
}
