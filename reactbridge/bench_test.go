package reactbridge_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

const (
	rows = 1000
	tick = time.Second / 60
)

func encode(b *testing.B, ops []brrp.Op) []byte {
	data, err := brrp.Encode(brrp.Frame{Root: reactbridge.MainRoot, Ops: ops})
	if err != nil {
		b.Fatal(err)
	}
	return data
}

// table mounts rows of a box and three texts. The nth row's box has the id 2+4n.
func table(b *testing.B) []byte {
	var ops []brrp.Op
	add := func(parent uint64, nodeType, props string) uint64 {
		id := uint64(len(ops)/2 + 1)
		ops = append(ops, brrp.Op{Code: brrp.CreateNode, ID: id, Type: nodeType, Data: props}, brrp.Op{Code: brrp.AppendChild, ID: id, Parent: parent})
		return id
	}
	top := add(0, "bevy-node", `{"style":{"flexGrow":1,"flexDirection":"column","overflowY":"scroll"}}`)
	for i := range rows {
		row := add(top, "bevy-node", `{"style":{"flexShrink":0,"gap":8,"padding":4,"backgroundColor":"#223"}}`)
		add(row, "bevy-text", fmt.Sprintf(`{"style":{"width":80},"content":"%d"}`, i))
		add(row, "bevy-text", fmt.Sprintf(`{"style":{"flexGrow":1},"content":"rusty lantern mk%x"}`, i))
		add(row, "bevy-text", fmt.Sprintf(`{"style":{"color":"gold"},"content":"%d gold"}`, 7*i))
	}
	return encode(b, ops)
}

func newBridge(b *testing.B) *reactbridge.Bridge {
	bridge := reactbridge.New(ecs.NewApp(), reactbridge.Options{OnDiagnostic: func(d ui.Diagnostic) { b.Error(d) }})
	b.Cleanup(bridge.App().Close)
	return bridge
}

func push(b *testing.B, bridge *reactbridge.Bridge, frame []byte) {
	if err := bridge.Push(frame); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkApply mounts the table, and splits the time three ways. Only the last two are the game goroutine's.
func BenchmarkApply(b *testing.B) {
	bridge, mount, unmount := newBridge(b), table(b), encode(b, []brrp.Op{{Code: brrp.ClearContainer}})
	spent := map[string]time.Duration{}
	timed := func(name string, work func()) {
		start := time.Now()
		work()
		spent[name] += time.Since(start)
	}
	b.ReportAllocs()
	for b.Loop() {
		timed("parse", func() { push(b, bridge, mount) })
		timed("apply", func() { bridge.App().BeginStep(tick, ui.PhaseStyle) })
		timed("show", bridge.App().FinishStep)
		b.StopTimer()
		push(b, bridge, unmount)
		bridge.Settle()
		b.StartTimer()
	}
	for name, total := range spent {
		b.ReportMetric(float64(total)/float64(b.N)/(4*rows), name+"-ns/node")
	}
}

// BenchmarkUpdate changes a text in every tenth row, from the bytes to the paint list.
func BenchmarkUpdate(b *testing.B) {
	var frames [16][]byte
	for i := range frames {
		var ops []brrp.Op
		for row := uint64(0); row < rows; row += 10 {
			ops = append(ops, brrp.Op{Code: brrp.UpdateNode, ID: 4 + 4*row, Data: fmt.Sprintf(`{"content":"cursed sword %d of %d"}`, row, i)})
		}
		frames[i] = encode(b, ops)
	}
	bridge := newBridge(b)
	push(b, bridge, table(b))
	bridge.Settle()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		push(b, bridge, frames[i%len(frames)])
		bridge.App().Step(tick)
	}
}

func BenchmarkIdleFrame(b *testing.B) {
	bridge := newBridge(b)
	push(b, bridge, table(b))
	bridge.Settle()
	b.ReportAllocs()
	for b.Loop() {
		bridge.App().Step(tick)
	}
}

// BenchmarkLiveBars changes the width of every bar in each frame. The time of one bar should not grow with their number.
func BenchmarkLiveBars(b *testing.B) {
	for _, bars := range []uint64{1000, 4000, 8000, 16000} {
		b.Run(fmt.Sprint(bars), func(b *testing.B) {
			bridge, frames := newBridge(b), uint64(0)
			reactbridge.LiveByID(bridge, "health", func(id uint64) (uint64, bool) { return 1 + (id+frames)%9, true })
			var ops []brrp.Op
			for id := uint64(1); id <= bars; id++ {
				props := fmt.Sprintf(`{"style":{"height":4,"flexShrink":0,"backgroundColor":"red","width":{"$live":{"name":"health","entity":%d}}}}`, id)
				ops = append(ops, brrp.Op{Code: brrp.CreateNode, ID: id, Type: "bevy-node", Data: props}, brrp.Op{Code: brrp.AppendChild, ID: id})
			}
			push(b, bridge, encode(b, ops))
			bridge.Settle()
			for b.Loop() {
				frames++
				bridge.App().Step(tick)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(frames*bars), "ns/bar")
		})
	}
}
