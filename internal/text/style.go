package text

// Style is what shapes one span. Colours and decorations are the painter's business, by span index.
type Style struct {
	// Family is a CSS font-family list as typed. A name may be an asset path. Empty means the library's default.
	Family string
	// Language is a BCP 47 tag that selects a font's local forms and the rules of case. It may be empty.
	Language string
	// Size is the em size in logical pixels.
	Size float32
	// LetterSpacing is added after each character, in logical pixels.
	LetterSpacing float32
	LineHeight    LineHeight
	// Weight runs from 1 to 1000, as in CSS. Zero means 400.
	Weight    uint16
	Italic    bool
	Transform Transform
}

// LineHeight is the height that a span asks of its line. The zero value is the font's own.
type LineHeight struct {
	Value float32
	Unit  LineHeightUnit
}

// LineHeightUnit says how to read a LineHeight's Value.
type LineHeightUnit uint8

// The units of a LineHeight.
const (
	LineHeightNormal   LineHeightUnit = iota // the font's own; Value is ignored
	LineHeightMultiple                       // times the font size
	LineHeightPx                             // logical pixels
)

// Transform changes the letter case that is shown. Byte offsets still refer to the text as given.
type Transform uint8

// The values of CSS text-transform.
const (
	TransformNone Transform = iota
	TransformUppercase
	TransformLowercase
	TransformCapitalize
)

// Options is what applies to a whole paragraph. The zero value wraps at words, aligned to the start.
type Options struct {
	// linesApart keeps punctuation from taking its script from across a newline, so that a line can be shaped alone.
	linesApart bool

	// MaxLines drops the lines after that many. Zero keeps them all.
	MaxLines  int32
	Align     Align
	Direction Direction
	Wrap      Wrap
	// Ellipsis ends a line with "…" where it is too wide, or where MaxLines drops the text after it.
	Ellipsis bool
}

// Align places each line within the paragraph's width.
type Align uint8

// The values of CSS text-align. Start and end follow the direction.
const (
	AlignStart Align = iota
	AlignEnd
	AlignLeft
	AlignRight
	AlignCenter
	AlignJustify
)

// Direction is a paragraph's base direction.
type Direction uint8

// The base directions.
const (
	DirectionAuto Direction = iota // that of the first letter after each newline
	DirectionLTR
	DirectionRTL
)

// Wrap says where a line that is too wide may break. A newline always breaks.
type Wrap uint8

// The ways to wrap.
const (
	WrapWord            Wrap = iota // where Unicode allows; a word that is too wide overflows
	WrapCharacter                   // between any two characters
	WrapWordOrCharacter             // as WrapWord, but a word that is too wide breaks inside
	WrapNone
)
