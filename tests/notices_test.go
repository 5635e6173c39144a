package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestAPropOfTheWrongTypeIsANoticeThatFailsNoTest(t *testing.T) {
	t.Parallel()
	for props, want := range map[string]string{
		`{"disabled":"false"}`:                  `disabled: "false" is not true or false`,
		`{"onClick":{}}`:                        "onClick: {} is not a function",
		`{"focusable":1}`:                       "focusable: 1 is not true or false",
		`{"value":"loud"}`:                      `value: "loud" is not a number`,
		`{"nav":{"up":3}}`:                      "nav: 3 is not a name or false",
		`{"nav":{"top":"a"}}`:                   `nav: "top" is not up, down, left or right`,
		`{"anchor":{"x":1,"y":2,"offset":4}}`:   "anchor: 4 is not a pair of numbers, as offset must be",
		`{"anchor":{"x":1,"y":2,"margin":"4"}}`: `anchor: "4" is not a number, as margin must be`,
	} {
		var notices []ui.Diagnostic
		s := start(t, reactbridge.Options{OnNotice: func(notice ui.Diagnostic) { notices = append(notices, notice) }})
		s.push(create(1, "koromo-slider", props), attach(0, 1), update(1, props), update(1, `{"disabled":0,"onClick":true,"nav":null}`))
		equal(t, "the number of notices for "+props, len(notices), 1)
		contains(t, notices[0].String(), "node 1 koromo-slider", want)
		equal(t, "the diagnostics", len(s.Diagnostics()), 0)
	}
}
