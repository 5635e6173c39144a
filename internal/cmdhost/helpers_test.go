package cmdhost_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/uitest"
)

// client makes nodes through the host's own writer. In a spec, "$name" is a style and "@name" an event to log.
const client = `
const dom = __an_dom, ids = {};
function n(kind, spec = {}, ...children) {
	const id = dom.createNode(kind);
	ids[spec.testID] = id;
	for (const [key, value] of Object.entries(spec)) {
		if (key[0] === "$") dom.setStyle(id, key.slice(1), value);
		else if (key[0] === "@") dom.listen(id, key.slice(1), (e) => {
			console.log(key.slice(1), ...Object.entries(e).map(([k, v]) => k + "=" + (typeof v === "number" ? +v.toFixed(2) : v)));
			if (typeof value === "function") value(e, id);
		});
		else dom.setProp(id, key, Array.isArray(value) ? JSON.stringify(value) : value);
	}
	children.forEach((child, i) => {
		if (typeof child === "string") dom.setText((children[i] = dom.createNode("RawText")), child);
		dom.insertChild(id, children[i], i);
	});
	return id;
}
const show = (...children) => dom.setRoot(n("View", { testID: "root", $alignItems: "start" }, ...children));
__an_native.on("game", "run", (code) => eval(code));
`

type screen struct {
	*uitest.UI
	t      *testing.T
	log    *strings.Builder
	script reactbridge.Event[string]
}

func start(t *testing.T, code string) screen {
	log := new(strings.Builder)
	s := screen{UI: uitest.New(t, reactbridge.Options{Source: reactbridge.Code(client + code), Console: log}), t: t, log: log}
	s.script = reactbridge.NewEvent[string](s, "run")
	return s
}

func (s screen) run(code string) {
	s.script.Emit(code)
	s.Settle()
}

// heard checks the events since the last call.
func (s screen) heard(want ...string) {
	s.t.Helper()
	s.Settle()
	if got := strings.TrimSpace(s.log.String()); got != strings.Join(want, "\n") {
		s.t.Errorf("heard:\n%s\nwant:\n%s", got, strings.Join(want, "\n"))
	}
	s.log.Reset()
}

func (s screen) dump() []drive.NodeDump {
	var dump drive.Dump
	if err := json.Unmarshal([]byte(s.Dump()), &dump); err != nil {
		s.t.Fatal(err)
	}
	return dump.Roots[0].Children
}

func (s screen) rects() map[string][4]float64 {
	rects := map[string][4]float64{}
	for nodes := s.dump(); len(nodes) > 0; nodes = append(nodes[1:], nodes[0].Children...) {
		if nodes[0].TestID != "" && nodes[0].Rect != nil {
			rects[nodes[0].TestID] = *nodes[0].Rect
		}
	}
	return rects
}

// faults checks that there is one diagnostic for each text, which holds it.
func (s screen) faults(want ...string) {
	s.t.Helper()
	s.Settle()
	got := s.Diagnostics()
	for i := range max(len(got), len(want)) {
		if len(got) != len(want) || !strings.Contains(got[i].String(), want[i]) {
			s.t.Errorf("got the faults %v, want %q", got, want)
			return
		}
	}
}
