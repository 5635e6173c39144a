package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

const (
	// MaxFontBytes limits a font file, and also the tables that are unpacked from it.
	MaxFontBytes = 256 << 20

	maxCollectionFonts = 256
	maxFontTables      = 256
)

// Font is one family's faces from a font file. It never changes, so libraries and goroutines may share it.
type Font struct {
	family  string
	designs []*design
}

// design is one font of a file: a fixed weight, or a range of weights if it is variable.
type design struct {
	font                 *font.Font
	minWeight, maxWeight float32
	stretch              float32
	italic               bool
	colored              bool
	// bitmaps is nil unless the font is a BMFont.
	bitmaps *bitmapFont
}

// Family returns the name that the font gives itself.
func (f *Font) Family() string { return f.family }

// ParseFont reads a TTF, OTF, WOFF, WOFF2 or TTC file. From a collection it takes the faces of the first family.
// It may run on any goroutine, and keeps no reference to data.
func ParseFont(data []byte) (*Font, error) { return ParseFontFamily(data, "") }

// ParseFontFamily is [ParseFont] for one named family of a collection, such as "Noto Sans CJK SC".
func ParseFontFamily(data []byte, family string) (parsed *Font, err error) {
	if fault := survive(func() { parsed, err = parseFont(data, family) }); fault != nil {
		err = fault
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the font: %w", err)
	}
	return parsed, nil
}

func parseFont(data []byte, family string) (*Font, error) {
	if tagAt(data, 0) == "wOF2" {
		var err error
		if data, err = unpackWOFF2(data); err != nil {
			return nil, err
		}
	}
	sizes, err := unpackedSizes(data)
	if err != nil {
		return nil, err
	}
	loaders, err := ot.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	parsed := &Font{}
	var others []string
	var total int64
	for i, loader := range loaders {
		about, _ := font.Describe(loader, nil)
		if family == "" && i == 0 {
			family = about.Family
		}
		// Each font gets its own copy of the tables that a collection shares, so load only those that are wanted.
		if !strings.EqualFold(about.Family, family) {
			others = append(others, about.Family)
			continue
		}
		if total += sizes[i]; total > MaxFontBytes {
			return nil, fmt.Errorf("its tables unpack to more than the limit of %d bytes", MaxFontBytes)
		}
		d, err := parseDesign(loader, about.Aspect)
		if err != nil {
			return nil, err
		}
		parsed.family, parsed.designs = about.Family, append(parsed.designs, d)
	}
	if len(parsed.designs) == 0 {
		return nil, fmt.Errorf("it has no family %q, only %q", family, others)
	}
	return parsed, nil
}

func parseDesign(loader *ot.Loader, aspect font.Aspect) (*design, error) {
	f, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	if _, ok := font.NewFace(f).FontHExtents(); !ok {
		return nil, errors.New("it has no horizontal metrics")
	}
	aspect.SetDefaults()
	d := &design{
		font:      f,
		minWeight: float32(aspect.Weight),
		maxWeight: float32(aspect.Weight),
		stretch:   float32(aspect.Stretch),
		italic:    aspect.Style == font.StyleItalic,
		colored:   f.COLR != nil || loader.HasTable(ot.MustNewTag("CBDT")) || loader.HasTable(ot.MustNewTag("sbix")),
	}
	// A font whose axes cannot be read is a static one.
	raw, _ := loader.RawTable(ot.MustNewTag("fvar"))
	variations, _, _ := tables.ParseFvar(raw)
	for _, axis := range variations.Axis {
		if axis.Tag == weightAxis() && axis.Minimum < axis.Maximum {
			d.minWeight, d.maxWeight = axis.Minimum, axis.Maximum
		}
	}
	return d, nil
}

func weightAxis() ot.Tag { return ot.NewTag('w', 'g', 'h', 't') }

// unpackedSizes checks the file's table directories and returns the size of each font's tables. The parser allocates
// whatever a directory claims before it reads, and passes over the tables that a cut-off file lacks.
func unpackedSizes(data []byte) ([]int64, error) {
	if len(data) > MaxFontBytes {
		return nil, fmt.Errorf("its %d bytes exceed the limit of %d", len(data), MaxFontBytes)
	}
	if !bytes.HasPrefix(data, []byte("ttcf")) {
		size, err := unpackedSize(data, 0)
		return []int64{size}, err
	}
	count := uint32At(data, 8)
	if count > maxCollectionFonts {
		return nil, fmt.Errorf("its %d fonts exceed the limit of %d", count, maxCollectionFonts)
	}
	sizes := make([]int64, count)
	for i := range count {
		var err error
		if sizes[i], err = unpackedSize(data, uint32At(data, 12+4*i)); err != nil {
			return nil, err
		}
	}
	return sizes, nil
}

func unpackedSize(data []byte, start int64) (int64, error) {
	// Where the count and the entries are, and where an entry keeps its offset, stored length and full length.
	var countAt, first, stride, offsetAt, storedAt, fullAt int64
	switch tagAt(data, start) {
	case "\x00\x01\x00\x00", "OTTO", "true":
		countAt, first, stride, offsetAt, storedAt, fullAt = 4, 12, 16, 8, 12, 12
	case "wOFF":
		countAt, first, stride, offsetAt, storedAt, fullAt = 12, 44, 20, 4, 8, 12
	default:
		return 0, errors.New("it is not a TTF, OTF, TTC, WOFF, WOFF2 or BMFont file")
	}
	count := uint32At(data, start+countAt) >> 16
	if count > maxFontTables || start+first+count*stride > int64(len(data)) {
		return 0, errors.New("its table directory is damaged or cut off")
	}
	var total int64
	for i := range count {
		entry := start + first + i*stride
		stored := uint32At(data, entry+storedAt)
		if uint32At(data, entry+offsetAt)+stored > int64(len(data)) {
			return 0, fmt.Errorf("its %q table runs past the end of the file", tagAt(data, entry))
		}
		total += max(stored, uint32At(data, entry+fullAt))
	}
	if total > MaxFontBytes {
		return 0, fmt.Errorf("its tables unpack to %d bytes, over the limit of %d", total, MaxFontBytes)
	}
	return total, nil
}

func tagAt(data []byte, at int64) string {
	if at+4 > int64(len(data)) {
		return ""
	}
	return string(data[at : at+4])
}

func uint32At(data []byte, at int64) int64 {
	if at+4 > int64(len(data)) {
		return 0
	}
	return int64(binary.BigEndian.Uint32(data[at:]))
}

// survive turns a panic into an error. The font code follows offsets in tables that it has only partly checked, so
// every call that reads a font's data goes through here.
func survive(read func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the font is corrupt (%v)", cause)
		}
	}()
	read()
	return nil
}
