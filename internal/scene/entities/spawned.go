package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// shape is all that tells the types of two spawned nodes apart.
type shape struct {
	class widgets.Class
	name  string
	// clickable makes a button of a node whose class is not one, and internal keeps a widget's part out of dumps.
	clickable, internal bool
}

// shapeOf returns the node that an entity's components ask for, under a parent.
func (e *Entities) shapeOf(entity ecs.Entity, parent *tree.Node) shape {
	clickable := has[ui.Clickable](e, entity)
	inLine := parent.Kind == tree.Text || parent.Kind == tree.Span
	switch isImage, isText := has[ui.Image](e, entity), has[ui.Text](e, entity); {
	case has[ui.TextInput](e, entity):
		return shape{class: widgets.Field, name: "koromo-text-input"}
	case has[ui.Slider](e, entity):
		return shape{class: widgets.Slider, name: "koromo-slider"}
	case has[ui.Checkbox](e, entity):
		return shape{class: widgets.Checkbox, name: "bevy-checkbox"}
	case isImage && inLine:
		return shape{class: widgets.InlineImage, name: "koromo-inline-image", clickable: clickable}
	case isImage:
		return shape{class: widgets.Image, name: "bevy-image", clickable: clickable}
	case isText && inLine:
		return shape{class: widgets.Span, name: "koromo-span", clickable: clickable}
	case clickable:
		return shape{class: widgets.Button, name: "bevy-button"}
	case isText:
		return shape{class: widgets.Text, name: "bevy-text"}
	}
	return shape{class: widgets.Box, name: "bevy-node"}
}

func (e *Entities) typeOf(s shape) *tree.Type {
	if e.types[s] == nil {
		typ := e.widgets.NewType(s.class, s.name)
		typ.Spawned = true
		typ.Internal = s.internal
		if s.clickable {
			typ.Role = ui.RoleButton
		}
		e.types[s] = typ
	}
	return e.types[s]
}

// insert puts a spawned entity's node in a parent. It makes one anew if there is none, or if the old one does not fit there.
func (e *Entities) insert(entity ecs.Entity, parent, before *tree.Node) {
	s := e.shapeOf(entity, parent)
	n := e.NodeOf(entity)
	if n != nil && (n.Type != e.typeOf(s) || n.Root != parent.Root) {
		e.unbuild(n)
		n = nil
	}
	switch {
	case parent.Kind == tree.BareText || tree.HasTextSource(parent):
		e.forest.Report(fault(parent, "", "a bare text or a field takes no children, so one is not shown"))
	case n == nil:
		e.build(entity, s, parent, before)
	default:
		e.attach(n, parent, before)
	}
}

func (e *Entities) build(entity ecs.Entity, s shape, parent, before *tree.Node) {
	n := e.newNode(entity, s, parent, before)
	if n == nil {
		return
	}
	e.index(n)
	write(e, n, infoOf(n))
	write(e, n, ui.Box{})
	if n.IsControl() || has[ui.Interaction](e, entity) {
		write(e, n, interactionOf(n))
	}
	e.dress(n, s.class)
	for _, component := range e.inputs {
		component.start(n)
	}
	e.arrange(n)
}

// newNode makes a node in a parent. Past a limit, it reports that and returns nil.
func (e *Entities) newNode(entity ecs.Entity, s shape, parent, before *tree.Node) *tree.Node {
	n, err := tree.Spawn(parent.Root, e.typeOf(s), entity)
	if err != nil {
		e.forest.Report(ui.Diagnostic{Severity: ui.Error, Root: parent.Root.ID, Entity: entity, Message: err.Error()})
		return nil
	}
	if !e.attach(n, parent, before) {
		return nil
	}
	return n
}

func (e *Entities) attach(n, parent, before *tree.Node) (attached bool) {
	err := parent.Insert(n, before)
	if err != nil {
		n.Report(ui.Error, "", err.Error())
		e.unbuild(n)
	}
	return err == nil
}

// unbuild frees a spawned subtree's nodes, and leaves its entities.
func (e *Entities) unbuild(n *tree.Node) {
	e.rebuilding = true
	n.Discard()
	e.rebuilding = false
}

// reshape replaces a spawned node whose components now ask for another sort, and reports whether it did.
func (e *Entities) reshape(n *tree.Node) (replaced bool) {
	if !n.Type.Spawned || n.Type == e.typeOf(e.shapeOf(n.Entity, n.Parent)) {
		return false
	}
	e.insert(n.Entity, n.Parent, n.Next)
	return true
}

// setCaption shows a text in a spawned node that is not one, after any other parts and ahead of its children.
func (e *Entities) setCaption(n *tree.Node, text string) {
	c := n.First
	for c != nil && c.Entity == n.Entity && c.Kind != tree.BareText {
		c = c.Next
	}
	if c == nil || c.Entity != n.Entity {
		if text == "" {
			return
		}
		c = e.newNode(n.Entity, shape{class: widgets.BareText, name: "#text"}, n, c)
	}
	if c != nil {
		tree.SetContent(c, text)
	}
}
