package cmdhost_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/uitest"
)

// BenchmarkPropUpdate gives 1,000 detached nodes a number that none has had lately, from the push of the bytes to the
// scene, by each format in turn.
func BenchmarkPropUpdate(b *testing.B) {
	const nodes, rounds = 1000, 100
	for _, c := range []struct {
		prop           string
		kind           cmdbuf.Kind
		nodeType, json string
	}{
		{"value", cmdbuf.Slider, "koromo-slider", `{"value":%g}`},
		{"opacity", cmdbuf.View, "bevy-node", `{"style":{"opacity":%g}}`},
		{"borderRadius", cmdbuf.View, "bevy-node", `{"style":{"borderRadius":%g}}`},
		{"borderTopLeftRadius", cmdbuf.View, "bevy-node", `{"style":{"borderTopLeftRadius":%g}}`},
	} {
		var buffers, frames [rounds + 1][]byte
		for round := range buffers {
			frame := brrp.Frame{Root: reactbridge.MainRoot}
			for id := 1; id <= nodes; id++ {
				number := float64(round*nodes+id) / 1e6
				command := cmdbuf.Command{Op: cmdbuf.SetPropNum, ID: uint32(id), Kind: c.kind, Name: c.prop, Number: number}
				op := brrp.Op{Code: brrp.UpdateNode, ID: uint64(id), Type: c.nodeType, Data: fmt.Sprintf(c.json, number)}
				if round == 0 {
					command.Op, op.Code = cmdbuf.CreateNode, brrp.CreateNode
				}
				buffers[round], _ = cmdbuf.Append(buffers[round], command)
				frame.Ops = append(frame.Ops, op)
			}
			frames[round], _ = brrp.Encode(frame)
		}
		b.Run(c.prop, func(b *testing.B) {
			typed, json := uitest.New(b, reactbridge.Options{}), uitest.New(b, reactbridge.Options{})
			timed := func(screen *uitest.UI, push func() error) time.Duration {
				began := time.Now()
				if err := push(); err != nil {
					b.Fatal(err)
				}
				screen.Settle()
				return time.Since(began)
			}
			both := func(round int) (time.Duration, time.Duration) {
				return timed(typed, func() error { return typed.PushCommands(reactbridge.MainRoot, buffers[round]) }),
					timed(json, func() error { return json.Push(frames[round]) })
			}
			both(0)
			var byCommands, byBRRP time.Duration
			for i := 0; b.Loop(); i++ {
				first, second := both(1 + i%rounds)
				byCommands, byBRRP = byCommands+first, byBRRP+second
			}
			b.ReportMetric(float64(byCommands)/nodes/float64(b.N), "ns/update")
			b.ReportMetric(float64(byCommands)/float64(byBRRP), "x-BRRP")
		})
	}
}
