package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"strings"
	"testing"
	"time"
)

// aseprite saves frames of 8x8 in a row, each of which lasts 10 ms more than the one before.
func aseprite(meta string, names ...string) []byte {
	var frames []string
	for i, name := range names {
		frames = append(frames, fmt.Sprintf(`%q:{"frame":{"x":%d,"y":0,"w":8,"h":8},"sourceSize":{"w":8,"h":8},"duration":%d}`, name, 8*i, 10*(i+1)))
	}
	return fmt.Appendf(nil, `{"frames":{%s},"meta":{"app":"https://www.aseprite.org/","image":"sheet.png",%s}}`, strings.Join(frames, ","), meta)
}

// played lists up to eight moments, as each frame's number and the time at which it gives way.
func played(img *Image, number func(Frame) int) string {
	if img.Animation() == nil {
		return fmt.Sprint("still ", img.Err())
	}
	var steps []string
	var now time.Duration
	for range 8 {
		moment := img.Animation().At(now)
		if moment.Ended {
			steps = append(steps, fmt.Sprint("end:", number(moment.Image.Frame())))
			break
		}
		now = moment.Until
		steps = append(steps, fmt.Sprintf("%d:%d", number(moment.Image.Frame()), now.Milliseconds()))
	}
	return strings.Join(steps, " ")
}

func column(frame Frame) int { return frame.Region.Min.X / 8 }

func TestTagsPlayByTheirDirectionAndCount(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tag, name, want string }{
		{`"direction":"forward"`, "go", "1:20 2:50 3:90 1:110 2:140 3:180 1:200 2:230"},
		{`"direction":"reverse","repeat":"2"`, "go", "3:40 2:70 1:90 3:130 2:160 1:180 end:1"},
		{`"direction":"pingpong"`, "tag=go", "1:20 2:50 3:90 2:120 1:140 2:170 3:210 2:240"},
		{`"direction":"pingpong","repeat":"1"`, "go", "1:20 2:50 3:90 end:3"},
		{`"direction":"pingpong_reverse","repeat":2`, "go", "3:40 2:70 1:90 2:120 3:160 end:3"},
		{`"direction":"forward"`, "go&repeat=1", "1:20 2:50 3:90 end:3"},
	} {
		s := openSheet(t, aseprite(`"frameTags":[{"name":"go","from":1,"to":3,`+c.tag+`}]`, "a", "b", "c", "d"))
		if got := played(load(s, "ui/s.json#"+c.name), column); got != c.want {
			t.Errorf("%s of %s: got %s, want %s", c.name, c.tag, got, c.want)
		}
	}
}

func TestTagsCostNoStillFrameItsName(t *testing.T) {
	t.Parallel()
	for _, tags := range []string{`[{"name":"a","from":0,"to":1}]`, `"none"`, `[{"name":3,"from":"x","to":[]},7]`, `{"a":1}`} {
		img := load(openSheet(t, aseprite(`"frameTags":`+tags, "a", "b")), "ui/s.json#a")
		if img.State() != Ready || img.Animation() != nil {
			t.Errorf("with %s, the frame is %s", tags, played(img, column))
		}
	}
}

func TestBadTags(t *testing.T) {
	t.Parallel()
	s := openSheet(t, aseprite(`"frameTags":[{"name":"go","to":1},{"name":"far","to":2},{"name":"odd","direction":"up"}]`, "a", "b"))
	for name, message := range map[string]string{
		"far": "on frames 0 to 2", "odd": `direction is "up"`, "go&repeat=x": "a whole number", "a&repeat=1": "follows the name of a tag",
	} {
		wantFailure(t, load(s, "ui/s.json#"+name), message)
	}
}

