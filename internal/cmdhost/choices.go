package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"math"
	"strconv"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

func (v *view) chosen(index int) tree.Flag {
	return flagIf(v.value.number == float64(index), tree.Checked)
}

// chooser returns what a press on an item does. Choosing what is already chosen is no change.
func (v *view) chooser(event string, index int) func() {
	return func() {
		if v.chosen(index) == 0 {
			v.change(value{number: float64(index)}, event, fields{"index": index})
		}
	}
}

func drawTabBar(v *view) piece {
	row, icons := v.box(&v.part, spreads+`,"width":320,"height":49`), v.list("icons")
	for i, item := range v.list("items") {
		look, colour := pressable+`,"flex":1,"minWidth":0,"flexDirection":"column","gap":1,"borderRadius":0`, ""
		if v.chosen(i) == 0 {
			look, colour = look+`,"color":`+muted, v.text("unselectedColor")
		}
		tab := v.button(row, look, 0, v.chooser("select", i), "color", colour)
		if i < len(icons) && icons[i] != "" {
			v.icon(tab, icons[i], 22, normalWeight)
		}
		v.label(tab, item, oneLine+`,"fontSize":12`)
	}
	return piece{look: tinted + `,"backgroundColor":` + panel, own: v.tint()}
}

func drawSegmentedControl(v *view) piece {
	row := v.box(&v.part, spreads+`,`+sunken+`,"height":34,"padding":3,"gap":2`)
	for i, item := range v.list("items") {
		segment := v.button(row, pressable+`,`+spreads+`,"padding":"0 12px","borderRadius":6,"checked":{"backgroundColor":"currentColor"}`,
			v.chosen(i), v.chooser("change", i))
		v.add(segment, piece{kind: widgets.Text, content: item, flags: tree.Part, look: oneLine + `,"color":` + ink + `,"checked":{"color":` + onAccent + `}`})
	}
	return piece{look: tinted, own: v.tint()}
}

// menuState is that of a control that opens a menu.
type menuState struct {
	open bool
	// month is the first day of the month that a calendar shows.
	month time.Time
}

// dropDown adds a trigger, and returns its menu while that is open.
func (v *view) dropDown(caption, icon, menuLook string, flags tree.Flag) (*part, *menuState) {
	state := stateOf[menuState](v)
	state.open = state.open && v.flag("enabled")
	trigger := v.button(&v.part, pressable+`,`+spreads+`,`+sunken+`,"height":35,"padding":"0 10px 0 12px","gap":12,"justifyContent":"space-between"`, 0, func() {
		*state = menuState{open: !state.open}
		v.mark()
	})
	v.add(trigger, piece{kind: widgets.Text, content: caption, look: oneLine + `,"color":` + ink})
	if v.icon(trigger, icon, 16, 600); !state.open {
		return nil, state
	}
	menu := v.add(&v.part, piece{
		kind: widgets.Portal, look: floating + `,` + menuLook, flags: tree.FocusScope | flags,
		hears: tree.EventBack.Set() | tree.EventDismiss.Set(), act: func(*tree.Event) { v.closeMenu() },
	})
	menu.set(
		tree.Prop{Key: tree.KeyPlacement, Set: true, Value: geom.Down},
		tree.Prop{Key: tree.KeyAlign, Set: true}, tree.Prop{Key: tree.KeyOffset, Set: true, Number: 4},
	)
	return menu, state
}

func (v *view) closeMenu() {
	stateOf[menuState](v).open = false
	v.mark()
}

func drawPicker(v *view) piece {
	items, caption := v.list("items"), ""
	if at := v.value.number; at >= 0 && at < float64(len(items)) {
		caption = items[int(at)]
	}
	menu, _ := v.dropDown(caption, "expand", `"padding":4,"maxHeight":300,"overflowY":"auto"`, tree.AtLeastOwnerWidth)
	for i := 0; menu != nil && i < len(items); i++ {
		choose := v.chooser("change", i)
		option := v.button(menu, pressable+`,"flexShrink":0,"justifyContent":"flex-start","padding":8,"color":`+ink+`,"checked":{"color":`+accent+`}`,
			v.chosen(i)|flagIf(v.chosen(i) != 0, tree.AutoFocus), func() {
				choose()
				v.closeMenu()
			})
		v.label(option, items[i], oneLine)
	}
	return piece{look: tinted}
}

