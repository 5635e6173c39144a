package text

import (
	"bytes"
	"encoding/binary"
	"image"
	"os"
	"slices"
	"testing"

	"github.com/andybalholm/brotli"
	"golang.org/x/image/font/gofont/goregular"
)

// packWOFF2 packs a TTF with no transforms.
func packWOFF2(ttf []byte) []byte {
	count := int(uint32At(ttf, 4) >> 16)
	var directory []byte
	var packed bytes.Buffer
	packer := brotli.NewWriterLevel(&packed, 1)
	for i := range int64(count) {
		tag, at, length := tagAt(ttf, 12+16*i), uint32At(ttf, 20+16*i), uint32At(ttf, 24+16*i)
		flags := byte(63)
		if tag == "glyf" || tag == "loca" {
			flags |= 3 << 6
		}
		directory = append(append(directory, flags), tag...)
		directory = append(directory, byte(length>>14)|0x80, byte(length>>7)|0x80, byte(length)&0x7f)
		_, _ = packer.Write(ttf[at : at+length])
	}
	_ = packer.Close()
	header := append([]byte("wOF2"), make([]byte, 44)...)
	binary.BigEndian.PutUint16(header[12:], uint16(count))
	binary.BigEndian.PutUint32(header[20:], uint32(packed.Len()))
	return slices.Concat(header, directory, packed.Bytes())
}

func inkOf(t *testing.T, data []byte) (ink []byte) {
	t.Helper()
	font, err := ParseFont(data)
	if err != nil {
		t.Fatal(err)
	}
	lib := NewLibrary()
	lib.Add("it", font)
	p := laidOut(lib, "Ébi", Style{Family: "it", Size: 24}, Options{}, 1000)
	for _, glyph := range allGlyphs(p) {
		bitmap, err := new(Rasterizer).Rasterize(GlyphKey{Face: p.Runs()[0].Face, Size: 24, Glyph: glyph.ID})
		if err != nil || bitmap.Mask == nil {
			t.Fatalf("glyph %d has no picture: %v", glyph.ID, err)
		}
		ink = append(ink, bitmap.Mask.Pix...)
	}
	return ink
}

func TestAWOFF2FontDrawsAsItsTTF(t *testing.T) {
	if !bytes.Equal(inkOf(t, packWOFF2(goregular.TTF)), inkOf(t, goregular.TTF)) {
		t.Error("the glyphs differ")
	}
}

func TestARealWOFF2FontHasItsGlyphs(t *testing.T) {
	data, err := os.ReadFile("../../../shared/real-assets/outfit.woff2")
	if err != nil {
		t.Skip(err)
	}
	if bytes.Equal(inkOf(t, data), inkOf(t, goregular.TTF)) {
		t.Error("the text has fallen back on the built-in font")
	}
}

func TestEachFormOfAWOFF2Point(t *testing.T) {
	for _, c := range []struct {
		form int
		data stream
		want image.Point
	}{
		{0, stream{5}, image.Pt(0, -5)}, {9, stream{5}, image.Pt(0, 1029)}, {12, stream{5}, image.Pt(-261, 0)},
		{21, stream{0x23}, image.Pt(3, -4)}, {83, stream{0x23}, image.Pt(51, 52)}, {118, stream{1, 2}, image.Pt(-514, 515)},
		{123, stream{0x12, 0x34, 0x56}, image.Pt(0x123, 0x456)}, {124, stream{1, 2, 3, 4}, image.Pt(-0x102, -0x304)},
	} {
		s := glyphStreams{points: c.data}
		if got := s.step(c.form); got != c.want || len(s.points) > 0 {
			t.Errorf("form %d gives %v and leaves %v, want %v", c.form, got, s.points, c.want)
		}
	}
}

func FuzzWOFF2Glyphs(f *testing.F) {
	f.Add(slices.Concat(appendWords(nil, 0, 0, 1, 0, 0, 2, 0, 1, 0, 3, 0, 4, 0, 0, 0, 4, 0, 0), []byte{0, 1, 3, 1, 11, 0, 9, 9, 9, 0, 0, 0, 0, 0}))
	f.Fuzz(func(t *testing.T, packed []byte) {
		tables := map[string][]byte{"glyf": packed, "head": make([]byte, 54)}
		if survive(func() { rebuildGlyphs(tables) }) == nil && len(tables["glyf"]) > 8*len(packed) {
			t.Errorf("%d bytes have grown to %d", len(packed), len(tables["glyf"]))
		}
	})
}
