package style

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

func TestDefaults(t *testing.T) {
	c := newResolver().Resolve(nil, Hover, nil)
	font := c.Inherited.Text.Font
	if *c.Layout != layout.DefaultStyle() || font.Size != 20 || font.LineHeight.Value != 1.2 ||
		c.Inherited.Color != paint.White() || c.Opacity != 1 || c.HasTransform() || c.Motion != nil {
		t.Errorf("%+v\n%+v", c, c.Inherited)
	}
}

func TestPropertiesHaveTheirOwnFields(t *testing.T) {
	c, owners := initial(), map[uintptr]string{}
	for _, p := range theTable.properties {
		at := p.field.(interface{ address(*Computed) uintptr }).address(c)
		if other, taken := owners[at]; taken {
			t.Errorf("%s and %s share a field", p.name, other)
		}
		owners[at] = p.name
		within := func(part any) bool {
			v := reflect.ValueOf(part)
			return at >= v.Pointer() && at < v.Pointer()+v.Type().Elem().Size()
		}
		if within(c.Layout) != (p.group == inLayout) || within(c.Inherited) != (p.group == inInherited) {
			t.Errorf("%s is in the wrong group", p.name)
		}
	}
}

func (f *typedField[T]) address(c *Computed) uintptr { return reflect.ValueOf(f.at(c)).Pointer() }

func TestGrid(t *testing.T) {
	got := computed(t, `{"gridTemplateColumns":"fit-content(50%) repeat(auto-fit, minmax(1em, 2fr))","gridTemplateAreas":"'Top Top' '. b'","gridArea":"Top"}`).Layout
	tracks := &layout.TrackList{Groups: []layout.TrackGroup{
		{Count: 1, Tracks: []layout.Track{{Max: layout.Percent(50), FitContent: true}}},
		{Count: 1, Repeat: layout.RepeatAutoFit, Tracks: []layout.Track{{Min: layout.Px(20), Fr: 2, Flexible: true}}},
	}}
	areas := &layout.GridAreas{Rows: 2, Columns: 2, Areas: map[string]layout.GridArea{
		"Top": {RowEnd: 1, ColumnEnd: 2}, "b": {RowStart: 1, RowEnd: 2, ColumnStart: 1, ColumnEnd: 2},
	}}
	if !reflect.DeepEqual(got.GridTemplateColumns, tracks) || !reflect.DeepEqual(got.GridTemplateAreas, areas) || got.GridArea != "Top" {
		t.Errorf("%+v\n%+v\n%q", got.GridTemplateColumns, got.GridTemplateAreas, got.GridArea)
	}
}

func TestStatesOverlayInOrder(t *testing.T) {
	sheet := mustParse(t, `{"order":-1,"disabled":{"order":5},"pressed":{"order":4},"hover":[{"order":3}],"focusVisible":{"order":2},"focused":{"order":1},"checked":{"order":0}}`)
	r := newResolver()
	for state := range Disabled << 1 {
		want := int32(-1)
		for s := state; s != 0; s >>= 1 {
			want++
		}
		if got := r.Resolve(sheet, state, nil).Layout.Order; got != want {
			t.Errorf("state %06b: order %d, want %d", state, got, want)
		}
	}
}

func TestLayers(t *testing.T) {
	for _, c := range []struct{ base, over, hovered string }{
		{`null`, `{"paddingTop":1,"hover":{"padding":2}}`, `{"padding":"1 2 2"}`},
		{`null`, `{"border":2,"hover":{"border":"4px solid red"}}`, `{"border":"4px solid red"}`},
		{`null`, `{"top":1,"hover":{"top":null}}`, `{"top":1}`},
		{`null`, `[{"hover":{"top":1}},{"hover":{"left":2}}]`, `{"top":1,"left":2}`},
		{`null`, `[{"hover":{"top":1}},{"hover":null}]`, `{}`},
		{`{"paddingLeft":9,"gap":1}`, `{"padding":2}`, `{"padding":2,"gap":1}`},
		{`{"hover":{"top":1,"left":1}}`, `{"top":2,"hover":{"left":2}}`, `{"top":1,"left":2}`},
	} {
		got := newResolver().Resolve(Merge(mustParse(t, c.base), mustParse(t, c.over)), Hover, nil)
		if d := differences(got, computed(t, c.hovered)); d != nil {
			t.Errorf("%s over %s: wrong %v", c.over, c.base, d)
		}
	}
}

