package text

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Span is a piece of a paragraph in one style: text, or an inline object such as an image.
type Span struct {
	Text  string
	Style Style
	// Inline makes the span a box of the given Size, which stands on the baseline. Its Text is not shown.
	Inline bool
	// Middle centres an inline box on the capital letters of Style instead.
	Middle bool
	Size   geom.Vec
}

// Paragraph is shaped text. The zero value is empty, with no lines. It keeps no reference to its spans.
type Paragraph struct {
	cells []cell // the text's in logical order, and then the ellipsis's
	items []item // likewise
	// details has an entry for each cell. It is nil where each has its index for an offset and no nudge, as in most labels.
	details *details
	// placement is nil until the first Layout.
	*placement

	options   Options
	textCells int32
	length    int32 // in bytes

	strutAbove, strutBelow float32 // the least reach of every line
	tabWidth               float32
	ellipsisWidth          float32

	natural  geom.Vec // the size with no limit on the width
	baseline float32  // likewise
	minWidth float32  // negative until it is asked for
}

// placement is the lines and runs for one width, with room for a label's in itself.
type placement struct {
	lines       []Line
	runs        []Run
	layoutWidth float32 // what they were placed for, if there are any

	oneLine [1]Line
	oneRun  [1]Run
}

// cell is one glyph. Each grapheme has at least one, and its first holds its flags and its whole advance.
type cell struct {
	advance float32
	glyph   uint16
	flags   cellFlags
}

// detail is the rest of a cell.
type detail struct {
	offset int32 // of the grapheme, in bytes
	dx, dy int16 // from the grapheme's left edge on the baseline, in nudges
}

// details lists a paragraph's details. The offsets from cell shiftFrom on are shift short of the truth, so that an edit
// need not move all those after it.
type details struct {
	list             []detail
	shiftFrom, shift int32
}

func (p *Paragraph) detail(cell int32) detail {
	if p.details == nil {
		return detail{offset: cell}
	}
	d := p.details.list[cell]
	if cell >= p.details.shiftFrom {
		d.offset += p.details.shift
	}
	return d
}

// keepDetails stores the details, unless they say nothing. The ellipsis's offsets are never read.
func (p *Paragraph) keepDetails(list []detail, storage *details) {
	for i, d := range list {
		if d.dx != 0 || d.dy != 0 || d.offset != int32(i) && int32(i) < p.textCells {
			p.details = storage
			if storage == nil {
				p.details = new(details)
			}
			*p.details = details{list: stored(p.details.list, list)}
			return
		}
	}
}

const (
	nudgesPerEm = 2048
	noGlyph     = math.MaxUint16
)

type cellFlags uint16

const (
	startsGrapheme cellFlags = 1 << iota
	startsWord               // Unicode allows a break before it
	wrapsBefore              // the paragraph's options do
	insideLigature           // an earlier cell draws it
	isSpace                  // it hangs at the end of a line
	isTab
	isNewline
	isControl // it has no glyph
	isObject
	isExpansion // the second rune that a change of case made of one
	stretches   // justification may widen it
	stretched   // the current layout does
	isJoined    // it continues a word of a cursive script
)

// item is a range of cells that share a span, a face and a direction.
type item struct {
	face         *Face // nil for an inline object
	primary      *Face // the first choice of the span's style
	end          int32
	span         int32
	size         float32 // of the em, or an object's height
	drop         float32 // how far an object reaches below the baseline
	above, below float32 // what it needs of its line
	level, base  uint8
}

// Set replaces the paragraph's content and shapes it, reusing its storage. Call Layout before reading lines again.
//
// The first span styles the ellipsis and the tab stops. If it has no text it is also the paragraph's own style, as a
// block's is in CSS: no line is lower than it asks.
func (p *Paragraph) Set(lib *Library, spans []Span, options Options) {
	oldDetails := p.details
	if *p = (Paragraph{cells: p.cells[:0], items: p.items[:0], placement: p.placement}); p.placement != nil {
		p.lines, p.runs = stored(p.lines, nil), stored(p.runs, nil)
	}
	if len(spans) == 0 {
		return
	}
	b := &lib.builder
	b.cells, b.details, b.items = b.cells[:0], b.details[:0], b.items[:0]
	p.options, p.length = options, b.analyze(spans, options)
	b.shapeSpans(lib, spans)
	p.textCells = int32(len(b.cells))

	style := &spans[0].Style
	primary := lib.stack(style).primary
	strut := newItem(style, primary, primary)
	p.tabWidth = tabSpaces * max(0, primary.ascii[' '].advance*strut.size+bounded(style.LetterSpacing, -maxLength))
	p.strutAbove, p.strutBelow = -math.MaxFloat32, -math.MaxFloat32
	if spans[0].Text == "" && !spans[0].Inline {
		p.strutAbove, p.strutBelow = strut.above, strut.below
	}
	if len(b.items) == 0 {
		if options.Direction == DirectionRTL {
			strut.base = 1
		}
		b.items = append(b.items, strut)
	}
	if options.Ellipsis {
		p.ellipsisWidth = b.shapeEllipsis(lib, style)
	}
	p.cells, p.items = stored(p.cells, b.cells), stored(p.items, b.items)
	p.keepDetails(b.details, oldDetails)
	if cap(b.runes) > maxKeptRunes {
		*b = builder{}
	}
	p.natural, p.baseline = p.measure(unlimited, options.MaxLines)
	p.minWidth = -1
}

// MaxContentWidth returns the width of the text when only newlines break it.
func (p *Paragraph) MaxContentWidth() float32 { return p.natural.X }

// MinContentWidth returns the least width that no line overflows. With an ellipsis that is one character and the mark.
func (p *Paragraph) MinContentWidth() float32 {
	if p.minWidth < 0 {
		size, _ := p.measure(0, 0)
		p.minWidth = min(size.X, p.natural.X)
	}
	return p.minWidth
}

// Measure returns the size of the lines that Layout(maxWidth) would give, and the distance from their top to the
// first baseline. It leaves the current layout as it is. An infinite or NaN width is no limit.
//
// The result is wider than maxWidth only if a line overflows. If none does, a layout at the returned width has the same lines.
func (p *Paragraph) Measure(maxWidth float32) (size geom.Vec, firstBaseline float32) {
	if maxWidth = usableWidth(maxWidth); maxWidth >= p.natural.X {
		return p.natural, p.baseline
	}
	return p.measure(maxWidth, p.options.MaxLines)
}

// Fits reports whether the whole text has room in a box, with no line that overflows, is cut short or is dropped.
func (p *Paragraph) Fits(width, height float32) bool {
	var bottom float32
	for lines := p.breakLines(usableWidth(width), 0); lines.next(); {
		bottom += lines.above + lines.below
		dropped := p.options.MaxLines > 0 && lines.count > p.options.MaxLines
		if dropped || lines.elided || lines.width > lines.maxWidth || bottom > height {
			return false
		}
	}
	return true
}

func (p *Paragraph) measure(maxWidth float32, maxLines int32) (size geom.Vec, firstBaseline float32) {
	var height float64
	for lines := p.breakLines(maxWidth, maxLines); lines.next(); {
		if lines.count == 1 {
			firstBaseline = lines.above
		}
		size.X = max(size.X, lines.width)
		height += float64(lines.above + lines.below)
	}
	size.Y = float32(height)
	return size, firstBaseline
}

const unlimited = math.MaxFloat32

func usableWidth(width float32) float32 {
	if width < unlimited {
		return max(width, 0)
	}
	return unlimited
}
