package assets

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/koromo-ui/koromo/internal/suggest"
)

// sheet is the named parts of one or more pictures.
type sheet struct {
	entries map[string]sheetEntry
	// names are in the file's order.
	names []string
	// sprites are the Aseprite files that it was made from. If there are several, parts has their slices and tags.
	sprites []sprite
	parts   []spritePart
}

// sheetEntry is a frame that has yet to meet its texture. A faulty one fails alone, when it is asked for.
type sheetEntry struct {
	Frame
	picture string
	err     error
	warning string
	// duration is the time that the frame has in a tag.
	duration time.Duration
	// tag, if it is set, stands in place of the frame.
	tag *tag
}

func (r reader) parseSheet(sheetPath string, data []byte) (*sheet, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(path.Ext(sheetPath)) {
	case ".json":
		return parseJSONSheet(sheetPath, data)
	case ".xml":
		return r.parseStarling(sheetPath, data)
	}
	return parseAtlas(sheetPath, data)
}

func parseJSONSheet(sheetPath string, data []byte) (*sheet, error) {
	if err := checkJSONParts(data); err != nil {
		return nil, err
	}
	doc, err := decodeSheet(data)
	if err != nil {
		return nil, err
	}
	s := &sheet{entries: map[string]sheetEntry{}}
	var frames []sheetEntry
	for _, page := range append(doc.Textures, pageJSON{doc.Meta.Image, doc.Frames}) {
		if len(page.Frames) == 0 {
			continue
		}
		picture, err := picturePath(sheetPath, page.Image)
		if err != nil {
			return nil, err
		}
		for _, frame := range page.Frames {
			entry := frame.entry(picture)
			frames = append(frames, entry)
			s.add(frame.Filename, entry)
		}
	}
	if len(frames) == 0 {
		return nil, errors.New(`it has no "frames", so it is not a TexturePacker or Aseprite sheet`)
	}
	if len(doc.Textures) == 0 && strings.Contains(gjson.ParseBytes(doc.Meta.App).String(), "aseprite") {
		s.sprites = splitSprites(doc.Frames, frames)
	}
	s.addParts("", sliceParts(doc.Meta.Slices), frames)
	s.addParts(tagPrefix, tagParts(gjson.ParseBytes(doc.Meta.FrameTags)), frames)
	return s, nil
}

// picturePath finds a sheet's image from the sheet's own folder.
func picturePath(sheetPath, name string) (string, error) {
	if name == "" {
		return "", errors.New(`the sheet names no image in "meta"`)
	}
	relative := forwardSlashes(name)
	if path.IsAbs(relative) || foreignPath.MatchString(relative) {
		// Aseprite can save the path on the artist's machine. The two files were exported side by side.
		relative = path.Base(relative)
	}
	clean, err := cleanPath(path.Join(path.Dir(sheetPath), relative))
	if err != nil {
		return "", fmt.Errorf("the sheet's image %q: %w", name, err)
	}
	return clean, nil
}

// add keeps the first entry of a name.
func (s *sheet) add(name string, entry sheetEntry) {
	if _, taken := s.entries[name]; !taken {
		s.entries[name] = entry
		s.names = append(s.names, name)
	}
}

func (s *sheet) find(name string) (sheetEntry, error) {
	if entry, ok := s.entries[name]; ok {
		return entry, entry.err
	}
	if entry, ok := s.findInSprite(name); ok {
		return entry, entry.err
	}
	if tagName, count, ok := strings.Cut(name, repeatOption); ok {
		entry, err := s.find(tagName)
		if err != nil {
			return entry, err
		}
		return entry.withPlays(count)
	}
	if name == "" {
		return sheetEntry{}, fmt.Errorf("name one of the sheet's frames after a #, such as %q", s.names[0])
	}
	near, ok := suggest.Nearest(name, s.names)
	if i := slices.IndexFunc(s.names, func(known string) bool { return strings.EqualFold(stem(known), stem(name)) }); i >= 0 {
		near, ok = s.names[i], true
	}
	if ok {
		return sheetEntry{}, fmt.Errorf("the sheet has no frame %q; did you mean %q?", name, near)
	}
	return sheetEntry{}, fmt.Errorf("the sheet has no frame %q; its first is %q", name, s.names[0])
}

