package assets

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

// atlasBlock is a page or a region of a libGDX atlas: a name, and the "key: value" lines after it.
type atlasBlock struct {
	name   string
	line   int
	isPage bool
	fields map[string]string
	// err is the first fault that numbers has found.
	err error
}

// splitAtlas cuts a file into blocks. The first is a page, and so is each after an empty line. It stops once
// there are too many.
func splitAtlas(data []byte) (blocks []*atlasBlock) {
	pageIsNext := true
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	number := 0
	for raw := range strings.Lines(text) {
		number++
		line := strings.TrimSpace(raw)
		key, value, isField := strings.Cut(line, ":")
		switch {
		case len(blocks) > maxSheetParts:
			return blocks
		case line == "":
			pageIsNext = true
		case !isField || pageIsNext && foreignPath.MatchString(forwardSlashes(line)):
			blocks = append(blocks, &atlasBlock{name: line, line: number, isPage: pageIsNext, fields: map[string]string{}})
			pageIsNext = false
		case len(blocks) > 0:
			blocks[len(blocks)-1].fields[strings.ToLower(strings.TrimSpace(key))] = strings.ToLower(strings.TrimSpace(value))
		}
	}
	return blocks
}

// parseAtlas reads what libGDX and Spine save, in the form of libGDX 1.9.13 and in the one before it.
func parseAtlas(sheetPath string, data []byte) (*sheet, error) {
	type indexed struct {
		name  string
		index int
		entry sheetEntry
	}
	var (
		s      = &sheet{entries: map[string]sheetEntry{}}
		page   sheetEntry
		series []indexed
	)
	blocks := splitAtlas(data)
	if err := checkSheetParts(len(blocks)); err != nil {
		return nil, err
	}
	for _, block := range blocks {
		// An empty line that someone has put before a region does not make a page of it.
		if block.isPage && (page.picture == "" || !block.isPlaced()) {
			var err error
			if page, err = block.page(sheetPath); err != nil {
				return nil, fmt.Errorf("line %d: %w", block.line, err)
			}
			continue
		}
		index := block.numbers("index", -1)[0]
		entry := block.region(page)
		if index < 0 {
			s.add(block.name, entry)
			continue
		}
		s.add(fmt.Sprintf("%s_%d", block.name, index), entry)
		series = append(series, indexed{block.name, index, entry})
	}
	slices.SortStableFunc(series, func(a, b indexed) int { return cmp.Compare(a.index, b.index) })
	for _, region := range series {
		s.add(region.name, region.entry)
	}
	if len(s.names) == 0 {
		return nil, errors.New("it has no regions, so it is not a libGDX atlas")
	}
	return s, nil
}

func (b *atlasBlock) isPlaced() bool { return b.fields["xy"] != "" || b.fields["bounds"] != "" }

// page returns what the page's regions have in common.
func (b *atlasBlock) page(sheetPath string) (entry sheetEntry, err error) {
	if b.isPlaced() {
		return entry, fmt.Errorf("the region %q comes before the name of any picture", b.name)
	}
	if b.fields["pma"] == "true" {
		entry.warning = `its soft edges show too dark: pack the atlas without "Premultiply alpha"`
	}
	entry.picture, err = picturePath(sheetPath, b.name)
	return entry, err
}

// numbers returns a field's numbers. There are as many as there are defaults, which stand in for a missing field.
func (b *atlasBlock) numbers(key string, defaults ...int) []int {
	value, given := b.fields[key]
	if !given {
		return defaults
	}
	var numbers []int
	parts := strings.Split(value, ",")
	for _, part := range parts {
		if n, err := strconv.ParseInt(strings.TrimSpace(part), 10, 28); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(parts) != len(defaults) || len(numbers) != len(defaults) {
		b.err = cmp.Or(b.err, fmt.Errorf("%q is %q, but should be %d whole numbers with commas between them", key, value, len(defaults)))
		return defaults
	}
	return numbers
}

func (b *atlasBlock) region(page sheetEntry) sheetEntry {
	bounds := b.numbers("bounds", slices.Concat(b.numbers("xy", 0, 0), b.numbers("size", 0, 0))...)
	offsets := b.numbers("offsets", slices.Concat(b.numbers("offset", 0, 0), b.numbers("orig", 0, 0))...)
	split := b.numbers("split", 0, 0, 0, 0)

	// Sizes are the upright sprite's, and the offset is from its bottom left corner.
	corner, kept := image.Pt(bounds[0], bounds[1]), image.Pt(bounds[2], bounds[3])
	frame := Frame{Region: image.Rectangle{corner, corner.Add(kept)}}
	frame.Size = image.Pt(cmp.Or(offsets[2], kept.X), cmp.Or(offsets[3], kept.Y))
	frame.Offset = image.Pt(offsets[0], frame.Size.Y-kept.Y-offsets[1])
	switch turn := b.fields["rotate"]; turn {
	case "", "false", "0":
	case "true", "90", "270":
		frame.Rotated, frame.Counterclockwise = true, turn != "270"
		frame.Region.Max = corner.Add(image.Pt(kept.Y, kept.X))
	default:
		b.err = cmp.Or(b.err, fmt.Errorf(`"rotate" is %q, but only quarter turns can be shown`, turn))
	}
	if b.fields["split"] != "" {
		center := image.Rectangle{image.Pt(split[0], split[2]), frame.Size.Sub(image.Pt(split[1], split[3]))}
		frame.Center = center.Intersect(image.Rectangle{Max: frame.Size})
	}
	if min(kept.X, kept.Y, frame.Size.X, frame.Size.Y) <= 0 {
		b.err = cmp.Or(b.err, errors.New("it has no width or no height"))
	}
	if b.err != nil {
		return sheetEntry{err: fmt.Errorf("the region on line %d: %w", b.line, b.err)}
	}
	page.Frame = frame
	return page
}