func TestSlicesAndTagsOfSeveralFiles(t *testing.T) {
	t.Parallel()
	slice := func(name string, frame int) string {
		return fmt.Sprintf(`{"name":%q,"keys":[{"frame":%d,"bounds":{"w":4,"h":4}}]}`, name, frame)
	}
	s := openSheet(t, aseprite(
		`"slices":[`+slice("box", 0)+","+slice("vague", 0)+","+slice("late", 2)+","+slice("box", 0)+`],`+
			`"frameTags":[{"name":"open","from":1,"to":1},{"name":"run","from":0,"to":1}]`,
		"chest 0.aseprite", "chest 1.aseprite", "hero 0.aseprite", "hero 1.aseprite", "hero 2.aseprite"))
	for name, want := range map[string]struct {
		column int
		warns  bool
	}{
		"late": {4, false}, "open": {1, false}, "run": {2, false},
		"vague": {0, true}, "hero/vague": {2, false}, "chest/vague": {0, false}, "chest/box": {0, false}, "hero/box": {2, false},
	} {
		img := load(s, "ui/s.json#"+name)
		if img.Err() != nil || column(img.Frame()) != want.column || strings.Contains(img.Warning(), "several Aseprite files") != want.warns {
			t.Errorf("%s is on frame %d, with %v and the warning %q", name, column(img.Frame()), img.Err(), img.Warning())
		}
	}
}

// patches makes a GIF of 3x1, whose frame i paints pixel i%3 red.
func patches(t testing.TB, loopCount int, disposals ...byte) []byte {
	file := &gif.GIF{LoopCount: loopCount, Disposal: disposals, Config: image.Config{Width: 3, Height: 1}}
	for i := range disposals {
		file.Image = append(file.Image, image.NewPaletted(image.Rect(i%3, 0, i%3+1, 1), color.Palette{color.RGBA{R: 255, A: 255}}))
		file.Delay = append(file.Delay, 2*i)
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, file); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// redPixels has a digit for each pixel: 1 where it is clear, and 2 where it is red.
func redPixels(frame Frame) (digits int) {
	for x := frame.Region.Min.X; x < frame.Region.Max.X; x++ {
		digits = 10*digits + 1 + int(frame.Texture.Image.(*image.RGBA).RGBAAt(x, frame.Region.Min.Y).R/255)
	}
	return digits
}

func TestGIFsPlayByTheirDisposalAndCount(t *testing.T) {
	t.Parallel()
	const keep, erase, restore = gif.DisposalNone, gif.DisposalBackground, gif.DisposalPrevious
	for want, data := range map[string][]byte{
		"211:100 221:120 222:160 end:222":                                 patches(t, -1, keep, keep, keep),
		"211:100 221:120 212:160 end:212":                                 patches(t, -1, keep, restore, keep),
		"211:100 121:120 211:220 121:240 end:121":                         patches(t, 1, erase, keep),
		"211:100 221:120 211:220 221:240 211:340 221:360 211:460 221:480": patches(t, 0, keep, keep),
		"still <nil>": patches(t, 0, keep),
	} {
		if got := played(load(open(t, map[string][]byte{"a.gif": data}), "a.gif"), redPixels); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAGIFThatCannotPlayShowsItsFirstFrame(t *testing.T) {
	t.Parallel()
	four := patches(t, 0, make([]byte, 4)...)
	for _, c := range []struct {
		data    []byte
		options Options
		warning string
	}{
		{patches(t, 0, make([]byte, maxGIFFrames)...), Options{}, ""},
		{patches(t, 0, make([]byte, maxGIFFrames+1)...), Options{}, "4097 frames, past the limit of 4096"},
		{four, Options{MaxImagePixels: 12}, ""},
		{four, Options{MaxImagePixels: 11}, "MaxImagePixels"},
		{four[:len(four)-5], Options{}, "first frame"},
	} {
		s := NewStore(folder(map[string][]byte{"a.gif": c.data}), c.options)
		img := load(s, "a.gif")
		plays := c.warning == ""
		if img.Err() != nil || redPixels(img.Frame()) != 211 || (img.Animation() != nil) != plays || !strings.Contains(img.Warning(), c.warning) {
			t.Errorf("got %v and the warning %q, want %q", img.Err(), img.Warning(), c.warning)
		}
		wantFailure(t, load(s, "a.gif#xywh=0,1,1,1"), "outside the 3x1 image")
		s.Close()
	}
}
