package text

import (
	"encoding/binary"
	"image"
)

// glyphStreams is WOFF2's form of the glyf table, which keeps each kind of number apart.
type glyphStreams struct {
	contours, pointCounts, flags, points, components, boxes stream
}

// rebuildGlyphs puts back the glyf and loca tables, and returns each glyph's left edge. Hints are dropped, since nothing
// uses them.
func rebuildGlyphs(tables map[string][]byte) (leftEdges []int) {
	packed := stream(tables["glyf"])
	header := packed.take(36)
	header.take(4)
	count := header.uint16()
	header.take(2)
	var s glyphStreams
	for _, part := range []*stream{&s.contours, &s.pointCounts, &s.flags, &s.points, &s.components, &s.boxes} {
		*part = packed.take(header.uint32())
	}
	hasBox := s.boxes.take((count + 31) / 32 * 4)

	var glyphs, offsets []byte
	leftEdges = make([]int, count)
	for glyph := range count {
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(glyphs)))
		contours := int(int16(s.contours.uint16()))
		if contours == 0 {
			continue
		}
		var body, box []byte
		if contours < 0 {
			body = s.composite()
		} else {
			body, box = s.simple(contours)
		}
		if hasBox[glyph/8]&(0x80>>(glyph%8)) != 0 {
			box = s.boxes.take(8)
		}
		leftEdges[glyph] = int(binary.BigEndian.Uint16(box))
		glyphs = append(append(appendWords(glyphs, contours), box...), body...)
	}
	tables["glyf"] = glyphs
	tables["loca"] = binary.BigEndian.AppendUint32(offsets, uint32(len(glyphs)))
	const longOffsets = 1
	binary.BigEndian.PutUint16(tables["head"][50:], longOffsets)
	return leftEdges
}

func (s *glyphStreams) composite() (body []byte) {
	const wordArguments, scale, more, twoScales, matrix, hinted = 0x1, 0x8, 0x20, 0x40, 0x80, 0x100
	hasHints := false
	for flags := more; flags&more != 0; {
		flags = s.components.uint16()
		hasHints = hasHints || flags&hinted != 0
		length := 4
		if flags&wordArguments != 0 {
			length = 6
		}
		switch {
		case flags&scale != 0:
			length += 2
		case flags&twoScales != 0:
			length += 4
		case flags&matrix != 0:
			length += 8
		}
		body = append(appendWords(body, flags&^hinted), s.components.take(length)...)
	}
	if hasHints {
		s.points.packed16()
	}
	return body
}

func (s *glyphStreams) simple(contours int) (body, box []byte) {
	count := 0
	for range contours {
		count += s.pointCounts.packed16()
		body = appendWords(body, count-1)
	}
	const noHints = 0
	body = appendWords(body, noHints)
	var xs, ys []byte
	var at, low, high image.Point
	for i, flag := range s.flags.take(count) {
		step := s.step(int(flag & 0x7f))
		at = at.Add(step)
		if i == 0 {
			low, high = at, at
		}
		low = image.Pt(min(low.X, at.X), min(low.Y, at.Y))
		high = image.Pt(max(high.X, at.X), max(high.Y, at.Y))
		onCurve := 1 - flag>>7
		body = append(body, onCurve)
		xs = appendWords(xs, step.X)
		ys = appendWords(ys, step.Y)
	}
	s.points.packed16() // The length of the hints.
	return append(append(body, xs...), ys...), appendWords(nil, low.X, low.Y, high.X, high.Y)
}

// step reads the way to the next point, in the one of WOFF2's 128 triplet forms that a flag names.
func (s *glyphStreams) step(form int) image.Point {
	signed := func(length, signs int) int {
		if signs&1 == 0 {
			return -length
		}
		return length
	}
	var x, y int
	switch first := s.points.uint8(); {
	case form < 10:
		return image.Pt(0, signed(form/2*256+first, form))
	case form < 20:
		return image.Pt(signed((form-10)/2*256+first, form), 0)
	case form < 84:
		x = 1 + (form-20)/16*16 + first>>4
		y = 1 + (form-20)%16/4*16 + first&0xf
	case form < 120:
		x = 1 + (form-84)/12*256 + first
		y = 1 + (form-84)%12/4*256 + s.points.uint8()
	case form < 124:
		rest := s.points.uint16()
		x = first<<4 | rest>>12
		y = rest & 0xfff
	default:
		x = first<<8 | s.points.uint8()
		y = s.points.uint16()
	}
	return image.Pt(signed(x, form), signed(y, form>>1))
}
