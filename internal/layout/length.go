package layout

// Kind says how a Length is to be read.
type Kind uint8

// The kinds of Length. The three content keywords mean something for sizes, flex bases and tracks only.
const (
	KindAuto       Kind = iota // auto, or none for a maximum size
	KindFixed                  // Px plus Percent of the basis
	KindMinContent             // min-content
	KindMaxContent             // max-content
	KindFitContent             // fit-content
)

// Length is a CSS size. The zero value is auto.
type Length struct {
	Px      float32
	Percent float32 // 100 is the whole basis
	Kind    Kind
	// HasPercent tells 0% from 0px: against an indefinite basis, any percentage behaves as auto.
	HasPercent bool
}

// Auto returns the length auto.
func Auto() Length { return Length{} }

// Px returns a length in logical pixels.
func Px(px float32) Length { return Length{Px: px, Kind: KindFixed} }

// Percent returns a percentage, where 100 is the whole basis.
func Percent(percent float32) Length { return Calc(0, percent) }

// Calc returns calc(px + percent%).
func Calc(px, percent float32) Length {
	return Length{Px: px, Percent: percent, Kind: KindFixed, HasPercent: true}
}

// MinContent returns the length min-content.
func MinContent() Length { return Length{Kind: KindMinContent} }

// MaxContent returns the length max-content.
func MaxContent() Length { return Length{Kind: KindMaxContent} }

// FitContent returns the length fit-content.
func FitContent() Length { return Length{Kind: KindFitContent} }

// IsAuto reports whether l is auto.
func (l Length) IsAuto() bool { return l.Kind == KindAuto }

// Resolve returns l in pixels against basis. Keywords give 0.
func (l Length) Resolve(basis float32) float32 {
	if l.Kind != KindFixed {
		return 0
	}
	return l.Px + l.Percent*basis/100
}
