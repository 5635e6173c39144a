package reactbridge

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"strings"

	"github.com/koromo-ui/koromo/internal/cmdhost"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

// commandState is what a bridge keeps for command buffers.
type commandState struct {
	views   map[cmdbuf.Kind]cmdhost.GameView
	buffers uint64
}

// commandMount is a root that shows a command buffer's tree.
type commandMount struct {
	*cmdhost.Host
	input []tree.Event
}

// PushCommands queues a command buffer for a root and the next step, as if a script had sent it. Any goroutine may call
// it, and it never waits. It returns [ErrFull] or [ErrClosed], or refuses a buffer that is too large; a bad command is
// a diagnostic.
func (b *Bridge) PushCommands(root string, buffer []byte) error {
	buffers := commandBuffers{b}
	if err := buffers.checkSize(len(buffer)); err != nil {
		return err
	}
	copied := string(buffer)
	return b.channel.push(message{bytes: len(buffer), run: func(*Bridge) { buffers.apply(root, copied) }})
}

// Buffers counts the command buffers that have been applied.
func (b *Bridge) Buffers() uint64 { return b.commands.buffers }

// SetView shows a command buffer's WebView, MapView or VideoView nodes as pictures of the game's. view is called on the
// game's goroutine when a node's props or logical size change, and with an empty size when the node has gone. An
// *ebiten.Image is drawn as it is in each frame. Call SetView before such a node exists. It panics for another kind.
func (b *Bridge) SetView(kind cmdbuf.Kind, view func(node *cmdbuf.Node, size image.Point) image.Image) {
	if kind < cmdbuf.WebView || kind > cmdbuf.VideoView {
		panic(fmt.Sprintf("reactbridge: SetView takes WebView, MapView or VideoView, not %v", kind))
	}
	commandBuffers{b}.gameViews()[kind] = guardView(b.gate, kind, view)
}

// commandBuffers is the side of a bridge that takes command buffers.
type commandBuffers struct{ *Bridge }

func (b commandBuffers) gameViews() map[cmdbuf.Kind]cmdhost.GameView {
	if b.commands.views == nil {
		b.commands.views = map[cmdbuf.Kind]cmdhost.GameView{}
	}
	return b.commands.views
}

func (b commandBuffers) checkSize(size int) error {
	if limit := b.options.Limits.FrameBytes; size > limit {
		return fmt.Errorf("a command buffer of %d bytes is past the limit of %d (Limits.FrameBytes)", size, limit)
	}
	return nil
}

// receive takes what a script flushed in one turn: base64, with a space between flushes.
func (b commandBuffers) receive(root, flushes string) {
	var buffer []byte
	for flush := range strings.FieldsSeq(flushes) {
		err := b.checkSize(len(buffer) + base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(flush, "="))))
		if err == nil {
			buffer, err = base64.StdEncoding.AppendDecode(buffer, []byte(flush))
		}
		if err != nil {
			b.report(ui.Error, err.Error())
			return
		}
	}
	b.apply(root, string(buffer))
}

func (b commandBuffers) apply(rootID, buffer string) {
	root := b.rootFor(rootID)
	if root == nil {
		b.scene.Report(ui.Diagnostic{Root: rootID, Message: "a command buffer is for a root that does not exist"})
		return
	}
	m := b.mount(rootID)
	if m.commands == nil {
		m.commands = &commandMount{Host: cmdhost.New(b.scene, root, b.gameViews())}
	}
	b.commands.buffers++
	m.commands.Apply(buffer)
}

func (m *mount) closeCommands() {
	if m.commands != nil {
		m.commands.Close()
		m.commands = nil
	}
}

// sendEvents lets each tree of commands react to its input, and reports whether the script got any events.
func (b commandBuffers) sendEvents() (sent bool) {
	for _, m := range b.roots {
		c := m.commands
		if c == nil {
			continue
		}
		answered := (b.script == nil || !b.script.Busy()) && len(b.channel.messages) == 0
		events := c.Exchange(b.clock.Elapsed, c.input, answered)
		clear(c.input)
		if c.input = c.input[:0]; b.script == nil || m.stale {
			continue
		}
		for _, e := range events {
			payload, err := json.Marshal(e.Payload)
			if err == nil {
				err = b.script.Event(m.root.ID, uint64(e.ID), e.Name, payload, e.Coalesces)
			}
			if sent = true; err != nil {
				b.report(ui.Error, fmt.Sprintf("a %s event was lost: %v", e.Name, err))
			}
		}
	}
	return sent
}
