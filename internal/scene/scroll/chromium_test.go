package scroll_test

import (
	"encoding/json"
	"fmt"
	"html"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// trial is a box that scrolls, and what is done to it. Its results are the offset and then each box's corner.
type trial struct {
	// Boxes lists the scrolling box and then the others, each after its parent.
	Boxes []box
	To    [2]float32
	Edits []edit
}

type box struct {
	Parent int
	// Style holds "key: value" pairs, with semicolons between them and every length in px.
	Style string
}

// edit removes a box, gives it a new style, or inserts one with that style before it.
type edit struct {
	Kind, Style string
	Box         int
}

const runTrials = `
const results = trials.map(({ Boxes, To, Edits }) => {
	const styled = (node, style) => {
		node.style.cssText = style.replace(/[A-Z](?=\w*:)/g, (c) => "-" + c.toLowerCase());
		return node;
	};
	const nodes = [];
	for (const { Parent, Style } of Boxes) nodes.push((nodes[Parent] ?? document.body).appendChild(styled(document.createElement("div"), Style)));
	const [view] = nodes;
	view.scrollTo(...To);
	for (const { Kind, Style, Box } of Edits ?? []) {
		if (Kind === "remove") nodes[Box].remove();
		else if (Kind === "style") styled(nodes[Box], Style);
		else nodes[Box].before(styled(document.createElement("div"), Style));
	}
	const result = [view.scrollLeft, view.scrollTop];
	for (const node of nodes) if (node.checkVisibility()) result.push(node.getBoundingClientRect().x, node.getBoundingClientRect().y);
	view.remove();
	return result;
});
document.body.textContent = "results" + JSON.stringify(results);`

func inChromium(t *testing.T, trials []trial) (results [][]float32) {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	data, err := json.Marshal(trials)
	must(t, err)
	const defaults = "<!doctype html><style>body{margin:0}div{display:flex;position:relative;box-sizing:border-box;scrollbar-width:none}</style>"
	dir := t.TempDir()
	page := filepath.Join(dir, "page.html")
	must(t, os.WriteFile(page, fmt.Appendf(nil, "%s<body><script>const trials = %s;%s</script>", defaults, data, runTrials), 0o666))
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--user-data-dir=" + dir, "--dump-dom", "file://" + page,
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	out, err := exec.Command(chromium, flags...).Output()
	must(t, err)
	must(t, json.Unmarshal([]byte(html.UnescapeString(regexp.MustCompile(`\[\[[-\d.,e\[\]]*\]\]`).FindString(string(out)))), &results))
	return results
}

func asJSON(declarations string) string {
	var fields []string
	for declaration := range strings.SplitSeq(declarations, ";") {
		if key, value, found := strings.Cut(declaration, ":"); found {
			fields = append(fields, fmt.Sprintf("%q:%q", strings.TrimSpace(key), strings.TrimSpace(value)))
		}
	}
	return "{" + strings.Join(fields, ",") + "}"
}

func (c trial) run(t *testing.T) (results []float32) {
	s := stage.New(t)
	nodes := []*tree.Node{add(s, nil, c.Boxes[0].Style)}
	for _, b := range c.Boxes[1:] {
		nodes = append(nodes, add(s, nodes[b.Parent], b.Style))
	}
	view := nodes[0]
	s.Run()
	scroll.To(view, geom.Vec{X: c.To[0], Y: c.To[1]}, false)
	s.Run()
	for _, e := range c.Edits {
		switch n := nodes[e.Box]; e.Kind {
		case "remove":
			n.Destroy()
		case "style":
			restyle(n, e.Style)
		default:
			must(t, n.Parent.Insert(add(s, n.Parent, e.Style), n))
		}
	}
	s.Run()
	results = append(results, view.ScrollOffset().X, view.ScrollOffset().Y)
	for _, n := range nodes {
		if n.Is(tree.Displayed) {
			results = append(results, n.Bounds().X, n.Bounds().Y)
		}
	}
	return results
}

func add(s *stage.Stage, parent *tree.Node, declarations string) *tree.Node {
	return s.Add(parent, tree.Type{Name: "box"}, asJSON(declarations))
}

func restyle(n *tree.Node, declarations string) {
	sheet, _ := style.Parse([]byte(asJSON(declarations)))
	n.Set(tree.Prop{Key: tree.KeyStyle, Set: true, Value: sheet})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type dice struct{ *rand.Rand }

func (d dice) pick(options ...string) string { return options[d.IntN(len(options))] }

func (d dice) px(key string, least, most int) string {
	return fmt.Sprintf("%s: %dpx;", key, least+d.IntN(most-least+1))
}

// sections returns a box that scrolls, with sections of rows in it.
func (d dice) sections(section, row func() string) trial {
	c := trial{Boxes: []box{{-1, "width: 200px; height: 160px; overflow: auto;" +
		d.pick("flexDirection: column;", "display: block;") + d.pick("", "padding: 7px 12px;") + d.pick("", "border: 3px solid;") + d.pick("", "direction: rtl;")}}}
	for range 4 {
		parent := len(c.Boxes)
		c.Boxes = append(c.Boxes, box{0, "flexShrink: 0;" + d.pick("", "padding: 5px;") + section()})
		for range 2 + d.IntN(3) {
			c.Boxes = append(c.Boxes, box{parent, "flexShrink: 0;" + d.px("height", 15, 70) + row()})
		}
	}
	return c
}

func (d dice) sticky() trial {
	sticks := func() string {
		return d.pick("", "margin: 6px;") + d.pick("", "position: sticky;"+d.pick("", "top: 0px;", "top: 10%;", "top: -8px;", "top: 90px;")+
			d.pick("", "", "bottom: 0px;", "bottom: 60px;")+d.pick("", "left: 4px;", "right: 9px;", "left: 90px; right: 90px;"))
	}
	c := d.sections(
		func() string {
			return d.pick("flexDirection: column;", "display: block;", "display: grid;") + d.px("width", 150, 500) + d.pick("", "", sticks())
		},
		func() string { return d.px("width", 30, 120) + sticks() })
	c.To = [2]float32{float32(d.IntN(600) - 300), float32(d.IntN(400))}
	return c
}

func (d dice) edited() trial {
	c := d.sections(
		func() string { return "flexDirection: column;" + d.pick("", "", "", "overflowAnchor: none;") },
		func() string { return d.pick("", "", "", "", "overflowAnchor: none;", "position: sticky; top: 0px;") })
	c.To[1] = float32(max(0, d.IntN(340)-20))
	// The removal comes last, since it may take the others' boxes along.
	for _, kind := range []string{"insert", "style", "remove"} {
		at := 1 + d.IntN(len(c.Boxes)-1)
		e := edit{Kind: kind, Box: at, Style: "flexShrink: 0;" + d.px("height", 10, 90)}
		if kind == "style" {
			e.Style = c.Boxes[at].Style + d.pick("paddingBottom: 80px;", "marginTop: 20px;", "marginBottom: 30px;", "display: none;")
		}
		if d.IntN(3) > 0 {
			c.Edits = append(c.Edits, e)
		}
	}
	return c
}

func (d dice) transformed() trial {
	moves := func() string {
		return d.pick("", "", "", "scale: 2;", "scale: 0.5;", "rotate: 30deg;", "translate: 90px 140px;", "translate: -120px -30px;") +
			d.pick("", "transformOrigin: 0 0;") + d.pick("", "", "", "", "position: absolute; top: 300px;")
	}
	c := d.sections(
		func() string {
			return "flexDirection: column;" + d.px("width", 100, 300) + d.pick("", "", "", "overflow: hidden;", "overflowX: clip;") + moves()
		},
		func() string { return d.px("width", 30, 320) + moves() })
	c.To = [2]float32{float32(d.IntN(2)*2-1) * 1e5, 1e5}
	return c
}

func TestScrollingIsAsInChromium(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("slow: it starts Chromium")
	}
	const each = 200
	var trials []trial
	for seed := range uint64(each) {
		d := dice{rand.New(rand.NewPCG(seed, 1))}
		trials = append(trials, d.sticky(), d.edited(), d.transformed())
	}
	theirs := inChromium(t, trials)
	for i, c := range trials {
		for at, got := range c.run(t) {
			// Chromium's offsets are whole pixels.
			if want := theirs[i][at]; math.Abs(float64(got-want)) > 1.01 {
				t.Errorf("%s, seed %d: result %d is %v, and %v in Chromium, for %+v", []string{"sticky", "edited", "transformed"}[i%3], i/3, at, got, want, c)
				break
			}
		}
	}
}
