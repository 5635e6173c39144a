package layout_test

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// fixture is a tree of styles with the boxes that Chromium gave it.
type fixture struct {
	Name     string
	Viewport [2]float32
	Root     *fixtureNode
}

type fixtureNode struct {
	Style    json.RawMessage
	Rect     *[4]float32 // relative to the viewport; nil under display: none
	Text     words
	Img      *[2]float32
	Children []*fixtureNode

	node layout.Node
}

func TestGameUIFixtures(t *testing.T) { runFixtures(t, gunzip(t, "testdata/game-ui.jsonl.gz"), 400) }

// The random trees add text, images, right-to-left and mixtures of all that the other files have.
func TestRandomFixtures(t *testing.T) { runFixtures(t, gunzip(t, "testdata/random.jsonl.gz"), 400) }

func TestTaffyFixtures(t *testing.T) {
	f, err := os.Open("../../../shared/layout/taffy.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("../shared/layout/taffy.jsonl is absent")
	} else if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	runFixtures(t, f, 1132)
}

func gunzip(t *testing.T, path string) io.Reader {
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.Close() })
	r, err := gzip.NewReader(f)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func runFixtures(t *testing.T, r io.Reader, want int) {
	var engine layout.Engine
	var resolver style.Resolver
	count := 0
	for decoder := json.NewDecoder(r); decoder.More(); count++ {
		var f fixture
		if err := decoder.Decode(&f); err != nil {
			t.Fatal(err)
		}
		if err := f.Root.build(&resolver, nil); err != nil {
			t.Errorf("%s: %v", f.Name, err)
			continue
		}
		engine.Compute(&f.Root.node, geom.Vec{X: f.Viewport[0], Y: f.Viewport[1]})
		err := f.Root.check(geom.Vec{}, "root")
		if why, known := knownDifferences[f.Name]; known && err == nil {
			t.Errorf("%s passes, but is listed as a known difference: %s", f.Name, why)
		} else if !known && err != nil {
			t.Errorf("%s: %v", f.Name, err)
		}
		for _, fault := range engine.Faults() {
			t.Errorf("%s: %v", f.Name, fault.Err)
		}
	}
	if count != want {
		t.Errorf("ran %d cases, want %d", count, want)
	}
}

func (f *fixtureNode) build(resolver *style.Resolver, parent *style.Inherited) error {
	sheet, errs := style.Parse(f.Style)
	computed := resolver.Resolve(sheet, 0, parent)
	f.node.SetStyle(computed.Layout)
	if f.Text != nil {
		f.node.SetMeasurer(f.Text)
	} else if f.Img != nil {
		f.node.SetMeasurer(layout.NaturalSize{X: f.Img[0], Y: f.Img[1]})
	}
	for _, child := range f.Children {
		errs = append(errs, child.build(resolver, computed.Inherited))
		f.node.InsertBefore(&child.node, nil)
	}
	return errors.Join(errs...)
}

// check returns the first box that has an edge more than 1 px from Chromium's.
func (f *fixtureNode) check(origin geom.Vec, path string) error {
	box := f.node.Box()
	got := box.Rect.Moved(origin)
	if f.Rect == nil && box != (layout.Box{}) {
		return fmt.Errorf("%s is not displayed, but has the box %v", path, box)
	}
	if r := f.Rect; r != nil {
		for _, off := range []float32{got.X - r[0], got.Y - r[1], got.Max().X - r[0] - r[2], got.Max().Y - r[1] - r[3]} {
			if !(off >= -1 && off <= 1) {
				return fmt.Errorf("%s %s is %v, want %v", path, f.Style, got, *r)
			}
		}
	}
	for i, child := range f.Children {
		if err := child.check(got.Min(), fmt.Sprintf("%s.%d", path, i)); err != nil {
			return err
		}
	}
	return nil
}

// knownDifferences names the cases that must fail, with the reason for each.
var knownDifferences = map[string]string{
	"random/151": "Chromium swaps left and right in the static position under a right-to-left block",
	"random/232": "a content keyword in an image's max-width is ignored",
	"random/238": "a content keyword in an image's min-width is ignored",
	"random/248": "a content keyword in max-height is measured with the box's own height set aside",
	"random/293": "likewise in min-height",
	"random/338": "likewise in max-height",
	"random/292": "columns are sized again when an image's height, and so its width, changes with the rows",
}