func TestInheritance(t *testing.T) {
	r := newResolver()
	parent := r.Resolve(mustParse(t, `{"fontSize":10,"color":"red","direction":"rtl","whiteSpace":"nowrap","textShadow":"1 1 currentColor","opacity":0.5}`), 0, nil)
	if plain := r.Resolve(nil, 0, parent.Inherited); plain.Inherited != parent.Inherited || plain.Opacity != 1 || plain.Layout.Direction != layout.RTL {
		t.Errorf("a child with no style: %+v", plain)
	}
	child := r.Resolve(mustParse(t, `{"fontSize":"2em","width":"2em","color":"blue","overflowWrap":"anywhere"}`), 0, parent.Inherited)
	blue := paint.Color{B: 1, A: 1}
	if in := child.Inherited.Text; in.Font.Size != 20 || child.Layout.Width != layout.Px(40) || in.Options.Wrap != text.WrapNone ||
		child.AppendTextShadows(nil, 1)[0].Color != blue || child.BorderColors().Left != blue {
		t.Errorf("%+v\n%+v", child.Layout, child.Inherited)
	}
}

func TestViewport(t *testing.T) {
	r := newResolver()
	fluid, plain := mustParse(t, `{"hover":{"width":"calc(50vw)"}}`), mustParse(t, `{"width":1}`)
	r.Resolve(fluid, Hover, nil)
	before := r.Resolve(plain, 0, nil)
	r.Viewport = geom.Vec{X: 100, Y: 100}
	if got := r.Resolve(fluid, Hover, nil).Layout.Width; got != layout.Px(50) || r.Resolve(plain, 0, nil) != before {
		t.Errorf("width %+v, or a style with no viewport units was computed again", got)
	}
}

func TestRepeatedResolveIsFree(t *testing.T) {
	r, sheet := newResolver(), mustParse(t, `{"width":1,"hover":{"color":"red"}}`)
	plain, hovered := r.Resolve(sheet, 0, nil), r.Resolve(sheet, Hover, nil)
	if plain.Layout != hovered.Layout || plain.Inherited == hovered.Inherited || plain.Inherited.Text != hovered.Inherited.Text {
		t.Error("a change of colour should change Inherited alone")
	}
	if r.Resolve(sheet, Hover|Pressed, nil) != hovered {
		t.Error("a state that the sheet does not use made a new style")
	}
	if n := testing.AllocsPerRun(10, func() { r.Resolve(sheet, Hover, plain.Inherited) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestCacheIsBoundedAndKeepsPointersInUse(t *testing.T) {
	const source = `{"gridTemplateRows":"1fr 2fr","textShadow":"1 1"}`
	r, churn := newResolver(), mustParse(t, `{"width":"1vw"}`)
	held := r.Resolve(mustParse(t, source), 0, nil)
	for i := range 10 * generationSize {
		r.Viewport.X = float32(i)
		r.Resolve(churn, 0, nil)
		if i%generationSize == 0 {
			runtime.GC()
		}
	}
	if memo, interned := len(r.recent)+len(r.older), len(r.layouts.values); memo > 2*generationSize || interned > 7*generationSize {
		t.Errorf("%d styles and %d layouts are kept", memo, interned)
	}
	if again := r.Resolve(mustParse(t, source), 0, nil); again.Layout != held.Layout || again.Inherited != held.Inherited {
		t.Error("equal contents got a new pointer")
	}
}

func BenchmarkResolve(b *testing.B) {
	for _, distinct := range []int{1, 4 * generationSize} {
		b.Run(fmt.Sprint(distinct, " styles"), func(b *testing.B) {
			r, sheet, i := newResolver(), mustParse(b, `{"width":"1vw","padding":"8 16","color":"red","borderRadius":4}`), 0
			b.ReportAllocs()
			for b.Loop() {
				i++
				r.Viewport.X = float32(i % distinct)
				r.Resolve(sheet, 0, nil)
			}
		})
	}
}
