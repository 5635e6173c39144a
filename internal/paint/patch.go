package paint

// A list that changes in only a few commands is patched: those are appended as usual, and then moved over the old ones.
// A renderer that has drawn the version before need only look at them.

// Mark is the extent of a list at some moment.
type Mark struct{ commands, boxes, shadows, images, glyphs, stops, others int }

// Mark returns the list's present extent.
func (l *List) Mark() Mark {
	others := len(l.clips) + len(l.Placeholders) + len(l.Customs) + len(l.Effects) + len(l.Backdrops) + len(l.Layers)
	return Mark{len(l.Commands), len(l.Boxes), len(l.Shadows), len(l.Images), len(l.Glyphs), len(l.stops), others}
}

// BeginPatches changes the list's Version, for the calls of Patch that follow.
func (l *List) BeginPatches() {
	l.Version++
	l.Patched = l.Patched[:0]
	l.IsPatch = true
}

// Patch moves the commands that have been added since a mark over those from first up to end. It reports whether they
// fit there: both must be of the same kinds, and only boxes, shadows, plain images and text. If not, the caller must
// Reset the list.
func (l *List) Patch(first, end int, since Mark) bool {
	fresh := l.Commands[since.commands:]
	if len(fresh) != end-first || l.Mark().others != since.others {
		return false
	}
	for i := range fresh {
		if !l.overwrite(&l.Commands[first+i], &fresh[i]) {
			return false
		}
		l.Patched = append(l.Patched, int32(first+i))
	}
	clear(l.Images[since.images:])
	clear(l.Glyphs[since.glyphs:])
	l.Commands, l.stops = l.Commands[:since.commands], l.stops[:since.stops]
	l.Boxes, l.Shadows = l.Boxes[:since.boxes], l.Shadows[:since.shadows]
	l.Images, l.Glyphs = l.Images[:since.images], l.Glyphs[:since.glyphs]
	return true
}

func (l *List) overwrite(old, fresh *Command) bool {
	if old.Kind != fresh.Kind {
		return false
	}
	old.Place = fresh.Place
	switch old.Kind {
	case KindBox:
		stops, box := l.Boxes[old.Index].Gradient.Stops, &l.Boxes[fresh.Index]
		if len(stops) != len(box.Gradient.Stops) {
			return false
		}
		copy(stops, box.Gradient.Stops)
		box.Gradient.Stops = stops
		l.Boxes[old.Index] = *box
	case KindShadow:
		l.Shadows[old.Index] = l.Shadows[fresh.Index]
	case KindGlyphs:
		l.Glyphs[old.Index] = l.Glyphs[fresh.Index]
	case KindImage:
		// Rasters are freed by which of them a whole list uses.
		if l.Images[old.Index].Raster != l.Images[fresh.Index].Raster {
			return false
		}
		l.Images[old.Index] = l.Images[fresh.Index]
	default:
		return false
	}
	return true
}
