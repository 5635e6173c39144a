package text

import (
	"math"
	"slices"
	"sort"

	"github.com/koromo-ui/koromo/internal/textdiff"
)

// leastSpliced is the length in bytes from which it pays to shape only what has changed.
const leastSpliced = 512

// Editable sets a paragraph whose text changes a little at a time, as a field's does. The zero value is ready to use.
type Editable struct {
	// span, options and fonts are what the paragraph was last set from.
	span    Span
	options Options
	fonts   uint32

	// The rest is scratch space.

	patch Paragraph
	lines []Line
	runs  []Run
}

// Set is [Paragraph.Set] for one span. Where only some words differ from the last call, it shapes only those, and keeps
// the layout. The paragraph then has no max-content width, and must be laid out at a finite one.
func (e *Editable) Set(p *Paragraph, lib *Library, span Span, options Options) {
	options.linesApart = true
	before := e.span.Text
	same := span.Style == e.span.Style && options == e.options && lib.generation == e.fonts && len(p.items) > 0
	e.span, e.options, e.fonts = span, options, lib.generation
	switch {
	case same && before == span.Text:
	case same && min(len(before), len(span.Text)) >= leastSpliced && e.splice(p, lib, before):
	default:
		p.Set(lib, []Span{span}, options)
	}
}

func isLeftToRight(p *Paragraph) bool {
	return !slices.ContainsFunc(p.items, func(it item) bool { return it.level != 0 })
}

// splice replaces the part of p that differs from the text before, and reports whether it could.
func (e *Editable) splice(p *Paragraph, lib *Library, before string) bool {
	if e.options.Ellipsis || e.options.MaxLines > 0 {
		return false
	}
	// The order of a line that mixes directions depends on all of it.
	betweenWords := isLeftToRight(p)
	window := textdiff.Find(before, e.span.Text, betweenWords)
	patch := &e.patch
	patch.Set(lib, []Span{{Text: e.span.Text[window.Start:window.NewEnd], Style: e.span.Style}}, e.options)
	if betweenWords && !isLeftToRight(patch) {
		return false
	}
	from, to := p.cellAt(window.Start), p.cellAt(window.OldEnd)
	const breaks = startsWord | wrapsBefore
	patch.cells[0].flags |= p.cells[from].flags & breaks
	gained := change{cells: patch.textCells - (to - from), bytes: int32(window.NewEnd - window.OldEnd)}

	p.spliceDetails(patch, from, to, int32(window.Start), gained)
	p.spliceItems(patch, from, to, gained)
	p.cells = slices.Replace(p.cells, int(from), int(to), patch.cells...)
	p.textCells += gained.cells
	p.length += gained.bytes
	p.natural.X = float32(math.Inf(1))
	p.minWidth = -1
	if len(p.Lines()) > 0 {
		e.spliceLines(p, window, gained)
	}
	return true
}

// change is how far all that follows an edit moves.
type change struct{ cells, bytes int32 }

// cellAt returns the first cell at or after a byte offset.
func (p *Paragraph) cellAt(offset int) int32 {
	return int32(sort.Search(int(p.textCells), func(cell int) bool { return int(p.offsetOf(int32(cell))) >= offset }))
}

func (p *Paragraph) spliceDetails(patch *Paragraph, from, to, start int32, gained change) {
	if p.details == nil && patch.details == nil && gained.cells == gained.bytes {
		return
	}
	d := p.allDetails()
	d.startShiftAt(to)
	added := patch.allDetails().list
	for i := range added {
		added[i].offset += start
	}
	d.list = slices.Replace(d.list, int(from), int(to), added...)
	d.shiftFrom += gained.cells
	d.shift += gained.bytes
}

// startShiftAt changes only the offsets between a cell and the last edit.
func (d *details) startShiftAt(cell int32) {
	for ; d.shiftFrom < cell; d.shiftFrom++ {
		d.list[d.shiftFrom].offset += d.shift
	}
	for d.shiftFrom > cell {
		d.shiftFrom--
		d.list[d.shiftFrom].offset -= d.shift
	}
}

