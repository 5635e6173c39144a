package style

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// checkSound asserts what holds for any input: finite numbers, usable gradients and stable interning.
func checkSound(t *testing.T, source []byte) {
	sheet, _ := Parse(source)
	r := newResolver()
	c := r.Resolve(sheet, sheet.States(), r.Resolve(sheet, 0, nil).Inherited)
	again, _ := Parse(source)
	if twin := r.Resolve(again, again.States(), r.Resolve(again, 0, nil).Inherited); twin.Layout != c.Layout || twin.Inherited != c.Inherited {
		t.Errorf("%s: two parses differ in %v", source, differences(c, twin))
	}
	var numbers []any
	for _, size := range []geom.Vec{{}, box} {
		gradients := gradientsOf(c, size, 1)
		for _, g := range gradients {
			sorted := slices.IsSortedFunc(g.Stops, func(a, b paint.Stop) int { return cmp.Compare(a.Offset, b.Offset) })
			if n := len(g.Stops); n < 2 || !sorted || !g.Repeats && (g.Stops[0].Offset != 0 || g.Stops[n-1].Offset < 1) {
				t.Errorf("%s: stops %v", source, g.Stops)
			}
		}
		var outline paint.Path
		c.ClipPath(&outline, size, 1)
		mask := c.AppendMask(nil, LayerArea{Size: size, Scale: 1, Image: box})
		numbers = append(numbers, gradients, c.Radii(size, 1), c.Transform(size, 1), outline, mask, c.Projection(size, Viewer{Distance: 9}), c.AppendFilters(nil, 1))
	}
	// JSON refuses NaN and the infinities.
	if _, err := json.Marshal(append(numbers, c.Layout, c.Inherited, c.AppendBoxShadows(nil, 1), c.AppendTextShadows(nil, 1))); err != nil {
		t.Errorf("%s: %v", source, err)
	}
}

func FuzzParseAndResolve(f *testing.F) {
	for _, pair := range equivalents {
		f.Add([]byte(pair[0]))
	}
	for _, fault := range faults {
		f.Add([]byte("{" + fault[0] + "}"))
	}
	f.Fuzz(checkSound)
}

func TestEveryKeyWithRandomValues(t *testing.T) {
	pieces := strings.Fields(`0 1 -1 2.5 1e7 1e-40 1e39 50% -50% 9999999em 1fr 90deg 1s auto none span safe center top to in at circle
		inset solid dashed red #123 / , * + - 'a' url(a) () calc( rgb( hsl( repeat( minmax( fit-content( scale( matrix( translate( skew(
		linear-gradient( radial-gradient( steps( spring( red,blue conic-gradient( repeating-linear-gradient( from blur( drop-shadow( saturate(
		polygon( circle( inset( round path( 'M0,0A1,1,0,1,1,5,5z' perspective( rotateY( cover space`)
	random := rand.New(rand.NewPCG(1, 2))
	for _, k := range theTable.keys {
		for range 40 {
			value := ""
			for range 1 + random.IntN(4) {
				value += pieces[random.IntN(len(pieces))] + " "
			}
			value += strings.Repeat(")", strings.Count(value, "(")-strings.Count(value, ")"))
			checkSound(t, fmt.Appendf(nil, `{%q:%q}`, k.name, value))
		}
		checkSound(t, fmt.Appendf(nil, `{%[1]q:{"$live":0},"enter":{"duration":1,"style":{%[1]q:"initial"}}}`, k.name))
	}
}

// FuzzEffectValues changes one value alone, which gets further into its grammar than a change of JSON does.
func FuzzEffectValues(f *testing.F) {
	var keys []string
	for i, c := range [][2]string{
		{"filter", "blur(2em) drop-shadow(1px -2px 3px currentColor) hue-rotate(1turn) contrast(50%)"},
		{"clipPath", "inset(1px 2% calc(3px + 4%) round 5px / 6px)"},
		{"clipPath", "ellipse(closest-side 9% at right 2px top 1em)"},
		{"clipPath", "polygon(evenodd, 0 0, 100% 9px, 5vw 80%)"},
		{"clipPath", "path('M0 0A9 9 0 1 1 30 30q1 2 3 4z')"},
		{"maskImage", "url(a.png), repeating-radial-gradient(9px 2% at top, red 0 1px, blue 9%)"},
		{"backgroundImage", "repeating-conic-gradient(from 9deg at 1px 2px in oklab, red -9%, blue 1turn)"},
		{"maskSize", "cover, 9% auto"},
		{"maskPosition", "bottom 10% right 4px, center"},
		{"maskRepeat", "space round, repeat-x"},
		{"transform", "perspective(50px) rotateY(80deg) translate3d(1px, 2%, 9em) matrix(1, 2, 3, 4, 5, 6)"},
		{"cursor", "url(hand.png) 4 0, pointer"},
		{"stroke", "url(#a) red"},
		{"strokeDasharray", "1, 2em 3"},
		{"outline", "2px dotted red"},
	} {
		keys = append(keys, c[0])
		f.Add(uint8(i), c[1])
	}
	f.Fuzz(func(t *testing.T, which uint8, value string) {
		source, err := json.Marshal([]map[string]string{{"maskImage": "linear-gradient(red, blue)"}, {keys[int(which)%len(keys)]: value}})
		if err != nil {
			t.Fatal(err)
		}
		checkSound(t, source)
	})
}
