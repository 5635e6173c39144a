package assets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"reflect"
	"regexp"
	"strings"
)

// sheetJSON is what TexturePacker and Aseprite save.
type sheetJSON struct {
	Frames framesJSON
	// Textures is TexturePacker's form for Phaser, in which a sheet has several pictures.
	Textures []pageJSON
	Meta     struct {
		Image  string
		Slices []sliceJSON
		// These and a frame's Duration are read leniently, since a fault in them must not cost the still frames.
		App, FrameTags json.RawMessage
	}
}

type sliceJSON struct {
	Name string
	Keys []sliceKeyJSON
}

type pageJSON struct {
	Image  string
	Frames framesJSON
}

type frameJSON struct {
	Filename                            string
	Frame, SpriteSourceSize, SourceSize rectJSON
	Rotated                             bool
	Duration                            json.RawMessage
	// A nine-slice comes as its centre for Phaser, and as its borders for PixiJS.
	Scale9Borders rectJSON
	Borders       *struct{ Left, Top, Right, Bottom whole }
}

type sliceKeyJSON struct {
	Frame          int
	Bounds, Center rectJSON
}

type rectJSON struct{ X, Y, W, H whole }

// whole is a number of pixels. Some exporters write 16 as 16.0.
type whole int32

func (w *whole) UnmarshalJSON(data []byte) error {
	var n float64
	if err := json.Unmarshal(data, &n); err != nil {
		return err
	}
	if n != math.Trunc(n) || math.Abs(n) > 1<<29 {
		return &json.UnmarshalTypeError{Value: "number " + string(data), Type: reflect.TypeFor[whole]()}
	}
	*w = whole(n)
	return nil
}

func (r rectJSON) rectangle() image.Rectangle {
	corner := image.Pt(int(r.X), int(r.Y))
	return image.Rectangle{corner, corner.Add(image.Pt(int(r.W), int(r.H)))}
}

// framesJSON reads the array form and the hash form. Both keep their order, as slices refer to frames by number.
type framesJSON []frameJSON

func (f *framesJSON) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]frameJSON)(f))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		var frame frameJSON
		if err := decoder.Decode(&frame); err != nil {
			return err
		}
		frame.Filename = fmt.Sprint(name)
		*f = append(*f, frame)
	}
	return nil
}

// fieldInitial matches the letters by which a path of Go fields differs from that of the keys.
var fieldInitial = regexp.MustCompile(`\b[A-Z]`)

func decodeSheet(data []byte) (doc sheetJSON, err error) {
	err = json.Unmarshal(data, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return doc, fmt.Errorf("the sheet is not valid JSON, on line %d: %w", line, err)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := fieldInitial.ReplaceAllStringFunc(mistyped.Field, strings.ToLower)
		return doc, fmt.Errorf("it is not a TexturePacker or Aseprite sheet: unexpected %s at %q", mistyped.Value, key)
	}
	return doc, err
}
