package entities

import (
	"math"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// The player, the client and the game all change the values in this file, and the last change wins.

// published is what a node last gave its components. A widget often tells its observer of a value that has not changed,
// and that must not wipe out a write of the game's which has yet to be read.
type published struct {
	text     ui.Text
	checkbox ui.Checkbox
	slider   ui.Slider
	scroll   ui.Scroll
}

func (e *Entities) publishedOf(n *tree.Node) *published {
	if e.published[n] == nil {
		n.WriteExtras() // Freed looks here only for a node with extras.
		e.published[n] = new(published)
	}
	return e.published[n]
}

// publish writes a component if the node's value is new, or if the entity lacks it.
func publish[T comparable](e *Entities, n *tree.Node, last *T, value T) {
	if value != *last || !has[T](e, n.Entity) {
		*last = value
		write(e, n, value)
	}
}

func checkboxOf(n *tree.Node) (checkbox ui.Checkbox, is bool) {
	if widget, valued := tree.As[tree.Valued](n); valued {
		checkbox.Checked, is = widget.Value().(bool)
	}
	return checkbox, is
}

func sliderOf(n *tree.Node) (slider ui.Slider, is bool) {
	if widget, ranged := tree.As[widgets.Ranged](n); ranged {
		return widget.Range(), true
	}
	return slider, false
}

func scrollOf(n *tree.Node) ui.Scroll { return ui.Scroll(n.ScrollOffset()) }

// publishValue leaves a spawned node that has lost its component, since that node is about to be replaced.
func (e *Entities) publishValue(n *tree.Node) {
	switch n.Type.Role {
	case ui.RoleCheckbox:
		if checkbox, is := checkboxOf(n); is && (!n.Type.Spawned || has[ui.Checkbox](e, n.Entity)) {
			publish(e, n, &e.publishedOf(n).checkbox, checkbox)
		}
	case ui.RoleSlider:
		if slider, is := sliderOf(n); is && (!n.Type.Spawned || has[ui.Slider](e, n.Entity)) {
			publish(e, n, &e.publishedOf(n).slider, slider)
		}
	}
}

func (e *Entities) publishScroll(n *tree.Node) { publish(e, n, &e.publishedOf(n).scroll, scrollOf(n)) }

func assign(n *tree.Node, value any) {
	if widget, ok := tree.As[widgets.Assignable](n); ok {
		widget.Assign(value)
	}
}

func (e *Entities) applyCheckbox(n *tree.Node) {
	wanted, found := valueOf[ui.Checkbox](e, n)
	shown, is := checkboxOf(n)
	switch {
	case !is && found:
		e.reportMisfit(n, "ui.Checkbox", "a checkbox")
	case found && wanted != shown:
		assign(n, wanted.Checked)
	case is:
		write(e, n, shown)
	}
}

func (e *Entities) applySlider(n *tree.Node) {
	wanted, found := valueOf[ui.Slider](e, n)
	shown, is := sliderOf(n)
	if !is {
		if found {
			e.reportMisfit(n, "ui.Slider", "a slider")
		}
		return
	}
	switch sum := wanted.Value + wanted.Min + wanted.Max + wanted.Step; {
	case !found || wanted == shown:
	case math.IsNaN(sum) || math.IsInf(sum, 0) || wanted.Max < wanted.Min || wanted.Step < 0:
		e.forest.Report(fault(n, "ui.Slider", "expected finite numbers, with Min at most Max and a Step of 0 or more, so a change was put back"))
	default:
		if wanted.Min == 0 && wanted.Max == 0 {
			wanted.Max = 1
		}
		assign(n, wanted)
	}
	shown, _ = sliderOf(n)
	e.publishedOf(n).slider = shown
	write(e, n, shown)
}

func (e *Entities) applyField(n *tree.Node) {
	field, found := valueOf[ui.TextInput](e, n)
	if !n.Type.Spawned {
		if found {
			e.reportMisfit(n, "ui.TextInput", "one that the game has spawned")
		}
		return
	}
	flag := func(flag tree.Flag, on bool) tree.Prop {
		return tree.Prop{Key: tree.KeyFlag, Bits: uint64(flag), Set: on}
	}
	if found {
		n.Set(
			tree.Prop{Key: tree.KeyPlaceholder, Set: true, Text: field.Placeholder},
			tree.Prop{Key: tree.KeyInputMode, Set: true, Text: string(field.InputMode)},
			tree.Prop{Key: tree.KeyMaxLength, Set: true, Number: float64(field.MaxLength)},
			flag(tree.Multiline, field.Multiline), flag(tree.Password, field.Password), flag(tree.ReadOnly, field.ReadOnly),
		)
	}
}

// applyFieldText ends by writing what the field has made of the text, as a single line does of a newline.
func (e *Entities) applyFieldText(n *tree.Node) {
	wanted, found := valueOf[ui.Text](e, n)
	if shown, _ := tree.TextOf(n); found && wanted.Value != shown {
		assign(n, wanted.Value)
	}
	shown, _ := tree.TextOf(n)
	write(e, n, ui.Text{Value: shown})
}

// applyScroll puts the present offset back, and leaves it to layout to say how far the content could go.
func (e *Entities) applyScroll(n *tree.Node) {
	wanted, found := valueOf[ui.Scroll](e, n)
	if found && wanted != scrollOf(n) {
		e.widgets.Flow.Scrolls.Add(scroll.Request{Node: n, To: geom.Vec(wanted)})
	}
	if found || scrolls(n) {
		write(e, n, scrollOf(n))
	}
}

// focus is the resource ui.InputFocus, and the entity that the UI last wrote to it.
type focus struct {
	resource  ui.InputFocus
	published ecs.Entity
}

func (e *Entities) publishFocus() {
	var focused ecs.Entity
	if n := e.widgets.Router.Seat.Focused(); n != nil {
		focused = n.Entity
	}
	if focused != e.focus.published {
		e.focus = focus{resource: ui.InputFocus{Entity: focused}, published: focused}
	}
}

func (e *Entities) readFocus() {
	// The game may have replaced the resource, where it could have written to it.
	if resource := ecs.Resource[ui.InputFocus](e.world); resource != &e.focus.resource {
		if resource != nil {
			e.focus.resource = *resource
		}
		ecs.SetResource(e.world, &e.focus.resource)
	}
	wanted := e.focus.resource.Entity
	e.focus.resource.Entity = e.focus.published
	switch n := e.NodeOf(wanted); {
	case wanted == e.focus.published:
	case wanted.IsZero():
		e.widgets.Router.Seat.Blur()
	case n != nil && !tree.IsStaged(n):
		e.widgets.Router.SeatOf(n).Focus(n)
	}
	e.publishFocus()
}
