package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// box describes a tree to both engines.
type box struct {
	Style    json.RawMessage `json:"style"`
	Children []box           `json:"children,omitempty"`
}

// panels is 10,000 nodes: 99 panels of a fixed size, each of ten rows that take their height from their nine cells.
// No node has a measuring function, which yoga-layout would have to call in JavaScript.
func panels() box {
	node := func(style string, children ...box) box { return box{json.RawMessage(style), children} }
	icon, bar, label := node(`{"width":16,"height":16,"margin":1}`), node(`{"flexGrow":1,"height":8}`), node(`{"width":40,"height":20}`)
	row := node(`{"gap":4,"padding":2,"alignItems":"center"}`, slices.Repeat([]box{icon, bar, label}, 3)...)
	panel := node(`{"width":300,"height":400,"flexDirection":"column","padding":4,"gap":2}`, slices.Repeat([]box{row}, 10)...)
	return node(`{"width":1280,"height":10000,"flexWrap":"wrap"}`, slices.Repeat([]box{panel}, 99)...)
}

// layouter lays trees out with koromo's engine.
type layouter struct {
	engine layout.Engine
	styles map[string]*layout.Style
	// nodes is the last tree, in document order.
	nodes []*layout.Node
}

func (l *layouter) style(text string) *layout.Style {
	if l.styles[text] == nil {
		sheet, errs := style.Parse([]byte(text))
		if len(errs) > 0 {
			panic(errors.Join(errs...))
		}
		l.styles[text] = new(style.Resolver).Resolve(sheet, 0, nil).Layout
	}
	return l.styles[text]
}

func newLayouter() *layouter { return &layouter{styles: map[string]*layout.Style{}} }

func (l *layouter) build(b box) *layout.Node {
	n := new(layout.Node)
	n.SetStyle(l.style(string(b.Style)))
	l.nodes = append(l.nodes, n)
	for _, child := range b.Children {
		n.InsertBefore(l.build(child), nil)
	}
	return n
}

// fresh times the first layout of a new tree.
func (l *layouter) fresh() (time.Duration, error) {
	l.nodes = nil
	l.build(panels())
	runtime.GC() // of the last tree, as yoga-layout's is freed outside its time too
	return l.compute(), nil
}

func (l *layouter) compute() time.Duration {
	return wallClock().time(func() { l.engine.Compute(l.nodes[0], geom.Vec{X: screenWidth, Y: screenHeight}) })
}

// yoga is ui/yoga.mjs in Node.js.
type yoga struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *json.Decoder
	last    struct {
		answer
		Sum float64
	}
}

func startYoga() (*yoga, error) {
	y := &yoga{process: exec.Command("node", source("ui/yoga.mjs"))}
	in, inErr := y.process.StdinPipe()
	out, outErr := y.process.StdoutPipe()
	y.in, y.out, y.process.Stderr = in, json.NewDecoder(out), os.Stderr
	return y, errors.Join(inErr, outErr, y.process.Start())
}

func (y *yoga) fresh() (time.Duration, error) {
	if err := errors.Join(json.NewEncoder(y.in).Encode(panels()), y.out.Decode(&y.last)); err != nil {
		return 0, fmt.Errorf("yoga-layout: %w", err)
	}
	return y.last.spent(), nil
}

func (y *yoga) close() error { return errors.Join(y.in.Close(), y.process.Wait()) }

func againstYoga() (result, error) {
	y, err := startYoga()
	if err != nil {
		return result{}, err
	}
	r, err := compare(45, newLayouter().fresh, y.fresh)
	return r, errors.Join(err, y.close())
}

func againstFullLayout() (result, error) {
	l, turn := newLayouter(), 0
	_, _ = l.fresh() // it cannot fail
	return compare(90, func() (time.Duration, error) {
		// The last cell of some panel grows in both directions, which moves its row and resizes its neighbours.
		turn++
		l.nodes[101*(1+turn%99)].SetStyle(l.style(fmt.Sprintf(`{"width":%d,"height":30}`, 41+turn%20)))
		return l.compute(), nil
	}, newLayouter().fresh)
}
