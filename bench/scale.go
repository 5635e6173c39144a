package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

// tableFrames writes the frames that React would for the table, with no JavaScript.
type tableFrames struct{ serial int }

func (t *tableFrames) next(nodes int) ([]byte, error) {
	frame, id := brrp.Frame{Root: reactbridge.MainRoot}, uint64(0)
	add := func(parent uint64, nodeType, props string, args ...any) uint64 {
		id++
		frame.Ops = append(frame.Ops,
			brrp.Op{Code: brrp.CreateNode, ID: id, Type: nodeType, Data: fmt.Sprintf(props, args...)},
			brrp.Op{Code: brrp.AppendChild, ID: id, Parent: parent})
		return id
	}
	table := add(0, "bevy-node", `{"style":{"flexGrow":1,"flexDirection":"column","overflowY":"scroll","fontSize":14}}`)
	for range nodes / 4 {
		t.serial++
		row := add(table, "bevy-node", `{"style":{"flexShrink":0,"gap":8,"padding":4,"backgroundColor":"#223"}}`)
		add(row, "bevy-text", `{"style":{"width":80},"content":"%07d"}`, t.serial)
		add(row, "bevy-text", `{"style":{"flexGrow":1},"content":"rusty lantern mk%05x"}`, t.serial)
		add(row, "bevy-text", `{"style":{"color":"gold"},"content":"%07d gold"}`, t.serial*7)
	}
	return brrp.Encode(frame)
}

// mount takes a frame's bytes to the paint list of a new UI, and calls measure around that.
func (t *tableFrames) mount(nodes int, measure func(work func())) error {
	frame, err := t.next(nodes)
	if err != nil {
		return err
	}
	h := newHeadless(reactbridge.Options{})
	defer h.close()
	h.Bridge.Settle()
	measure(func() {
		err = h.Bridge.Push(frame)
		h.Bridge.Settle()
	})
	runtime.KeepAlive(frame)
	if err != nil {
		return err
	}
	return h.err
}

func againstTenth() (result, error) {
	var frames tableFrames
	mount := func(nodes int) side {
		return func() (spent time.Duration, err error) {
			err = frames.mount(nodes, func(work func()) {
				debug.FreeOSMemory() // or the small side would live in pages that the large one has paid for
				spent = processClock().time(work)
			})
			return spent, err
		}
	}
	return compare(15, mount(100_000), mount(10_000))
}

func heapFigures() ([]figure, error) {
	const nodes = 40_000
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	var grown float64
	err := new(tableFrames).mount(nodes, func(work func()) {
		before := live()
		work()
		grown = live() - before
	})
	return []figure{{"Go heap for a node of the table, its text included", grown / nodes, "bytes"}}, err
}