// stem drops the folder and the extension, which packers keep or drop by a setting.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// view returns what the entry shows of its texture.
func (e sheetEntry) view(texture *Texture) (view, error) {
	if e.tag == nil {
		frame, err := e.on(texture)
		return view{frame: frame, warning: e.warning}, err
	}
	animation, err := e.tag.on(texture)
	if err != nil {
		return view{}, err
	}
	v := animatedView(animation)
	v.warning = e.warning
	return v, nil
}

// on places the entry on its texture.
func (e sheetEntry) on(texture *Texture) (Frame, error) {
	return e.within(texture, texture.Image.Bounds())
}

func (e sheetEntry) within(texture *Texture, bounds image.Rectangle) (Frame, error) {
	frame := e.Frame
	frame.Texture, frame.Region = texture, e.Region.Add(bounds.Min)
	if !frame.Region.In(bounds) {
		return Frame{}, fmt.Errorf("the region %v lies outside the %dx%d image", e.Region, bounds.Dx(), bounds.Dy())
	}
	return frame, nil
}

func (f frameJSON) entry(picture string) sheetEntry {
	stored := f.Frame.rectangle()
	if stored.Empty() {
		return sheetEntry{err: errors.New(`the frame's "frame" has no width or no height`)}
	}
	// Sizes are the upright sprite's, even where it is stored turned.
	frame := Frame{Region: stored, Rotated: f.Rotated, Size: stored.Size()}
	if f.Rotated {
		frame.Region.Max = stored.Min.Add(image.Pt(stored.Dy(), stored.Dx()))
	}
	if source := f.SourceSize.rectangle(); !source.Empty() {
		frame.Offset = f.SpriteSourceSize.rectangle().Min
		// Aseprite's inner padding makes a frame larger than its source.
		pixelsEnd := frame.Offset.Add(frame.Size)
		frame.Size = image.Pt(max(source.Dx(), pixelsEnd.X), max(source.Dy(), pixelsEnd.Y))
	}
	frame.Center = f.Scale9Borders.rectangle()
	if b := f.Borders; b != nil {
		frame.Center = image.Rectangle{image.Pt(int(b.Left), int(b.Top)), frame.Size.Sub(image.Pt(int(b.Right), int(b.Bottom)))}
	}
	frame.Center = frame.Center.Intersect(image.Rectangle{Max: frame.Size})
	return sheetEntry{Frame: frame, picture: picture, duration: frameDuration(gjson.ParseBytes(f.Duration))}
}

// entry cuts an Aseprite slice out of its frame. The bounds are on the untrimmed sprite, and the centre within them.
func (k sliceKeyJSON) entry(frames []sheetEntry) sheetEntry {
	if k.Frame < 0 || k.Frame >= len(frames) {
		return sheetEntry{err: fmt.Errorf("the slice is on frame %d, but the sheet has only %d", k.Frame, len(frames))}
	}
	entry, bounds := frames[k.Frame], k.Bounds.rectangle()
	switch {
	case entry.err != nil:
		return entry
	case entry.Rotated:
		return sheetEntry{err: errors.New("the slice is on a rotated frame")}
	case bounds.Empty():
		return sheetEntry{err: errors.New(`the slice's "bounds" has no width or no height`)}
	}
	toSheet := entry.Region.Min.Sub(entry.Offset)
	entry.Region = bounds.Add(toSheet).Intersect(entry.Region)
	entry.Size, entry.Offset = bounds.Size(), image.Point{}
	if !entry.Region.Empty() {
		entry.Offset = entry.Region.Min.Sub(toSheet).Sub(bounds.Min)
	}
	entry.Center = k.Center.rectangle().Intersect(image.Rectangle{Max: entry.Size})
	return entry
}
