package style

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/paint"
)

func TestEffectsSpellingsAgree(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]string{
		{`{"filter":"GRAYSCALE() blur() Invert(300%)"}`, `{"filter":"grayscale(1) blur(0) invert(1)"}`},
		{`{"filter":"drop-shadow(red 1px 2px) hue-rotate(0.5turn)"}`, `{"filter":"drop-shadow(1 2 0 #f00) hue-rotate(180)"}`},
		{`{"filter":"blur(1000em)"}`, `{"filter":"blur(500px)"}`},
		{`{"background":"conic-gradient(red 90deg, blue 0.5turn)"}`, `{"background":"conic-gradient(from 0 at center, red 25%, blue 50%)"}`},
		{`{"maskPosition":"bottom 10% right 4px"}`, `{"maskPosition":"calc(100% - 4px) 90%"}`},
		{`{"maskSize":10,"maskRepeat":"repeatX"}`, `{"maskSize":"10px auto","maskRepeat":"repeat no-repeat"}`},
		{`{"clipPath":"circle()"}`, `{"clipPath":"circle(closest-side at 50% 50%)"}`},
		{`{"clipPath":"path('m1,1 9-1v1e1h-.5.5z')"}`, `{"clipPath":"polygon(nonzero, 1 1, 10 0, 10 10, 9.5 10, 10 10)"}`},
		{`{"clipPath":"path('M0 0Q3 3 6 0T12 0')"}`, `{"clipPath":"path('M0 0C2 2 4 2 6 0S10-2 12 0')"}`},
		{`{"clipPath":"path('M0 0a5 5 0 0110 0')"}`, `{"clipPath":"path('M 0 0 A 5 5 0 0 1 10 0')"}`},
		{`{"border":"2px dotted red"}`, `{"borderWidth":2,"borderStyle":"dotted","borderColor":"red"}`},
		{`[{"borderStyle":"dashed"},{"border":"2px solid red"}]`, `{"border":"2px red"}`},
		{`[{"outlineStyle":"none"},{"outline":"2px solid"}]`, `{"outlineStyle":"none"}`},
		{`[{"shaderUniforms":{"A":1,"B":2,"C":3}},{"shaderUniforms":{"A":[4,5],"C":null}}]`, `{"shaderUniforms":{"B":2,"A":"4 5"}}`},
		{`[{"shaderUniforms":{"A":1}},{"shaderUniforms":"unset"}]`, `{}`},
	} {
		if d := differences(computed(t, pair[0]), computed(t, pair[1])); d != nil {
			t.Errorf("%s and %s differ in %v", pair[0], pair[1], d)
		}
	}
}

func TestABadEffectNamesItsFault(t *testing.T) {
	t.Parallel()
	var uniforms []string
	for i := range maxUniforms + 1 {
		uniforms = append(uniforms, fmt.Sprintf(`"U%d":1`, i))
	}
	for source, want := range map[string]string{
		`"filter":"greyscale(1)"`:                                     `did you mean "grayscale"?`,
		`"filter":"blur(-1px)"`:                                       "negative",
		`"filter":"blur(5%)"`:                                         "percentage",
		`"filter":"brightness(-1)"`:                                   "negative",
		`"backdropFilter":"drop-shadow(1px red)"`:                     "x y [blur] [colour]",
		`"mixBlendMode":"multipy"`:                                    `did you mean "multiply"?`,
		`"clipPath":"polygon(0 0, 1)"`:                                "pairs of lengths",
		`"clipPath":"circle(1px 2px)"`:                                "one radius",
		`"clipPath":"inset(1px round)"`:                               "after round",
		`"clipPath":"path('L1 1')"`:                                   "start with M",
		`"clipPath":"path('M0 0 L1 x')"`:                              "from byte 5",
		`"clipPath":"path('M0 0z 1 1')"`:                              "from byte 6",
		`"clipPath":"path('M0 0` + strings.Repeat("h1", 1024) + `')"`: "limit of 1024",
		`"maskImage":"conic-gradient(red 5px, blue)"`:                 "expected an angle",
		`"backgroundSize":"covr"`:                                     `did you mean "cover"?`,
		`"backgroundPosition":"center 1px top"`:                       "expected a position",
		`"transform":"rotateX(1, 2)"`:                                 "2 arguments",
		`"textOutline":"2px dashed red"`:                              "drawn solid",
		`"shader":3`:                                                  "name of one",
		`"shaderUniforms":[1]`:                                        "expected an object",
		`"shaderUniforms":{"A":[1,2,3,4,5]}`:                          "shaderUniforms.A",
		`"shaderUniforms":{` + strings.Join(uniforms, ",") + `}`:      "limit of 32",
	} {
		if _, errs := Parse([]byte("{" + source + "}")); len(errs) != 1 || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%.80s: errors %v; want one with %s", source, errs, want)
		}
	}
}

func TestMergedSheetsKeepEachOthersUniforms(t *testing.T) {
	t.Parallel()
	base, _ := Parse([]byte(`{"shaderUniforms":{"A":1,"B":1},"hover":{"shaderUniforms":{"B":3}}}`))
	over, _ := Parse([]byte(`{"shaderUniforms":{"B":2,"C":"currentColor"}}`))
	got := newResolver().Resolve(Merge(base, over), Hover, nil).AppendUniforms(nil)
	want := []paint.Uniform{
		{Name: "A", Values: [4]float32{1}, Count: 1}, {Name: "B", Values: [4]float32{3}, Count: 1},
		{Name: "C", Values: [4]float32{1, 1, 1, 1}, Count: 4, IsColor: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
