package style

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// equivalents pairs a style with a plainer one that means the same, and that differs from the defaults.
var equivalents = [][2]string{
	{`{"width":"2em","fontSize":10}`, `{"width":20,"fontSize":"0.5rem"}`},
	{`{"width":"10vw","height":"10VH","top":"10vmin","left":"10vmax"}`, `{"width":80,"height":"60","top":"60px","left":80}`},
	{`{"width":"calc((100% - 2em) / 2 + 3 * 2px)"}`, `{"width":"calc(50% - 14px)"}`},
	{`{"width":"calc(1px - 5px)"}`, `{"width":0}`},
	{`{"maxWidth":1e20,"order":1}`, `{"maxWidth":"none","order":"1"}`},
	{`{"margin":"1 2 3"}`, `{"marginTop":1,"marginRight":2,"marginBottom":3,"marginLeft":2}`},
	{`{"paddingTop":1,"paddingVertical":2,"padding":3}`, `{"padding":"1 3 2 3"}`},
	{`{"paddingInline":"1 2","marginHorizontal":"auto"}`, `{"padding":"0 2 0 1","margin":"0 auto"}`},
	{`{"inset":"1 2"}`, `{"top":1,"bottom":1,"left":2,"right":2}`},
	{`{"gap":"1 2"}`, `{"rowGap":1,"columnGap":2}`},
	{`{"flex":2}`, `{"flexGrow":"2","flexBasis":"0%"}`},
	{`{"flex":"2 3 0"}`, `{"flexGrow":2,"flexShrink":3,"flexBasis":0}`},
	{`{"flex":"auto"}`, `{"flexGrow":1}`},
	{`{"flex":"none"}`, `{"flexShrink":0}`},
	{`{"flexFlow":"wrapReverse col"}`, `{"flexDirection":"COLUMN","flexWrap":"wrap-reverse"}`},
	{`{"placeContent":"safe end spaceBetween"}`, `{"alignContent":"safe end","justifyContent":"space-between"}`},
	{`{"placeItems":"center"}`, `{"alignItems":"center","justifyItems":"center"}`},
	{`{"aspectRatio":"3/2"}`, `{"aspectRatio":1.5}`},
	{`{"overflowY":"scroll"}`, `{"overflow":"auto scroll"}`},
	{`{"gridAutoFlow":"columndense"}`, `{"gridAutoFlow":"dense column"}`},
	{`{"gridTemplateRows":"1fr 10"}`, `{"gridTemplateRows":"minmax(auto, 1fr) minmax(10px, 10px)"}`},
	{`{"gridColumn":"2 / span 3","gridColumnStart":7}`, `{"gridColumnStart":"2","gridColumnEnd":"span 3"}`},
	{`{"gridArea":"1 / 2 / -1"}`, `{"gridRow":"1 / -1","gridColumn":2}`},
	{`{"border":"red 2px solid","borderTopWidth":5}`, `{"borderWidth":"5 2 2","borderColor":"#f00"}`},
	{`{"border":"1 2","borderWidth":9,"borderLeft":4}`, `{"borderWidth":"1 2 1 4"}`},
	{`{"border":"2px solid red","borderWidth":9,"borderBottom":"none"}`, `{"borderWidth":"9 9 0","borderColor":"red red currentColor"}`},
	{`{"borderWidth":2,"borderTopStyle":"none"}`, `{"borderWidth":"0 2 2","borderStyle":"none solid solid"}`},
	{`{"borderRadius":"1 2 / 50%"}`, `{"borderRadius":"1/50%","borderTopRightRadius":"2 50%","borderBottomLeftRadius":"2 50%"}`},
	{`{"outline":"thin solid gold"}`, `{"outlineWidth":1,"outlineColor":"GOLD"}`},
	{`{"background":"linear-gradient(red, blue), url('a b.png') red"}`, `{"backgroundColor":"red","backgroundImage":"linear-gradient(180deg,red,blue), url(\"a b.png\")"}`},
	{`{"backgroundGradient":"linear-gradient(red 1px 2px, blue)"}`, `{"backgroundImage":"linear-gradient(in oklab, red 1px, red 2px, blue)"}`},
	{`{"color":"rgb(1, 1, 1)"}`, `{"color":"#010101"}`},
	{`{"color":"RGBA(100% 0 0 / 20%)"}`, `{"color":"#F003"}`},
	{`{"color":"hsl(-0.5turn 100 0.5)"}`, `{"color":"cyan"}`},
	{`{"color":"rebeccapurple"}`, `{"color":"#663399ff"}`},
	{`{"opacity":"-5%"}`, `{"opacity":0}`},
	{`{"boxShadow":"1 2"}`, `{"boxShadow":"rgba(0, 0, 0, 0.5) 1px 2px 0 0"}`},
	{`{"textShadow":"1 2 3"}`, `{"textShadow":"1px 2px 3px rgb(0 0 0 / 75%)"}`},
	{`{"transform":"translateY(50%) scaleX(2) skewY(0.25turn)"}`, `{"transform":"translate(0, 50%) scale(200%, 1) skew(0, 90deg)"}`},
	{`{"transformOrigin":"top right"}`, `{"transformOrigin":"100% 0%"}`},
	{`{"tint":"red","tintColor":"blue"}`, `{"tintColor":"red"}`},
	{`{"imageSlice":"1 2","overflowClipMargin":"4px borderBox"}`, `{"imageSlice":"1px 2px 1px 2px","overflowClipMargin":"border-box 4"}`},
	{`{"lineBreak":"anyCharacter"}`, `{"wordBreak":"break-all"}`},
	{`{"lineBreak":"wordOrCharacter"}`, `{"wordBreak":"break-word"}`},
	{`{"lineHeight":"150%","fontWeight":"bolder"}`, `{"lineHeight":"30px","fontWeight":"700"}`},
	{`{"lineClamp":2}`, `{"numberOfLines":2,"textOverflow":"ellipsis"}`},
	{`{"textDecoration":"underline red line-through"}`, `{"textDecorationLine":"line-through underline","textDecorationColor":"red"}`},
	{`{"textStroke":"black 2"}`, `{"textOutline":"2px black"}`},
	{`[{"width":1,"top":1},[null,false,[{"width":2,"top":null}]]]`, `{"width":2}`},
	{`{"padding":4,"paddingTop":"initial","fontFamily":"inherit"}`, `{"padding":"0 4 4"}`},
}

