package cmdhost

import (
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
)

const (
	// pullLength is how far past its top a ScrollView is pulled to ask for a refresh.
	pullLength = 80
	// pullRest is the pause that ends a pull, and that one must follow, so that a scroll which runs into the top is none.
	pullRest = 300 * time.Millisecond
)

type scrollState struct {
	top, pulled float32
	// restsAt is when the last scroll or pull is over, and spent says that it can ask for nothing more.
	restsAt time.Duration
	spent   bool
}

// drawScrollView scrolls a box that lies over the node, so that the content gives the node no size.
func drawScrollView(v *view) piece {
	inside := func(key string) bool { return arranges(key) || strings.HasPrefix(key, "padding") }
	own, axis := []string{"flexDirection", "column"}, "overflowY"
	if v.flag("horizontal") {
		own[1], axis = "row", "overflowX"
	}
	if v.flag("scrollEnabled") {
		own = append(own, axis, "auto")
	}
	if !v.flag("showsScrollIndicator") {
		own = append(own, "scrollbarWidth", "none")
	}
	scroller := piece{
		look: covers + `,"overflow":"hidden","scrollbarColor":"#46527a transparent"`, own: v.appendLayout(own, inside),
		hears: tree.EventScroll.Set(), act: v.scrolled,
	}
	if v.wire.Listens("refresh") {
		scroller.flags, scroller.hears = tree.Overscrolls, scroller.hears|tree.EventWheel.Set()|tree.EventDrag.Set()
	}
	if v.holder = v.add(&v.part, scroller); v.flag("refreshing") {
		v.spinner(v.box(&v.part, `"position":"absolute","top":8,"alignSelf":"center","padding":6,"borderRadius":16,`+
			`"backgroundColor":`+raised+`,"color":`+accent))
	}
	return piece{
		look: plain + `,"overflow":"hidden","flexShrink":1,"minWidth":0,"minHeight":0`,
		own:  v.appendPaint(v.appendLayout(nil, func(key string) bool { return !inside(key) })),
	}
}

func (v *view) scrolled(e *tree.Event) {
	state, now := stateOf[scrollState](v), v.host.now
	if now >= state.restsAt {
		state.pulled, state.spent = 0, false
	}
	state.restsAt = now + pullRest
	switch e.Kind {
	case tree.EventScroll:
		state.top, state.spent = e.At.Y, true
		v.emit("scroll", fields{"x": e.At.X, "y": e.At.Y})
	case tree.EventWheel:
		state.pulled -= e.Delta.Y
	default:
		state.pulled += e.Pointer.Movement.Y
	}
	if state.pulled >= pullLength && state.top <= 0 && !state.spent && !v.flag("refreshing") {
		state.spent = true
		v.emit("refresh", fields{})
	}
}

func drawStackView(v *view) piece {
	stack := piece{look: plain + `,"overflow":"hidden","flexGrow":1,"flexBasis":0,"minHeight":0`}
	if v.wire.Listens("back") {
		stack.hears, stack.act = tree.EventBack.Set(), func(*tree.Event) { v.emit("back", fields{}) }
	}
	return stack
}

// childEntrance returns how a child of the view comes in, as JSON. Those that a stack opens with are just there.
func (v *view) childEntrance() string {
	if v.wire.Kind() != cmdbuf.StackView || !v.alive() {
		return ""
	}
	if !v.node.Shown() {
		return ""
	}
	const timing = `"},"duration":250,"easing":"ease-out"}`
	switch v.choice("transition", "none", "push", "pop") {
	case "push":
		return `{"style":{"translate":"100% 0` + timing
	case "pop":
		return `{"style":{"translate":"-100% 0` + timing
	}
	return ""
}

const (
	dimming = `"flexDirection":"column","backgroundColor":` + backdrop + `,"enter":{"style":{"opacity":0},"duration":120}`
	sheet   = floating + `,"width":"100%","maxWidth":560,"maxHeight":"90%","borderRadius":"14px 14px 0 0",` +
		`"enter":{"style":{"translate":"0 100%"},"duration":200,"easing":"ease-out"}`
)

// overlay is a layer that traps the focus, and asks to close on back or a click beside its content.
func overlay(look string, dismiss func()) piece {
	return piece{
		kind: widgets.Portal, look: look, flags: tree.FocusScope, hears: tree.EventBack.Set() | tree.EventClick.Set(),
		act: func(e *tree.Event) {
			if e.Kind == tree.EventBack || e.Node.Kind == tree.Portal {
				dismiss()
			}
		},
	}
}

func drawModal(v *view) piece {
	look := plain + `,"flexGrow":1,"width":"100%","backgroundColor":` + panel
	if v.choice("presentation", "fullScreen", "sheet") == "sheet" {
		look = plain + `,` + sheet
	}
	v.holder = v.add(&v.part, piece{look: look, own: v.appendPaint(v.appendLayout(nil, func(string) bool { return true }))})
	modal := overlay(dimming+`,"alignItems":"center","justifyContent":"flex-end"`, func() { v.change(value{}, "dismiss", fields{}) })
	modal.flags |= flagIf(v.value.number == 0, tree.Hidden)
	return modal
}

func drawAlert(v *view) piece {
	self := piece{look: plain + `,"position":"absolute","width":0,"height":0`}
	if v.value.number == 0 {
		return self
	}
	around, dialog, row := dimming+`,`+centred, floating+`,"width":320,"maxWidth":"90%","maxHeight":"90%"`, `"flexWrap":"wrap"`
	if v.flag("sheet") {
		around, dialog, row = around+`,"justifyContent":"flex-end"`, sheet, `"flexDirection":"column"`
	}
	// An alert needs an answer, so nothing else closes it.
	box := v.box(v.add(&v.part, overlay(around, func() {})), dialog+`,"padding":20,"gap":10,"overflowY":"auto","textAlign":"center"`)
	v.label(box, v.text("title"), `"fontSize":18,"fontWeight":700,"color":`+ink)
	v.label(box, v.text("message"), `"fontSize":14,"color":`+muted)
	buttons := v.box(box, row+`,"gap":8,"marginTop":8`)
	titles := v.list("buttons")
	if len(titles) == 0 {
		titles = []string{"OK"}
	}
	for i, title := range titles {
		button := v.button(buttons, pressable+`,"flexGrow":1,"padding":"11px 16px","backgroundColor":`+raised,
			flagIf(i == 0, tree.AutoFocus), func() { v.change(value{}, "select", fields{"index": i}) })
		v.label(button, title, `"fontSize":14,"fontWeight":700,"color":`+accent)
	}
	return self
}

func drawNavigationBar(v *view) piece {
	bar := v.box(&v.part, spreads+`,`+centred+`,"width":320,"height":44,"padding":"0 25%"`)
	v.label(bar, v.text("title"), oneLine+`,"fontSize":17,"fontWeight":700,"color":`+ink)
	if v.flag("showsBack") {
		back := v.button(bar, pressable+`,"position":"absolute","left":4,"top":4,"bottom":4,"maxWidth":"30%","paddingRight":8`,
			0, func() { v.emit("back", fields{}) })
		v.icon(back, "back", 20, normalWeight)
		v.label(back, v.text("backTitle"), oneLine)
	}
	return piece{look: tinted + `,"backgroundColor":` + panel}
}
