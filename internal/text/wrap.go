package text

import "github.com/koromo-ui/koromo/internal/geom"

// A line may exceed its width by this much, so that a width which has been through a box layout's sums still fits.
const (
	absoluteSlack = 1.0 / 128
	relativeSlack = 1e-6
)

// cut is a place to end a line, in cells.
type cut struct {
	inkEnd int32   // where the trailing white space starts
	end    int32   // where that ends
	resume int32   // where the next line starts: past any newline, and any text that an ellipsis hides
	ink    float64 // the width up to inkEnd
}

// lineBreaker steps through a paragraph's lines at one width. Measuring and layout share it, so they always agree.
type lineBreaker struct {
	p        *Paragraph
	maxWidth float32
	limit    float64
	maxLines int32
	count    int32
	more     bool

	// The current line.
	cut
	start        int32
	item         int // the one that holds start
	width        float32
	above, below float32
	wrapped      bool // it ends for lack of room
	elided       bool
}

func (p *Paragraph) breakLines(maxWidth float32, maxLines int32) lineBreaker {
	limit := float64(maxWidth)*(1+relativeSlack) + absoluteSlack
	return lineBreaker{p: p, maxWidth: maxWidth, limit: limit, maxLines: maxLines, more: len(p.items) > 0}
}

// next moves to the next line, and reports whether there is one.
func (l *lineBreaker) next() bool {
	if !l.more {
		return false
	}
	l.start, l.elided = l.resume, false
	l.count++
	full := l.fill()
	l.more = l.wrapped || l.resume > l.end
	dropsRest := l.more && l.count == l.maxLines
	l.more = l.more && !dropsRest
	if l.p.options.Ellipsis && (dropsRest || l.ink > l.limit) {
		l.elide(dropsRest)
	}
	width := l.ink
	if l.elided {
		width += float64(l.p.ellipsisWidth)
	}
	if l.width = float32(width); width <= l.limit {
		l.width = min(l.width, l.maxWidth)
	}
	if !l.wrapped && !l.elided {
		// Spaces before a newline or the end count for as long as they fit.
		l.width = geom.Clamp(l.maxWidth, l.width, float32(full))
	}
	l.measureHeight()
	return true
}

// advanceAt returns a cell's width at x from the start of its line, which matters to a tab.
func (p *Paragraph) advanceAt(c *cell, x float64) float64 {
	if c.flags&isTab == 0 {
		return float64(c.advance)
	}
	if p.tabWidth < absoluteSlack {
		return 0
	}
	// As in CSS, a stop less than half a space away is passed over.
	stop := float64(p.tabWidth)
	return float64(int64(x/stop+0.5/tabSpaces)+1)*stop - x
}

// fill takes as much text as fits. Unless the line wraps, it returns the width with the trailing spaces.
func (l *lineBreaker) fill() float64 {
	p := l.p
	anywhere := p.options.Wrap == WrapCharacter || p.options.Wrap == WrapWordOrCharacter
	var x, ink float64
	var word, character cut // the last places to wrap
	inkEnd := l.start
	l.wrapped = false
	for i := l.start; i < p.textCells; i++ {
		c := &p.cells[i]
		switch {
		case c.flags&startsGrapheme == 0:
			if inkEnd == i {
				inkEnd++
			}
			continue
		case c.flags&isNewline != 0:
			l.cut = cut{inkEnd, i, i + 1, ink}
			return x
		case c.flags&isSpace != 0:
			x += p.advanceAt(c, x)
			continue
		case c.flags&wrapsBefore != 0:
			word = cut{inkEnd, i, i, ink}
		case anywhere && c.flags&insideLigature == 0:
			character = cut{inkEnd, i, i, ink}
		}
		if x += float64(c.advance); x > l.limit && max(word.end, character.end) > l.start {
			if l.cut, l.wrapped = word, true; word.end <= l.start {
				l.cut = character
			}
			return 0
		}
		ink, inkEnd = x, i+1
	}
	l.cut = cut{inkEnd, p.textCells, p.textCells, ink}
	return x
}

// elide ends the line after the last character that leaves room for the ellipsis, but keeps at least one. The last of
// MaxLines runs on into the text that is dropped.
func (l *lineBreaker) elide(dropsRest bool) {
	p, stop := l.p, l.inkEnd
	if dropsRest {
		stop = p.textCells
	}
	room := l.limit - float64(p.ellipsisWidth)
	var x, ink float64
	inkEnd := l.start
	for i := l.start; i < stop && p.cells[i].flags&isNewline == 0; {
		c := &p.cells[i]
		x += p.advanceAt(c, x)
		for i++; i < stop && (p.cells[i].flags&startsGrapheme == 0 || p.cells[i].flags&insideLigature != 0); i++ {
			x += float64(p.cells[i].advance)
		}
		if x > room && inkEnd > l.start {
			break
		}
		if c.flags&isSpace == 0 {
			ink, inkEnd = x, i
		}
	}
	if dropsRest || inkEnd < l.inkEnd {
		l.inkEnd, l.end, l.ink, l.elided = inkEnd, inkEnd, ink, true
	}
}

func (l *lineBreaker) measureHeight() {
	p := l.p
	for p.items[l.item].end <= l.start && p.items[l.item].end < p.textCells {
		l.item++
	}
	l.above, l.below = p.strutAbove, p.strutBelow
	for i := l.item; ; i++ {
		l.reach(&p.items[i])
		if p.items[i].end >= l.end {
			break
		}
	}
	if l.elided {
		l.reach(&p.items[len(p.items)-1])
	}
}

func (l *lineBreaker) reach(it *item) {
	l.above, l.below = max(l.above, it.above), max(l.below, it.below)
}