func TestSpellingsAgree(t *testing.T) {
	r := newResolver()
	for _, pair := range equivalents {
		a, b := r.Resolve(mustParse(t, pair[0]), 0, nil), r.Resolve(mustParse(t, pair[1]), 0, nil)
		if d := differences(a, b); d != nil || a.Layout != b.Layout || a.Inherited != b.Inherited {
			t.Errorf("%s and %s differ in %v", pair[0], pair[1], d)
		}
		if differences(a, theTable.initial) == nil {
			t.Errorf("%s sets nothing", pair[0])
		}
	}
}

// faults pairs one key with part of its message.
var faults = [][2]string{
	{`"widht":1`, `widht: 1: unknown key; did you mean "width"?`},
	{`"background-color":"red"`, `did you mean "backgroundColor"?`},
	{`"float":"left"`, `float: "left": this CSS property is unsupported`},
	{`"wordSpacing":2`, `this CSS property is unsupported`},
	{`"list-style":"none"`, `this CSS property is unsupported`},
	{`"WebkitLineClamp":2`, `this CSS property is unsupported`},
	{`"transition":"word-spacing 1s"`, `"word-spacing": this CSS property is unsupported`},
	{`"touchAction":"none"`, `unsupported; the prop capturesPointer`},
	{`"user-select":"none"`, `unsupported; only a Text with the prop selectable`},
	{`"--gap":4`, `CSS variables are unsupported`},
	{`"hovr":{}`, `did you mean "hover"?`},
	{`"hover":{"flexDirection":"colum"}`, `hover.flexDirection: "colum": expected a keyword; did you mean "column"?`},
	{`"hover":{"pressed":{}}`, `hover.pressed`},
	{`"hover":3`, `expected an object`},
	{`"position":"fixed"`, `expected one of absolute, relative, static`},
	{`"width":"atuo"`, `did you mean "auto"?`},
	{`"width":"NaN"`, `expected a length`},
	{`"width":1e999`, `limit of 10000000`},
	{`"width":"1e9px"`, `limit of 10000000`},
	{`"width":-1`, `negative`},
	{`"width":"3cm"`, `unknown unit "cm"`},
	{`"width":"calc(1px / 0)"`, `zero`},
	{`"width":"calc(1px * 1px)"`, `calc() takes`},
	{`"width":"calc(1px"`, `brackets`},
	{`"width":"` + strings.Repeat("calc(", 1000) + `"`, `limit of 32`},
	{`"width":true`, `number or a string`},
	{`"width":""`, `empty`},
	{`"width":"inherit"`, `does not inherit`},
	{`"zIndex":1.5`, `whole number`},
	{`"fontSize":20000`, `from 0 to 10000`},
	{`"padding":"1 2 3 4 5"`, `1 to 4`},
	{`"color":"#éé"`, `hexadecimal`},
	{`"color":"yelow"`, `did you mean "yellow"?`},
	{`"border":"1px soild red"`, `did you mean "solid"?`},
	{`"borderWidth":"5%"`, `percentage`},
	{`"boxShadow":"1 1 -1"`, `negative`},
	{`"textShadow":"1 1 1 1"`, `x y [blur] [colour]`},
	{`"background":"linear-gradent(red, blue)"`, `did you mean "linear-gradient"?`},
	{`"background":"linear-gradient(red)"`, `two or more`},
	{`"transform":"rotat(1deg)"`, `did you mean "rotate"?`},
	{`"gridTemplateColumns":"repeat(1000000000, 1fr)"`, `limit of 10000 grid tracks`},
	{`"gridTemplateColumns":"repeat(1e300, 1fr 1fr)"`, `limit of 10000 grid tracks`},
	{`"gridTemplateAreas":"'a b' 'b a'"`, `"a" is not a rectangle`},
	{`"gridRow":"span 99999"`, `limit of 10000 grid tracks`},
	{`"gridRow":0`, `count from 1`},
	{`"transition":"opacty 1s"`, `did you mean "opacity"?`},
	{`"transition":"opacity 1s ease-ot"`, `did you mean "ease-out"?`},
	{`"transition":{"display":100}`, `no values in between`},
	{`"transition":"all 1s spring(100 0)"`, `argument 2`},
	{`"transition":"all 1e9s"`, `limit of 24h`},
	{`"animation":{"keyframes":[{}]}`, `needs a duration`},
	{`"animation":{"duration":1,"keyframes":{"120%":{}}}`, `0% to 100%`},
	{`"animation":{"duration":1,"keyframes":{"to":{"opacity":"x"}}}`, `animation.keyframes.to.opacity`},
	{`"enter":{"duraton":1}`, `did you mean "duration"?`},
	{`"exit":{"duration":1,"style":{"transition":"all 1s"}}`, `plain values`},
	{`"color":{"$live":1}`, `needs an input and an output`},
	{`"top":{"$live":1,"input":[0,2,1],"output":[0,1,2]}`, `only rise`},
	{`"top":{"$live":1,"input":[0],"output":[0,1]}`, `input needs 2`},
}

