package reactbridge

import (
	"bytes"
	"fmt"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// frameMessage does all the work on a frame that needs no tree, on the sender's goroutine.
func (b *Bridge) frameMessage(from *scriptHost, frame brrp.Frame, data []byte) message {
	batch := b.parser.parse(frame)
	var recording []byte
	if b.options.Record != nil {
		recording = bytes.Clone(data)
	}
	var plan *plan
	// What the game pushes is promised for its next step.
	if from != nil && b.options.CommitBudget > 0 {
		plan = newPlan(batch)
	}
	return message{from: from, bytes: len(data), run: func(b *Bridge) {
		switch root := b.rootFor(frame.Root); {
		case root != nil && plan != nil && !b.settling && plan.fits(root):
			b.stager.commit = &stagedCommit{batch: batch, plan: plan, recording: recording, root: root, staging: tree.BeginStaging(root)}
		case root != nil:
			b.record(recording)
			batch.apply(root)
		case b.script == nil || !b.script.removed[frame.Root]:
			b.scene.Report(ui.Diagnostic{Root: frame.Root, Message: "a frame names a root that does not exist"})
		}
	}}
}

// rootFor returns the root that a message is for, clearing it of an earlier script's nodes, or nil.
func (b *Bridge) rootFor(id string) *tree.Root {
	m := b.mount(id)
	if m == nil {
		return nil
	}
	if m.stale {
		var destroys []brrp.Op
		for _, id := range m.root.IDs() {
			destroys = append(destroys, brrp.Op{Code: brrp.DestroyNode, ID: id})
		}
		b.recordOps(m.root, destroys...)
		m.closeCommands()
		m.root.Reset()
		m.root.Dialect = foreignDialect()
		m.stale = false
	}
	return m.root
}

func (b *Bridge) record(frame []byte) {
	if frame == nil {
		return
	}
	if _, err := b.options.Record.Write(frame); err != nil {
		b.report(ui.Error, fmt.Sprint("a frame cannot be recorded: ", err))
	}
}

// foreignDialect is what bevy-react's client expects. A root has it until the command "quiet" says that the client is koromo's.
func foreignDialect() tree.Dialect {
	return tree.Dialect{UnheardEvents: true, WheelPerScroller: true, SeparateBareTexts: true, BoxesOverText: true, ArrowsFollowOrder: true}
}

// quietProps, in an update of node 0, stands for the command "quiet" in a recording.
const quietProps = `{"quiet":true}`

// recordOps records what the host has done by itself, so that a replay does it too.
func (b *Bridge) recordOps(root *tree.Root, ops ...brrp.Op) {
	if b.options.Record != nil {
		data, _ := brrp.Encode(brrp.Frame{Root: root.ID, Ops: ops}) // the ids and the root are valid
		b.record(data)
	}
}

func (batch *batch) apply(root *tree.Root) {
	for i := range batch.ops {
		batch.applyOne(root, &batch.ops[i])
	}
}

func (batch *batch) applyOne(root *tree.Root, op *parsedOp) {
	fault := op.refusal
	if fault == nil {
		fault = batch.applyOp(root, op)
	}
	if fault != nil {
		root.Report(fault.at(op))
	}
}

// fault is what is wrong with an op or one of its props.
type fault struct {
	severity          ui.Severity
	property, message string
	// notice marks a fault that an earlier release let pass in silence.
	notice bool
	// inDevelopment marks a fault that is reported only in development, and only of koromo's own client.
	inDevelopment bool
	// node is the node at fault, if that is not the op's own.
	node uint64
}

func (f *fault) at(op *parsedOp) ui.Diagnostic {
	d := ui.Diagnostic{Severity: f.severity, Node: op.ID, Message: op.Code.String() + ": " + f.message}
	if f.node != 0 {
		d.Node = f.node
	}
	return d
}

func missing(id uint64) *fault { return &fault{message: "no such node", node: id} }

func refused(err error) *fault {
	if err == nil {
		return nil
	}
	return &fault{severity: ui.Error, message: err.Error()}
}

func (batch *batch) applyOp(root *tree.Root, op *parsedOp) *fault {
	switch op.Code {
	case brrp.Commit:
		return nil
	case brrp.ClearContainer:
		root.Container.Clear()
		return nil
	case brrp.CreateNode, brrp.CreateText:
		n, err := root.Create(op.ID, op.typ)
		if err == nil {
			batch.setProps(n, op)
		}
		return refused(err)
	}
	n := root.Node(op.ID)
	switch {
	case n == nil && op.Code == brrp.DestroyNode:
	case op.ID == 0 && op.Data == quietProps:
		root.Dialect = tree.Dialect{}
	case n == nil:
		return missing(op.ID)
	case op.Code == brrp.DestroyNode:
		n.Destroy()
	case op.Code == brrp.RemoveChild:
		// Removing and then destroying is one act, in which the node may play its exit where it stands.
		if !op.thenDestroyed {
			n.Detach()
		}
	case n.Is(tree.Despawned) && (op.Code == brrp.UpdateNode || op.Code == brrp.UpdateText):
		// The game has despawned the node, and its client cannot know that.
	case op.Code == brrp.UpdateText && n.Kind != tree.BareText && n.Kind != tree.Text:
		return &fault{message: "the node is not a text"}
	case op.Code == brrp.UpdateNode && n.Kind == tree.BareText:
		return &fault{message: "a bare text takes no props"}
	case op.Code == brrp.UpdateNode || op.Code == brrp.UpdateText:
		batch.setProps(n, op)
	default:
		return insert(root, n, op)
	}
	return nil
}

// parentFor returns the node that an op inserts into, or nil.
func parentFor(root *tree.Root, op *parsedOp) *tree.Node {
	if op.Parent == 0 {
		return root.Container
	}
	return root.Node(op.Parent)
}

func insert(root *tree.Root, child *tree.Node, op *parsedOp) *fault {
	parent := parentFor(root, op)
	if parent == nil {
		return missing(op.Parent)
	}
	if parent.Kind == tree.BareText {
		return &fault{message: "a bare text takes no children", node: op.Parent}
	}
	var before *tree.Node
	if op.Code == brrp.InsertBefore {
		before = root.Node(op.Before)
	}
	return refused(parent.Insert(child, before))
}

func (batch *batch) setProps(n *tree.Node, op *parsedOp) {
	n.Set(batch.props[op.firstProp:op.endProp]...)
	for _, f := range batch.faults[op.firstFault:op.endFault] {
		switch {
		case f.inDevelopment && (!n.Forest().Development || n.Root.Dialect == foreignDialect()):
		case f.notice:
			n.Notice(f.property, f.message)
		default:
			n.Report(f.severity, f.property, f.message)
		}
	}
}
