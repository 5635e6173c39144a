package assets

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Aseprite can pack several files into one sheet. It then counts the frames of each slice and tag from the start of
// their own file, but does not say which that is. The code here works it out where it can.

// maxSprites bounds the work of matching slices and tags with files.
const maxSprites = 1024

// usualFrameName matches Aseprite's "{title} ({layer}) #{tag} {frame}.{extension}", whose middle parts are optional.
var usualFrameName = regexp.MustCompile(`(?i)^(.*?)(?: \(.*\))?(?: #.*?)?( \d+)?\.(?:ase|aseprite)$`)

// sprite is the frames that came from one file.
type sprite struct {
	title  string
	canvas image.Point
	frames []sheetEntry
}

// splitSprites starts another file wherever the title in the frames' names changes, or the size of their canvas.
func splitSprites(saved []frameJSON, frames []sheetEntry) (sprites []sprite) {
	start := 0
	for i, frame := range saved {
		next := sprite{title: stem(frame.Filename), canvas: frame.SourceSize.rectangle().Size()}
		match := usualFrameName.FindStringSubmatch(frame.Filename)
		if match != nil {
			next.title = match[1]
		}
		last := len(sprites) - 1
		if i == 0 || next.canvas != sprites[last].canvas || match != nil && next.title != sprites[last].title {
			sprites, start = append(sprites, next), i
		}
		sprites[len(sprites)-1].frames = frames[start : i+1]
	}
	return sprites
}

// spritePart is a slice or a tag.
type spritePart struct {
	name string
	// lastFrame and bounds are what its file must have room for.
	lastFrame int
	bounds    image.Rectangle
	// startsFile says that it cannot be from the same file as the part before it.
	startsFile bool
	// entry cuts it out of a file's frames.
	entry func(frames []sheetEntry) sheetEntry

	// first and last are the range of the files that it may be from.
	first, last int
}

func sliceParts(saved []sliceJSON) (parts []spritePart) {
	for _, slice := range saved {
		if len(slice.Keys) > 0 {
			key := slice.Keys[0]
			parts = append(parts, spritePart{name: slice.Name, lastFrame: key.Frame, bounds: key.Bounds.rectangle(), entry: key.entry})
		}
	}
	return parts
}

func tagParts(saved gjson.Result) (parts []spritePart) {
	var lastFrom int64
	for _, item := range saved.Array() {
		from := item.Get("from").Int()
		parts = append(parts, spritePart{
			name: item.Get("name").String(), lastFrame: int(item.Get("to").Int()),
			// A file's tags are in the order of their first frames.
			startsFile: len(parts) > 0 && from < lastFrom,
			entry:      func(frames []sheetEntry) sheetEntry { return tagEntry(item, frames) },
		})
		lastFrom = from
	}
	return parts
}

func (p *spritePart) fits(s sprite) bool {
	return p.lastFrame < len(s.frames) && (s.canvas == image.Point{} || p.bounds.In(image.Rectangle{Max: s.canvas}))
}

// narrow finds each part's range of files, given that parts are listed in the order of their files. It reports whether
// every part has one.
func narrow(parts []spritePart, sprites []sprite) bool {
	at := 0
	for i := range parts {
		if parts[i].startsFile {
			at++
		}
		for at < len(sprites) && !parts[i].fits(sprites[at]) {
			at++
		}
		if at >= len(sprites) {
			return false
		}
		parts[i].first = at
	}
	at = len(sprites) - 1
	for i := len(parts) - 1; i >= 0; i-- {
		for !parts[i].fits(sprites[at]) {
			at--
		}
		parts[i].last = at
		if parts[i].startsFile {
			at--
		}
	}
	return true
}

// addParts names the slices or the tags of a sheet, with and without a prefix.
func (s *sheet) addParts(prefix string, parts []spritePart, frames []sheetEntry) {
	several := len(s.sprites) > 1
	narrowed := several && len(s.sprites) <= maxSprites && narrow(parts, s.sprites)
	for _, part := range parts {
		entry := part.entry(frames)
		if narrowed {
			entry = part.entry(s.sprites[part.first].frames)
		} else {
			part.first, part.last = 0, len(s.sprites)-1
		}
		if part.first < part.last {
			entry.warning = fmt.Sprintf("the sheet was made from several Aseprite files, and does not say which %q is from, "+
				"so this may show another's pixels; name the file, as in #%s/%s", part.name, s.sprites[part.last].title, part.name)
		}
		s.add(part.name, entry)
		if prefix != "" {
			s.add(prefix+part.name, entry)
		}
		if several {
			s.parts = append(s.parts, part)
		}
	}
}

// findInSprite looks up "title/name".
func (s *sheet) findInSprite(name string) (entry sheetEntry, found bool) {
	title, name, _ := strings.Cut(name, "/")
	at := slices.IndexFunc(s.sprites, func(file sprite) bool { return file.title == title })
	var named, possible []spritePart
	for _, part := range s.parts {
		if part.name == name {
			named = append(named, part)
			if part.first <= at && at <= part.last {
				possible = append(possible, part)
			}
		}
	}
	if len(possible) == 0 {
		return entry, false
	}
	if len(named) == len(s.sprites) {
		// Every file has one of this name.
		possible = named[at : at+1]
	}
	entry = possible[0].entry(s.sprites[at].frames)
	if len(possible) > 1 {
		entry.warning = fmt.Sprintf("several of the sheet's Aseprite files have a %q, and it does not say which; give each a name of its own", name)
	}
	return entry, true
}
