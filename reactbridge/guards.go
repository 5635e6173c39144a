package reactbridge

import (
	"fmt"
	"image"
	"io"

	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

// The wrappers in this file are for the game's callbacks that run in the middle of a pass. One that panics gives
// zero values.

func guardCamera(gate *callback.Gate, camera ui.Camera) ui.Camera {
	return ui.Camera{
		Locate:  guardLookup(gate, "Camera.Locate", camera.Locate),
		Project: guardLookup(gate, "Camera.Project", camera.Project),
	}
}

// guardLookup returns nil for a nil function.
func guardLookup[K, V any](gate *callback.Gate, name string, lookup func(K) (V, bool)) func(K) (V, bool) {
	if lookup == nil {
		return nil
	}
	return func(key K) (value V, found bool) {
		_ = gate.CallMidPass(name, func() { value, found = lookup(key) })
		return value, found
	}
}

// guardNotices returns nil for a nil function.
func guardNotices(gate *callback.Gate, hook func(ui.Diagnostic)) func(ui.Diagnostic) {
	if hook == nil {
		return nil
	}
	return func(notice ui.Diagnostic) { _ = gate.CallMidPass("Options.OnNotice", func() { hook(notice) }) }
}

type gameView = func(*cmdbuf.Node, image.Point) image.Image

// guardView returns nil for a nil function.
func guardView(gate *callback.Gate, kind cmdbuf.Kind, view gameView) gameView {
	if view == nil {
		return nil
	}
	name := fmt.Sprintf("the view of a %v", kind)
	return func(node *cmdbuf.Node, size image.Point) (picture image.Image) {
		_ = gate.CallMidPass(name, func() { picture = view(node, size) })
		return picture
	}
}

type guardedRecord struct {
	gate   *callback.Gate
	writer io.Writer
}

func (r guardedRecord) Write(frame []byte) (written int, err error) {
	written = len(frame) // A panic has its own report, and is not also a failed write.
	_ = r.gate.CallMidPass("Options.Record", func() { written, err = r.writer.Write(frame) })
	return written, err
}
