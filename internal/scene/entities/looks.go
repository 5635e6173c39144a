package entities

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

// The looks of spawned widgets, as the members of JSON objects. They follow the default theme in js/src/theme.
const (
	accent    = `"#f5b041"`
	well      = `"#0e121e"`
	focusRing = `"focusVisible":{"outline":"2px solid #8fd3ff","outlineOffset":2}`
	control   = `"alignItems":"center","cursor":"pointer","disabled":{"opacity":0.45,"cursor":"not-allowed"}`

	buttonLook = control + `,` + focusRing + `,"justifyContent":"center"`

	checkboxLook = control + `,` + focusRing + `,"gap":10,"padding":"3px 0","borderRadius":8`
	socketLook   = `"width":24,"height":24,"flexShrink":0,"alignItems":"center","justifyContent":"center","borderRadius":6,
		"backgroundColor":` + well + `,"border":"2px solid #46527a","hover":{"borderColor":` + accent + `},
		"checked":{"backgroundColor":` + accent + `,"borderColor":` + accent + `}`
	tickLook = `"width":7,"height":13,"marginTop":-3,"flexShrink":0,"borderWidth":"0 3px 3px 0","borderColor":"#241703",
		"rotate":45,"opacity":0,"checked":{"opacity":1}`

	sliderLook = control + `,"height":28,"minWidth":140,"flexShrink":0,"marginHorizontal":10`
	trackLook  = `"height":6,"flexGrow":1,"borderRadius":4,"backgroundColor":` + well + `,"boxShadow":"0 0 0 1px #46527a"`
	fillLook   = `"position":"absolute","insetInlineStart":0,"top":0,"bottom":0,"borderRadius":4,"backgroundColor":` + accent
	thumbLook  = focusRing + `,"position":"absolute","top":"50%","translate":"-50% -50%","width":20,"height":20,
		"borderRadius":"50%","backgroundColor":"#eef1f8","hover":{"scale":1.15},"pressed":{"backgroundColor":` + accent + `}`

	fieldLook = focusRing + `,"alignItems":"center","cursor":"text","disabled":{"opacity":0.45,"cursor":"not-allowed"},
		"minWidth":160,"padding":"9px 12px","borderRadius":8,"color":"#eef1f8","backgroundColor":` + well + `,
		"border":"1px solid #46527a","caretColor":` + accent + `,"placeholderColor":"#9aa4bd",
		"focused":{"borderColor":` + accent + `},"hover":{"borderColor":` + accent + `}`
)

// dress gives a new node its default look, and a widget its parts.
func (e *Entities) dress(n *tree.Node, class widgets.Class) {
	switch {
	case class == widgets.Field:
		e.setLook(n, fieldLook)
	case class == widgets.Checkbox:
		e.setLook(n, checkboxLook)
		socket := e.addPart(n, widgets.Box, socketLook)
		e.addPart(socket, widgets.Box, tickLook)
	case class == widgets.Slider:
		e.setLook(n, sliderLook)
		track := e.addPart(n, widgets.Box, trackLook)
		e.addPart(track, widgets.SliderFill, fillLook)
		e.addPart(n, widgets.SliderThumb, thumbLook)
	case n.IsControl():
		e.setLook(n, buttonLook)
	}
}

// setLook sets the sheet directly, since a widget takes any Set as the word on its value too.
func (e *Entities) setLook(n *tree.Node, look string) {
	n.Sheet = e.sheets.parse("{" + look + "}").sheet
}

// addPart returns nil past a limit, and for a nil parent.
func (e *Entities) addPart(parent *tree.Node, class widgets.Class, look string) *tree.Node {
	if parent == nil {
		return nil
	}
	part := e.newNode(parent.Entity, shape{class: class, name: "part", internal: true}, parent, nil)
	if part != nil {
		e.setLook(part, look)
		part.Flags |= tree.Part
	}
	return part
}