// allDetails returns the details, which it writes out if they were left implied.
func (p *Paragraph) allDetails() *details {
	if p.details == nil {
		p.details = &details{list: make([]detail, p.textCells)}
		for i := range p.details.list {
			p.details.list[i].offset = int32(i)
		}
	}
	return p.details
}

func (p *Paragraph) spliceItems(patch *Paragraph, from, to int32, gained change) {
	items := make([]item, 0, len(p.items)+len(patch.items)+1)
	// add joins neighbours that differ only in their ends, as shaping them together would have.
	add := func(it item, end int32) {
		if last := len(items) - 1; last >= 0 {
			it.end = items[last].end
			if it == items[last] {
				items = items[:last]
			}
		}
		it.end = end
		items = append(items, it)
	}
	var start int32
	for _, it := range p.items {
		if start < from {
			add(it, min(it.end, from))
		}
		start = it.end
	}
	for _, it := range patch.items {
		add(it, from+it.end)
	}
	for _, it := range p.items {
		if it.end > to {
			add(it, it.end+gained.cells)
		}
	}
	p.items = items
}

// spliceLines breaks the lines again from just before an edit, until one starts where it did, and moves the rest.
func (e *Editable) spliceLines(p *Paragraph, window textdiff.Window, gained change) {
	// A shorter word may now fit on the line before.
	first := max(0, p.LineAt(Caret{Offset: window.Start})-1)
	e.lines = append(e.lines[:0], p.lines[first:]...)
	firstRun := p.lines[first].firstRun
	e.runs = append(e.runs[:0], p.runs[firstRun:]...)
	p.lines, p.runs = p.lines[:first], p.runs[:firstRun]
	var top float64
	for i := range p.lines {
		top += float64(p.lines[i].Rect.H)
	}

	old := e.lines
	breaker := p.breakLines(p.layoutWidth, 0)
	breaker.resume = p.cellAt(int(old[0].Start))
	for breaker.next() {
		start := p.offsetOf(breaker.start)
		for len(old) > 0 && old[0].Start+gained.bytes < start {
			old = old[1:]
		}
		if int(start) >= window.NewEnd && int(start) < int(p.length) && len(old) > 0 && old[0].Start+gained.bytes == start {
			p.appendMoved(old, e.runs[old[0].firstRun-firstRun:], top, gained)
			return
		}
		p.placeLine(&breaker, float32(top))
		top += float64(breaker.above + breaker.below)
	}
}

// appendMoved appends lines of the old layout, with their runs, below top.
func (p *Paragraph) appendMoved(lines []Line, runs []Run, top float64, gained change) {
	firstLine := len(p.lines)
	runsGained := int32(len(p.runs)) - lines[0].firstRun
	p.lines, p.runs = append(p.lines, lines...), append(p.runs, runs...)
	for i := firstLine; i < len(p.lines); i++ {
		line := &p.lines[i]
		line.Rect.Y = float32(top)
		line.Baseline = line.Rect.Y + line.above
		line.Start += gained.bytes
		line.End += gained.bytes
		line.firstRun += runsGained
		line.endRun += runsGained
		top += float64(line.Rect.H)
		for j := line.firstRun; j < line.endRun; j++ {
			run := &p.runs[j]
			run.Digest ^= baselineDigest(run.Baseline) ^ baselineDigest(line.Baseline)
			run.Rect.Y, run.Baseline = line.Rect.Y, line.Baseline
			run.start += gained.cells
			run.end += gained.cells
		}
	}
}

// HeightAt is [Paragraph.Measure] for the height and the baseline alone. It costs nothing at the current layout's width.
func (p *Paragraph) HeightAt(width float32) (height, firstBaseline float32) {
	if lines := p.Lines(); len(lines) > 0 && usableWidth(width) == p.layoutWidth {
		return lines[len(lines)-1].Rect.Max().Y, lines[0].Baseline
	}
	size, firstBaseline := p.Measure(width)
	return size.Y, firstBaseline
}
