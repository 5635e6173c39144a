package tests

import (
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

var (
	anyType = strings.Fields(`view view view view bevy-button bevy-text bevy-text koromo-span koromo-span bevy-image koromo-inline-image
		bevy-checkbox koromo-slider bevy-slider-thumb koromo-slider-fill koromo-text-input koromo-tooltip`)
	anyStyle = []string{
		`{}`, `{"width":90}`, `{"height":"30%"}`, `{"flexDirection":"column","gap":3}`, `{"display":"none"}`, `{"display":"grid"}`, `{"display":"block"}`,
		`{"padding":5,"border":"2px solid"}`, `{"backgroundColor":"red"}`, `{"color":"lime"}`, `{"fontSize":31}`, `{"zIndex":2}`, `{"opacity":0.5}`,
		`{"overflow":"auto","maxHeight":40}`, `{"position":"absolute","left":40,"top":9}`, `{"translate":"30px 10px"}`, `{"visibility":"hidden"}`,
		`{"direction":"rtl"}`, `{"boxShadow":"9px 9px 4px"}`, `{"backgroundImage":"url(dot)"}`, `{"width":"20vw"}`, `{"alignItems":"baseline"}`,
		`{"disabled":{"width":11},"checked":{"height":17}}`, `{"textAlign":"center","numberOfLines":1}`, `{"objectFit":"stretch"}`,
	}
	anyProp = []string{
		`"content":"some words here"`, `"content":"x"`, `"content":null`, `"src":"dot"`, `"src":null`, `"hidden":true`, `"hidden":null`, `"hidden":null`,
		`"disabled":true`, `"disabled":null`, `"checked":true`, `"checked":false`, `"part":true`, `"part":null`, `"value":0.5`, `"value":1`, `"multiline":true`,
		`"placement":"bottom"`, `"matchWidth":true`, `"anchor":{"x":80,"y":60}`, `"anchor":{"x":-80,"y":60}`, `"anchor":null`, `"orientation":"vertical"`,
		`"focusable":true`, `"focusable":null`,
	}
)

func randomOp(random *rand.Rand, nodes uint64) brrp.Op {
	pick := func(options []string) string { return options[random.IntN(len(options))] }
	id := func() uint64 { return 1 + random.Uint64N(nodes) }
	props := "{" + pick(anyProp) + "}"
	if random.IntN(2) == 0 {
		props = fmt.Sprintf(`{"style":[%s,%s],%s}`, pick(anyStyle), pick(anyStyle), pick(anyProp))
	}
	switch n := random.IntN(40); {
	case n == 0:
		// Portals stack as they opened, so two would depend on the history.
		return create(nodes, "koromo-portal", props)
	case n < 8:
		return create(id(), pick(anyType), props)
	case n < 13:
		return brrp.Op{Code: []brrp.Opcode{brrp.CreateText, brrp.UpdateText}[n%2], ID: id(), Data: pick([]string{"", "bare ", "two words"})}
	case n < 16:
		return attach(0, id())
	case n < 28:
		return brrp.Op{Code: brrp.InsertBefore, Parent: id(), ID: id(), Before: id()}
	case n < 38:
		return update(id(), props)
	}
	return brrp.Op{Code: []brrp.Opcode{brrp.RemoveChild, brrp.DestroyNode}[random.IntN(2)], ID: id()}
}

func quietBridge() *reactbridge.Bridge {
	bridge := reactbridge.New(ecs.NewApp(), reactbridge.Options{OnDiagnostic: func(ui.Diagnostic) {}, OnNotice: func(ui.Diagnostic) {}})
	bridge.SetImage("dot", image.NewRGBA(image.Rect(0, 0, 12, 8)))
	return bridge
}

// picture describes all that a player and a game could notice.
func picture(t *testing.T, bridge *reactbridge.Bridge) []string {
	s := sceneOf(bridge)
	dump, err := json.Marshal(drive.New(bridge).Dump())
	must(t, err)
	lines := strings.Split(string(dump), `{"id"`)
	for _, id := range s.Roots[0].IDs() {
		lines = append(lines, fmt.Sprint("box ", id, ecs.Get[ui.Box](bridge.App().World(), s.Roots[0].Node(id).Entity)))
	}
	for i := range 100 {
		if n := s.Router.HitAt(geom.Vec{X: float32(i % 10 * 25), Y: float32(i / 10 * 12)}); n != nil {
			lines = append(lines, fmt.Sprint("hit ", i, n.ID))
		}
	}
	list := s.Roots[0].List()
	for _, g := range list.Glyphs {
		lines = append(lines, fmt.Sprint("glyphs ", g.Origin, g.Run.Rect, g.Color))
	}
	for _, i := range list.Images {
		lines = append(lines, fmt.Sprint("image ", i.Dest))
	}
	return append(lines, fmt.Sprint("boxes ", list.Boxes), fmt.Sprint("commands ", list.Commands))
}

func TestAnEditedTreeEqualsOneBuiltAtOnce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { editAtRandom(t, seed) })
	}
}

func editAtRandom(t *testing.T, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	all := []brrp.Op{update(0, []string{"{}", `{"quiet":true}`}[seed%2])}
	edited := quietBridge()
	must(t, edited.Push(frame(t, all...)))
	for step := range 40 {
		var ops []brrp.Op
		for range 1 + random.IntN(8) {
			ops = append(ops, randomOp(random, 10))
		}
		all = append(all, ops...)
		fresh := quietBridge()
		must(t, edited.Push(frame(t, ops...)))
		must(t, fresh.Push(frame(t, all...)))
		edited.App().Step(time.Second)
		fresh.App().Step(time.Second)
		got, want := picture(t, edited), picture(t, fresh)
		for i := range want {
			equal(t, fmt.Sprint("step ", step, " after ", ops), got[min(i, len(got)-1)], want[i])
		}
	}
}

func FuzzFramesAndInput(f *testing.F) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 2))
		var ops []brrp.Op
		for range 60 {
			ops = append(ops, randomOp(random, 8))
		}
		f.Add(frame(f, ops...), seed)
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		bridge, random := quietBridge(), rand.New(rand.NewPCG(seed, 3))
		defer bridge.App().Close()
		if bridge.Push(data) != nil {
			return
		}
		for range 60 {
			sceneOf(bridge).Router.Feed(randomEvent(random)...)
			_ = bridge.Push(frame(t, randomOp(random, 8), update(1+random.Uint64N(8), `{"onClick":true,"dragKind":"a","dropKinds":["a"]}`)))
			bridge.App().Step(time.Second / 60)
		}
	})
}
