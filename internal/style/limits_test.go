package style

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachLimitOfAnEffectFromBothSides(t *testing.T) {
	t.Parallel()
	repeated := func(before, part, after string) func(int) string {
		return func(n int) string { return `"` + before + strings.Repeat(part, n) + after + `"` }
	}
	number := func(format string) func(int) string {
		return func(n int) string { return fmt.Sprintf(format, n) }
	}
	uniforms := func(n int) string {
		var entries []string
		for i := range n {
			entries = append(entries, fmt.Sprintf(`"U%d":1`, i))
		}
		return "{" + strings.Join(entries, ",") + "}"
	}
	for _, c := range []struct {
		key   string
		value func(count int) string
		// most is the last count that is accepted, and limit what the refusal names.
		most, limit int
	}{
		{"filter", repeated("", "sepia(1) ", ""), 16, 16},
		{"backdropFilter", repeated("", "sepia(1) ", ""), 16, 16},
		{"filter", number(`"blur(%dpx)"`), 500, 500},
		{"filter", number(`"drop-shadow(-%dpx 0)"`), 500, 500},
		{"filter", number(`"drop-shadow(0 0 %dpx)"`), 500, 500},
		{"shaderOutset", number("%d"), 500, 500},
		{"shaderUniforms", uniforms, 32, 32},
		{"shaderUniforms", func(n int) string { return `{"` + strings.Repeat("U", n) + `":1}` }, 64, 64},
		{"clipPath", repeated("polygon(", "0 0,", "1 1)"), 1023, 1024},
		{"clipPath", repeated("path('M0 0", "h1", "')"), 1023, 1024},
		{"clipPath", repeated("path('M0 0h1h1h1", "a1 1 0 0 1 1 1", "')"), 255, 1024},
		{"maskImage", repeated("", "linear-gradient(red, blue),", "conic-gradient(red, blue)"), 15, 16},
		{"maskImage", repeated("conic-gradient(", "red,", "blue)"), 63, 64},
		{"backgroundSize", repeated("", "1px,", "cover"), 16, 17},
		{"maskPosition", repeated("", "0 0,", "center"), 16, 17},
		{"maskRepeat", repeated("", "round,", "space"), 16, 17},
		{"transform", repeated("", "rotateX(1deg) ", ""), 32, 32},
		{"strokeDasharray", repeated("", "1 ", ""), 64, 64},
	} {
		if _, errs := Parse(fmt.Appendf(nil, "{%q:%s}", c.key, c.value(c.most))); len(errs) > 0 {
			t.Errorf("%s at its limit of %d: %v", c.key, c.limit, errs)
		}
		_, errs := Parse(fmt.Appendf(nil, "{%q:%s}", c.key, c.value(c.most+1)))
		message := fmt.Sprint(errs)
		named := strings.Contains(message, fmt.Sprint("limit of ", c.limit)) || strings.Contains(message, fmt.Sprint("limit is ", c.limit))
		if len(errs) != 1 || !named || !strings.Contains(message, c.key) {
			t.Errorf("%s past its limit of %d: %v", c.key, c.limit, errs)
		}
	}
}

func TestSheetsShareALongListOfTransitions(t *testing.T) {
	t.Parallel()
	parser := NewParser(0)
	first := func(source string) *Transition {
		sheet, _ := parser.Parse([]byte(source))
		return &newResolver().Resolve(sheet, 0, nil).Motion.Transitions[0]
	}
	one, slower, other := first(`{"width":1,"transition":"all 1s"}`), first(`{"transition":"all 2s"}`), first(`{"width":2,"transition":"all 1s"}`)
	if one != other || one.Duration == slower.Duration {
		t.Errorf("the lists start with %p, %p and %p", one, slower, other)
	}
}
