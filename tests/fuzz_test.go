package tests

import (
	"encoding/json"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
)

// pushUnlessRefused applies ops and steps, and reports whether the frame could be sent.
func pushUnlessRefused(bridge *reactbridge.Bridge, ops ...brrp.Op) bool {
	data, err := brrp.Encode(brrp.Frame{Root: "main", Ops: ops})
	if err != nil || bridge.Push(data) != nil {
		return false
	}
	bridge.App().Step(time.Second / 60)
	return true
}

// withExtremes returns a text with each of its numbers in turn made extreme, which changes of single bytes seldom do.
func withExtremes(text string) (texts []string) {
	if testing.Short() {
		return nil
	}
	for _, at := range regexp.MustCompile(`-?\d[\d.e]*`).FindAllStringIndex(text, -1) {
		for _, extreme := range strings.Fields("0 -1 1e-30 0.001 9999999 -9999999 2147483647 1e38 1e999") {
			texts = append(texts, text[:at[0]]+extreme+text[at[1]:])
		}
	}
	return texts
}

// FuzzProps gives any props to any class of node, uses the node, and changes them. Every box must stay finite, and
// nothing may be left once the tree is cleared.
func FuzzProps(f *testing.F) {
	// The first ten are the classes of the seeds.
	types := append(strings.Fields("koromo-svg koromo-shape koromo-stepper koromo-portal view view view view koromo-slider bevy-text"), anyType...)
	for i, props := range []string{
		`{"attributes":{"viewBox":"0 0 9 9","preserveAspectRatio":"xMinYMax slice","width":"50%"},"style":{"stroke":"red","strokeDasharray":"1 2"}}`,
		`{"tag":"path","attributes":{"d":"M0 0A9 9 0 1 1 5 5z","id":"a","clip-path":"url(#b)","transform":"rotate(9 1 1)","pathLength":"1"},"onClick":true}`,
		`{"steps":{"previous":1,"next":"b","first":0,"last":9},"choice":"a","value":2,"onChange":true,"revision":1,"valueText":"two","autoFocus":true}`,
		`{"radial":true,"aimsByRightStick":true,"focusScope":true,"player":2,"placement":"left","align":"center","offset":8,"scrollsToFit":true}`,
		`{"listShape":{"first":-3,"count":900,"columns":2,"size":9.5,"gap":1,"measured":true,"stickToEnd":true,"aim":{"serial":1,"index":7,"smooth":true,"align":"end"}},"onListRange":true}`,
		`{"listSlot":3,"keepsSize":true,"sound":{"hovered":"a","closed":false},"role":"slider","label":"é","hotkeys":["pad:start","Control+KeyS"],"nav":{"up":"a"}}`,
		`{"anchor":{"x":9,"y":9,"edge":"clamp","margin":4,"offset":[1,2],"origin":[0,1]},"painter":"a","painterProps":{"b":1},"components":["c"]}`,
		`{"style":{"transition":"all 50ms","layoutTransition":"50ms","overflow":"auto","width":{"$live":0},"exit":{"duration":20,"style":{"opacity":0}}}}`,
		`{"min":-1,"max":1e3,"step":0.1,"value":7,"orientation":"vertical","inputMode":"tel","maxLength":3,"editing":true,"delay":1}`,
		`{"content":"some words here","selectable":true,"style":{"minFontSize":4,"width":30,"height":9},"live":{"source":{"name":"a"},"format":{"style":"time","pad":2}}}`,
	} {
		f.Add(uint8(i), props, `{"hidden":false}`)
		f.Add(uint8(i+6), `{"onClick":true}`, props)
		for _, extreme := range withExtremes(props) {
			f.Add(uint8(i), extreme, props)
		}
	}
	f.Fuzz(func(t *testing.T, class uint8, props, later string) {
		bridge := quietBridge()
		defer bridge.App().Close()
		typ, around := types[int(class)%len(types)], "view"
		if typ == "koromo-shape" {
			around = "koromo-svg"
		}
		driver := drive.New(bridge)
		for _, ops := range [][]brrp.Op{
			{
				create(1, around, `{"style":{"width":60,"height":60,"overflow":"auto"}}`), create(2, typ, props), create(3, typ, later),
				create(4, "bevy-button", props), attach(0, 1), attach(1, 2), attach(2, 3), attach(2, 4),
			},
			{update(2, later), update(3, props)},
		} {
			if !pushUnlessRefused(bridge, ops...) {
				return
			}
			driver.Click(geom.Vec{X: 4, Y: 4}, ui.MouseLeft)
			driver.Wheel(geom.Vec{Y: 30})
			for _, button := range []ui.PadButton{ui.PadRight, ui.PadDown, ui.PadConfirm} {
				driver.Pad(1, button)
			}
			// JSON refuses NaN and the infinities.
			_, err := json.Marshal([]any{driver.Dump(), sceneOf(bridge).Roots[0].List().Boxes})
			must(t, err)
		}
		pushUnlessRefused(bridge, brrp.Op{Code: brrp.ClearContainer}, brrp.Op{Code: brrp.DestroyNode, ID: 2}, brrp.Op{Code: brrp.DestroyNode, ID: 3},
			brrp.Op{Code: brrp.DestroyNode, ID: 4})
		// The longest exit has a delay and a duration of a day each.
		for range 3 {
			bridge.App().Step(49 * time.Hour)
		}
		equal(t, "the entities once cleared", bridge.App().World().Len(), 0)
	})
}

