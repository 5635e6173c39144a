// Package sheets compares pictures with the sheets of cases in testdata/paint, whose README gives the format and the
// rule. Only tests use it.
package sheets

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

const columns, cellWidth, cellHeight = 8, 160, 144

// Sheet is a group of cases, and Chromium's picture of them.
type Sheet struct {
	Name    string
	cases   []treeCase
	picture *image.RGBA
}

type treeCase struct {
	Name string
	Root json.RawMessage
}

// Open reads a JSONL file, and the PNG beside it.
func Open(path string) (*Sheet, error) {
	stem := strings.TrimSuffix(path, ".jsonl")
	sheet := &Sheet{Name: filepath.Base(stem)}
	lines, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(lines)); decoder.More(); {
		var c treeCase
		if err := decoder.Decode(&c); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		sheet.cases = append(sheet.cases, c)
	}
	data, err := os.ReadFile(stem + ".png")
	if err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s.png: %w", stem, err)
	}
	sheet.picture = overBlack(picture)
	return sheet, nil
}

// Roots returns the cases' trees as a JSON array.
func (s *Sheet) Roots() string {
	roots := make([]string, len(s.cases))
	for i, c := range s.cases {
		roots[i] = string(c.Root)
	}
	return "[" + strings.Join(roots, ",") + "]"
}

// Component is TSX that declares Trees, which shows such an array. It needs Node and Image.
const Component = `const Trees = ({ of = [] }) => of.map((n, i) => n.type === "image"
	? <Image key={i} src={n.src} style={n.style} />
	: <Node key={i} style={n.style}><Trees of={n.children} /></Node>);`

// App returns TSX that declares App, which shows the sheet.
func (s *Sheet) App() string {
	return Component + "const App = () => <Trees of={" + s.Roots() + "} />;"
}

// Result is how far one case is from Chromium's picture.
type Result struct {
	Name string
	// Apart is the share of the pixels that differ by more than 20, and Mean the mean difference.
	Apart, Mean float64
}

// Passes reports whether the case is a match.
func (r Result) Passes() bool { return r.Apart <= 0.01 && r.Mean <= 2.5 }

func (r Result) String() string {
	return fmt.Sprintf("%s: %.2f%% of the pixels differ, by %.2f on average", r.Name, 100*r.Apart, r.Mean)
}

// Compare scores each case in a picture of the sheet.
func (s *Sheet) Compare(picture image.Image) []Result {
	ours := overBlack(picture)
	results := make([]Result, len(s.cases))
	for i, c := range s.cases {
		r := &results[i]
		r.Name = c.Name
		for n := range cellWidth * cellHeight {
			d := difference(ours, s.picture, i%columns*cellWidth+n%cellWidth, i/columns*cellHeight+n/cellWidth)
			r.Mean += d / (cellWidth * cellHeight)
			if d > 20 {
				r.Apart += 1.0 / (cellWidth * cellHeight)
			}
		}
	}
	return results
}

// difference is that of the worst channel, after a 3x3 mean.
func difference(a, b *image.RGBA, x, y int) float64 {
	var red, green, blue int
	for i := range 9 {
		p, q := a.RGBAAt(x+i%3-1, y+i/3-1), b.RGBAAt(x+i%3-1, y+i/3-1)
		red += int(p.R) - int(q.R)
		green += int(p.G) - int(q.G)
		blue += int(p.B) - int(q.B)
	}
	return float64(max(red, -red, green, -green, blue, -blue)) / 9
}

// overBlack relies on premultiplied colour being just that, once its alpha is ignored.
func overBlack(picture image.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, pixels.Rect.Min, draw.Src)
	return pixels
}
