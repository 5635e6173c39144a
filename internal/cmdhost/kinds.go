package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
)

// behaviour says how a kind is shown.
type behaviour struct {
	is widgets.Class
	// draw adds the view's parts, and returns the look of its own node.
	draw     func(*view) piece
	children childPlace
	// valueProp holds what the player can change.
	valueProp string
	holds     valueSort
}

type childPlace uint8

const (
	unseen childPlace = iota
	inNode
	// inHolder is for a kind whose first part takes the children. It shares the styles out by itself.
	inHolder
)

type valueSort uint8

const (
	quantity valueSort = iota
	words
	truth
)

func behaviourOf(kind cmdbuf.Kind) behaviour {
	return [...]behaviour{
		cmdbuf.View:              {draw: drawView, children: inNode},
		cmdbuf.Text:              {draw: drawText, is: widgets.Text},
		cmdbuf.RawText:           {draw: drawRawText, is: widgets.BareText},
		cmdbuf.Image:             {draw: drawImage, is: widgets.Image},
		cmdbuf.ScrollView:        {draw: drawScrollView, children: inHolder},
		cmdbuf.TextInput:         {draw: drawTextInput, is: widgets.Field, valueProp: "value", holds: words},
		cmdbuf.StackView:         {draw: drawStackView, children: inNode},
		cmdbuf.TabBar:            {draw: drawTabBar, valueProp: "selectedIndex"},
		cmdbuf.Switch:            {draw: drawSwitch, is: widgets.Checkbox, valueProp: "on", holds: truth},
		cmdbuf.Slider:            {draw: drawSlider, valueProp: "value"},
		cmdbuf.ActivityIndicator: {draw: drawActivityIndicator},
		cmdbuf.ProgressBar:       {draw: drawProgressBar, valueProp: "progress"},
		cmdbuf.Button:            {draw: drawButton, is: widgets.Button},
		cmdbuf.Modal:             {draw: drawModal, is: widgets.Portal, children: inHolder, valueProp: "visible", holds: truth},
		cmdbuf.Alert:             {draw: drawAlert, valueProp: "visible", holds: truth},
		cmdbuf.Icon:              {draw: drawIcon},
		cmdbuf.SegmentedControl:  {draw: drawSegmentedControl, valueProp: "selectedIndex"},
		cmdbuf.Stepper:           {draw: drawStepper, valueProp: "value"},
		cmdbuf.SearchBar:         {draw: drawSearchBar, valueProp: "value", holds: words},
		cmdbuf.Picker:            {draw: drawPicker, valueProp: "selectedIndex"},
		cmdbuf.DatePicker:        {draw: drawDatePicker, valueProp: "value"},
		cmdbuf.NavigationBar:     {draw: drawNavigationBar},
		cmdbuf.TextEditor:        {draw: drawTextInput, is: widgets.Field, valueProp: "value", holds: words},
		cmdbuf.WebView:           {draw: drawGameView},
		cmdbuf.MapView:           {draw: drawGameView},
		cmdbuf.VideoView:         {draw: drawGameView},
	}[kind]
}

// The looks are the insides of JSON objects, in the colours of the React widgets' default theme. A control's `color`
// is its tint, which its parts take as currentColor.
const (
	accent   = `"#f5b041"`
	onAccent = `"#241703"`
	ink      = `"#eef1f8"`
	muted    = `"#9aa4bd"`
	panel    = `"#1a2032"`
	raised   = `"#2c3550"`
	well     = `"#0e121e"`
	edge     = `"#46527a"`
	backdrop = `"#05070db8"`

	focusRing = `"focusVisible":{"outline":"2px solid #8fd3ff","outlineOffset":-2}`
	// plain holds the format's defaults.
	plain = `"flexDirection":"column","flexShrink":0,"borderColor":"transparent",` + focusRing
	// tinted is a control: a row whose parts give it its natural size.
	tinted = plain + `,"flexDirection":"row","alignItems":"center","fontSize":14,"color":` + accent + `,"disabled":{"opacity":0.45}`

	centred   = `"alignItems":"center","justifyContent":"center"`
	spreads   = `"flexGrow":1,"minWidth":0`
	covers    = `"position":"absolute","inset":0`
	sunken    = `"borderRadius":8,"backgroundColor":` + well + `,"boxShadow":"inset 0 0 0 1px #46527a"`
	floating  = `"flexDirection":"column","borderRadius":10,"backgroundColor":` + panel + `,"boxShadow":"0 0 0 1px #46527a, 0 8px 24px #00000080"`
	pressable = centred + `,` + focusRing + `,"cursor":"pointer","borderRadius":8,` +
		`"hover":{"backgroundImage":"linear-gradient(#ffffff1a, #ffffff1a)"},"pressed":{"backgroundImage":"linear-gradient(#00000030, #00000030)"}`
	oneLine = `"numberOfLines":1,"minWidth":0`
)
