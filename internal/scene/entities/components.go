package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

func (e *Entities) watchComponents() {
	e.styles = watch(e, watcher[ui.Style]{apply: e.applyStyle, shapes: true})
	e.infos = watchOutput(e, infoOf, "move a node with World.AddChild")
	e.boxes = watchOutput(e, boxOf, "move or size a node with ui.Style")
	e.texts = watch(e, watcher[ui.Text]{apply: e.applyText, agrees: hasContent, shapes: true})
	e.inputs = []input{
		e.infos,
		e.boxes,
		watchOutput(e, interactionOf, "use ui.InputFocus or ui.Checkbox"),
		// The test id comes first, so that any fault names it.
		watch(e, watcher[ui.TestID]{apply: e.applyTestID, agrees: hasTestID}),
		e.styles,
		watch(e, watcher[ui.Hidden]{apply: func(n *tree.Node) { overlayFlag[ui.Hidden](e, n, tree.Hidden) }}),
		watch(e, watcher[ui.Disabled]{apply: func(n *tree.Node) { overlayFlag[ui.Disabled](e, n, tree.Disabled) }}),
		watch(e, watcher[ui.Clickable]{apply: e.applyClickable, shapes: true}),
		watch(e, watcher[ui.Image]{apply: e.applyImage, shapes: true}),
		watch(e, watcher[ui.TextInput]{apply: e.applyField, shapes: true}),
		e.texts,
		watch(e, watcher[ui.Checkbox]{apply: e.applyCheckbox, shapes: true}),
		watch(e, watcher[ui.Slider]{apply: e.applySlider, shapes: true}),
		watch(e, watcher[ui.Label]{apply: e.applyLabel}),
		watch(e, watcher[ui.Role]{apply: e.applyRole}),
		watch(e, watcher[ui.Scroll]{apply: e.applyScroll}),
	}
	var terms []ecs.Term
	for _, component := range e.inputs {
		terms = append(terms, component.term())
	}
	e.anyWritten = ecs.AnyChanged(e.world, terms...)
}

func (e *Entities) overlayOf(n *tree.Node) *tree.Overlay { return tree.WriteOverlay(n, &e.merger) }

func overlayFlag[T any](e *Entities, n *tree.Node, flag tree.Flag) {
	e.overlayOf(n).SetFlag(flag, has[T](e, n.Entity))
}

func hasTestID(n *tree.Node, id *ui.TestID) bool { return n.TestID() == string(*id) }

func (e *Entities) applyTestID(n *tree.Node) {
	id, _ := valueOf[ui.TestID](e, n)
	n.WriteExtras().TestID = string(id)
}

// applyClickable has nothing to do for a spawned node, whose type follows the component.
func (e *Entities) applyClickable(n *tree.Node) {
	if !n.Type.Spawned {
		overlayFlag[ui.Clickable](e, n, tree.Focusable)
	}
}

func (e *Entities) applyImage(n *tree.Node) {
	image, found := valueOf[ui.Image](e, n)
	if n.IsImage() {
		e.overlayOf(n).SetSource(image.Source)
	} else if found {
		e.reportMisfit(n, "ui.Image", "an image")
	}
}

func hasContent(n *tree.Node, text *ui.Text) bool { return n.IsText() && n.Content == text.Value }

func (e *Entities) applyText(n *tree.Node) {
	text, found := valueOf[ui.Text](e, n)
	switch {
	case tree.HasTextSource(n):
		e.applyFieldText(n)
	case n.IsText() && found:
		tree.SetContent(n, text.Value)
	case n.IsText():
		write(e, n, ui.Text{Value: n.Content})
	case n.Type.Spawned && n.Type.Role == ui.RoleSlider:
		e.applyLabel(n)
	case n.Type.Spawned:
		e.setCaption(n, text.Value)
	case found:
		e.forest.Notice(fault(n, "ui.Text", "the node is not a text or a field, so this is not shown: write to its child's"))
	}
}

func (e *Entities) reportMisfit(n *tree.Node, component, what string) {
	e.forest.Report(fault(n, component, "the node is not "+what+", so this is ignored"))
}
