package style

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/koromo-ui/koromo/internal/layout"
)

func parseGridLine(ts terms, limit int) (lazy[layout.GridLine], error) {
	if ts.are("auto") {
		return constant(layout.GridLine{}), nil
	}
	span := len(ts) == 2 && ts[0].is("span")
	if len(ts) != 1 && !span || !ts[len(ts)-1].isBareNumber() {
		return nil, errors.New("expected auto, a line's number, or span and a count")
	}
	last := ts[len(ts)-1]
	// A grid has one more line than it has tracks.
	if math.Abs(last.number) > float64(limit)+float64(flag(!span)) {
		return nil, tooManyTracks(limit)
	}
	n, err := readInteger(last, math.MinInt32, math.MaxInt32)
	switch {
	case err != nil:
		return nil, err
	case span && n < 1:
		return nil, errors.New("a span is 1 or more")
	case span:
		return constant(layout.GridLine{Span: n}), nil
	case n == 0:
		return nil, errors.New("lines count from 1, or back from -1")
	}
	return constant(layout.GridLine{Line: n}), nil
}

// parseGridLines reads up to one line for each property, parted by slashes. The rest are auto.
func parseGridLines(in input, lines ...longhand[layout.GridLine]) ([]setting, error) {
	parts := in.terms.split("/")
	if len(parts) > len(lines) {
		return nil, fmt.Errorf("expected at most %d lines", len(lines))
	}
	settings := make([]setting, len(lines))
	for i, l := range lines {
		part := word("auto")
		if i < len(parts) {
			part = parts[i]
		}
		v, err := parseGridLine(part, in.parser.maxTracks)
		if err != nil {
			return nil, err
		}
		settings[i] = l.set(v)
	}
	return settings, nil
}

func parseGridAreas(ts terms, limit int) (lazy[*layout.GridAreas], error) {
	if ts.are("none") {
		return constant[*layout.GridAreas](nil), nil
	}
	grid := &layout.GridAreas{Rows: len(ts), Areas: map[string]layout.GridArea{}}
	cellCounts := map[string]int{}
	for row, t := range ts {
		cells := strings.Fields(t.text)
		if t.kind != termString || len(cells) == 0 || row > 0 && len(cells) != grid.Columns {
			return nil, errors.New("expected a quoted string for each row, all with the same number of cells")
		}
		if grid.Columns = len(cells); max(grid.Rows, grid.Columns) > limit {
			return nil, tooManyTracks(limit)
		}
		for column, name := range cells {
			if strings.Trim(name, ".") == "" {
				continue
			}
			area, ok := grid.Areas[name]
			if !ok {
				area = layout.GridArea{RowStart: row, ColumnStart: column}
			}
			area.RowEnd, area.ColumnStart, area.ColumnEnd = row+1, min(area.ColumnStart, column), max(area.ColumnEnd, column+1)
			grid.Areas[name] = area
			cellCounts[name]++
		}
	}
	for _, name := range words[int](cellCounts).names() {
		if a := grid.Areas[name]; (a.RowEnd-a.RowStart)*(a.ColumnEnd-a.ColumnStart) != cellCounts[name] {
			return nil, fmt.Errorf("area %q is not a rectangle", shorten(name))
		}
	}
	return func(x *context) *layout.GridAreas { return x.resolver.internAreas(*grid) }, nil
}