// FuzzEffectsInMotion draws a spring from one value of a key to another. What it comes to must be the picture of a
// node that is made with the second value.
func FuzzEffectsInMotion(f *testing.F) {
	if testing.Short() {
		f.Skip("slow: it draws each case")
	}
	var keys []string
	for i, c := range [][3]string{
		{"filter", "blur(2px) sepia(1)", "blur(9px) sepia(0) drop-shadow(3px 4px 5px red)"},
		{"backdropFilter", "none", "blur(6px) hue-rotate(90deg)"},
		{"clipPath", "polygon(evenodd, 0 0, 100% 9px, 5px 80%)", "polygon(evenodd, 9px 0, 50% 50%, 0 100%)"},
		{"clipPath", "inset(1px 2px round 9px)", "path('M0 0A9 9 0 1 1 30 30z')"},
		{"maskImage", "radial-gradient(circle at 9px 9px, red, transparent 80%)", "url(dot)"},
		{"backgroundImage", "repeating-conic-gradient(from 9deg, red 0 9%, blue 20%)", "repeating-linear-gradient(9deg in oklab, red, blue 3px)"},
		{"backgroundSize", "3px 9%", "contain"},
		{"backgroundPosition", "right 2px top 9%", "-900px 1e3px"},
		{"backgroundRepeat", "space round", "repeat-x"},
		{"transform", "perspective(50px) rotateY(80deg)", "translate3d(1px, 2px, 9px) rotateX(200deg) scale(3)"},
		{"border", "3px dashed red", "9px dotted blue"},
		{"mixBlendMode", "hue", "plus-lighter"},
	} {
		keys = append(keys, c[0])
		f.Add(uint8(i), c[1], c[2])
		for _, extreme := range slices.Concat(withExtremes(c[1]), withExtremes(c[2])) {
			f.Add(uint8(i), c[1], extreme)
			f.Add(uint8(i), extreme, c[2])
		}
	}
	bridge := quietBridge()
	f.Cleanup(bridge.App().Close)
	renderer := render.New(bridge.App())
	drive.New(bridge).Resize(64, 64, 1)
	f.Fuzz(func(t *testing.T, which uint8, from, to string) {
		xvfb.NeedGame(t)
		key := keys[int(which)%len(keys)]
		props := func(value string) string {
			quoted, err := json.Marshal(value)
			must(t, err)
			return fmt.Sprintf(`{"style":[{"margin":9,"width":40,"height":40,"backgroundColor":"lime","backgroundImage":"linear-gradient(red, transparent)",`+
				`"transition":"all spring(300 9)"},{%q:%s}]}`, key, quoted)
		}
		show := func(value string) *image.RGBA {
			pushUnlessRefused(bridge, brrp.Op{Code: brrp.ClearContainer}, create(1, "view", props(value)), create(2, "bevy-text", `{"content":"Ebi"}`), attach(1, 2), attach(0, 1))
			return renderer.Snapshot()
		}
		want := show(to)
		show(from)
		pushUnlessRefused(bridge, update(1, props(to)))
		for _, step := range []time.Duration{50 * time.Millisecond, 150 * time.Millisecond, time.Minute} {
			bridge.App().Step(step)
			renderer.Snapshot()
		}
		for i, got := range renderer.Snapshot().Pix {
			if apart := int(got) - int(want.Pix[i]); apart < -2 || apart > 2 {
				t.Fatalf("%s from %q to %q ends with %d at %d,%d, want %d", key, from, to, got, i/4%64, i/4/64, want.Pix[i])
			}
		}
	})
}
