package assets

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path"
	"strconv"
	"strings"
)

// starlingXML is the atlas of Starling and Sparrow.
type starlingXML struct {
	XMLName     xml.Name        `xml:"TextureAtlas"`
	ImagePath   string          `xml:"imagePath,attr"`
	SubTextures []subTextureXML `xml:"SubTexture"`
}

// subTextureXML keeps its numbers as text, so that a faulty frame fails alone.
type subTextureXML struct {
	Attributes []xml.Attr `xml:",any,attr"`
}

func (r reader) parseStarling(sheetPath string, data []byte) (*sheet, error) {
	if err := checkSheetParts(bytes.Count(data, []byte("SubTexture")) - bytes.Count(data, []byte("</SubTexture"))); err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// The bytes are UTF-8 by now, whatever the declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var doc starlingXML
	if err := decoder.Decode(&doc); err != nil {
		return nil, fmt.Errorf("it is not a Starling atlas: %w", err)
	}
	if len(doc.SubTextures) == 0 {
		return nil, errors.New("it has no <SubTexture>, so it is not a Starling atlas")
	}
	// Many of Kenney's packs name a picture that they lack. Theirs has the XML file's name.
	picture := strings.TrimSuffix(sheetPath, path.Ext(sheetPath)) + ".png"
	if doc.ImagePath != "" {
		named, err := picturePath(sheetPath, doc.ImagePath)
		if err != nil {
			return nil, err
		}
		if r.exists(named) || !r.exists(picture) {
			picture = named
		}
	}
	s := &sheet{entries: map[string]sheetEntry{}}
	for _, sub := range doc.SubTextures {
		s.add(sub.attribute("name"), sub.entry(picture))
	}
	return s, nil
}

func (t subTextureXML) attribute(name string) string {
	for _, attribute := range t.Attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}

func (t subTextureXML) entry(picture string) sheetEntry {
	var fault error
	number := func(name string) int {
		n, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(t.attribute(name)), "0"), 64)
		if err != nil || n != math.Trunc(n) || math.Abs(n) > 1<<28 {
			fault = cmp.Or(fault, fmt.Errorf("the frame's %s is %q, which is not a whole number of pixels", name, t.attribute(name)))
		}
		return int(n)
	}
	// The width and the height are those on the picture, even where the sprite is stored turned.
	corner, stored := image.Pt(number("x"), number("y")), image.Pt(number("width"), number("height"))
	frame := Frame{Region: image.Rectangle{corner, corner.Add(stored)}, Size: stored}
	if strings.EqualFold(t.attribute("rotated"), "true") {
		frame.Rotated, frame.Size = true, image.Pt(stored.Y, stored.X)
	}
	if whole := image.Pt(number("frameWidth"), number("frameHeight")); whole.X > 0 && whole.Y > 0 {
		frame.Size, frame.Offset = whole, image.Pt(-number("frameX"), -number("frameY"))
	}
	if frame.Region.Empty() {
		fault = cmp.Or(fault, errors.New("the frame has no width or no height"))
	}
	return sheetEntry{Frame: frame, picture: picture, err: fault}
}