func TestFaultCostsOneKey(t *testing.T) {
	want := computed(t, `{"height":7}`)
	for _, fault := range faults {
		sheet, errs := Parse([]byte(`{"height":7,` + fault[0] + `}`))
		var typed *Error
		if len(errs) != 1 || !errors.As(errs[0], &typed) || !strings.Contains(errs[0].Error(), fault[1]) || len(errs[0].Error()) > 250 {
			t.Errorf("%.80s: errors %v; want one with %s", fault[0], errs, fault[1])
		}
		if d := differences(newResolver().Resolve(sheet, Hover, nil), want); d != nil {
			t.Errorf("%.80s changed %v", fault[0], d)
		}
	}
}

func TestUndrawnLineStyleWarnsAndApplies(t *testing.T) {
	sheet, errs := Parse([]byte(`{"border":"2px double red"}`))
	if d := differences(newResolver().Resolve(sheet, 0, nil), computed(t, `{"border":"2px solid red"}`)); len(errs) != 1 || d != nil {
		t.Errorf("errors %v, differences %v", errs, d)
	}
}

func TestNotAStyle(t *testing.T) {
	for _, source := range []string{``, `{`, `{} {}`, `3`, `"red"`, `[true]`} {
		if sheet, errs := Parse([]byte(source)); sheet == nil || len(errs) != 1 {
			t.Errorf("%q: sheet %v, errors %v", source, sheet, errs)
		}
	}
}

func TestFaultsAreBounded(t *testing.T) {
	_, errs := Parse([]byte(`[` + strings.Repeat(`{"color":"x"},`, 10_000) + `null]`))
	if len(errs) != maxErrors+1 || !strings.Contains(errs[maxErrors].Error(), "limit of 256 faults") {
		t.Errorf("%d errors, ending with %v", len(errs), errs[len(errs)-1])
	}
}

func TestTrackLimitIsSettable(t *testing.T) {
	for count, wantErrors := range map[int]int{2: 0, 3: 1} {
		_, errs := Parser{MaxGridTracks: 5}.Parse(fmt.Appendf(nil, `{"gridTemplateRows":"1px repeat(%d, 1fr auto)"}`, count))
		if len(errs) != wantErrors {
			t.Errorf("repeat(%d): errors %v", count, errs)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	source := []byte(`{"flexDirection":"column","padding":"8px 16px","gap":4,"backgroundColor":"#234","borderRadius":6,"hover":{"backgroundColor":"#357"}}`)
	b.ReportAllocs()
	for b.Loop() {
		Parse(source)
	}
}