// date returns the picker's time in the player's zone, within the years that have four digits.
func (v *view) date() time.Time {
	if v.value.number == 0 && !v.wire.Prop("value").IsSet() {
		v.value.number = float64(time.Now().UnixMilli())
	}
	const first, last = -62_135_510_400_000, 253_402_214_400_000
	return time.UnixMilli(int64(math.Max(first, math.Min(v.value.number, last))))
}

func (v *view) setDate(year int, month time.Month, day, hour, minute int) {
	to := float64(time.Date(year, month, day, hour, minute, 0, 0, time.Local).UnixMilli())
	v.change(value{number: to}, "change", fields{"value": to})
}

func drawDatePicker(v *view) piece {
	mode := v.choice("mode", "date", "time", "dateAndTime")
	format := map[string]string{"date": time.DateOnly, "time": "15:04", "dateAndTime": "2006-01-02 15:04"}[mode]
	menu, state := v.dropDown(v.date().Format(format), "calendar", `"padding":8,"gap":6`, 0)
	if menu != nil && mode != "date" {
		v.clock(v.box(menu, centred+`,"order":1,"gap":8`))
	}
	if menu != nil && mode != "time" {
		v.calendar(menu, state, mode == "date")
	}
	return piece{look: tinted}
}

func (v *view) clock(row *part) {
	for _, unit := range []struct {
		format         string
		hours, minutes int
	}{{"15", 1, 0}, {"04", 0, 1}} {
		v.stepButtons(v.box(row, `"borderRadius":8,"backgroundColor":`+raised), func(direction int) {
			t := v.date()
			v.setDate(t.Year(), t.Month(), t.Day(), (t.Hour()+direction*unit.hours+24)%24, (t.Minute()+direction*unit.minutes+60)%60)
		}, v.date().Format(unit.format), false, false)
	}
}

func (v *view) calendar(menu *part, state *menuState, closes bool) {
	date := v.date()
	if state.month.IsZero() {
		state.month = time.Date(date.Year(), date.Month(), 1, 12, 0, 0, 0, time.UTC)
	}
	head := v.box(menu, `"justifyContent":"space-between"`)
	for _, unit := range []struct {
		format string
		months int
	}{{"Jan", 1}, {"2006", 12}} {
		v.stepButtons(v.box(head, ""), func(direction int) {
			state.month = state.month.AddDate(0, direction*unit.months, 0)
			v.mark()
		}, state.month.Format(unit.format), false, false)
	}
	grid := v.box(menu, `"display":"grid","gridTemplateColumns":"repeat(7, 36px)","gridAutoRows":30`)
	monday := state.month.AddDate(0, 0, -(int(state.month.Weekday())+6)%7)
	for i := range 7 {
		v.label(grid, monday.AddDate(0, 0, i).Format("Mon")[:2], `"placeSelf":"center","fontSize":12,"color":`+muted)
	}
	for i := range 6 * 7 {
		day, colour := monday.AddDate(0, 0, i), ""
		if day.Month() != state.month.Month() {
			colour = "#5d6786"
		}
		chosen := day.Year() == date.Year() && day.YearDay() == date.YearDay()
		cell := v.button(grid, pressable+`,"color":`+ink+`,"checked":{"color":`+onAccent+`,"backgroundColor":`+accent+`}`,
			flagIf(chosen, tree.Checked|tree.AutoFocus), func() {
				if v.setDate(day.Year(), day.Month(), day.Day(), date.Hour(), date.Minute()); closes {
					v.closeMenu()
				}
			}, "color", colour)
		v.label(cell, strconv.Itoa(day.Day()), "")
	}
}
