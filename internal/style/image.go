package style

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Image says how to draw a node's image or background image.
type Image struct {
	Tint Color
	// Slice holds the nine-slice insets, in the image's own pixels. Unless all are zero, it beats Fit.
	Slice geom.Sides[float32]
	// SliceScale is the logical pixels that one of the image's pixels takes in a corner or a tile.
	SliceScale float32
	// SliceTile repeats the edges and the middle instead of stretching them.
	SliceTile bool
	Fit       Fit
}

// Fit is the CSS object-fit.
type Fit uint8

// The values of objectFit.
const (
	FitFill Fit = iota
	FitContain
	FitCover
	FitNone
	FitScaleDown
	FitStretch // as FitFill, but the image gives layout no natural size
)

var fitWords = words[Fit]{
	"fill": FitFill, "auto": FitFill, "contain": FitContain, "cover": FitCover,
	"none": FitNone, "scale-down": FitScaleDown, "stretch": FitStretch,
}

func sliceInsets() grammar[geom.Sides[float32]] {
	return grammar[geom.Sides[float32]]{form{"1 to 4 distances", "Multiple<Distance>"}, func(ts terms) (lazy[geom.Sides[float32]], error) {
		parts, err := spread(ts, 4)
		if err != nil {
			return nil, err
		}
		insets, err := parseEach(parts, 4, single(unsigned.readPixels))
		if err != nil {
			return nil, err
		}
		return func(x *context) geom.Sides[float32] {
			v := insets(x)
			return geom.Sides[float32]{Top: v[0], Right: v[1], Bottom: v[2], Left: v[3]}
		}, nil
	}, discrete[geom.Sides[float32]]()}.or(words[geom.Sides[float32]]{"none": {}})
}

// ClipMargin says where a node that clips does so: Margin outside the edge of Box.
type ClipMargin struct {
	Box    Box
	Margin float32
}

// Box names one of a node's boxes.
type Box uint8

// The boxes.
const (
	PaddingBox Box = iota
	ContentBox
	BorderBox
)

var boxWords = words[Box]{"padding-box": PaddingBox, "content-box": ContentBox, "border-box": BorderBox}

func clipMargin() grammar[ClipMargin] {
	f := boxWords.form()
	return grammar[ClipMargin]{form{f.syntax + ", a distance, or both", "Multiple<Distance | " + f.typeScript + ">"}, func(ts terms) (lazy[ClipMargin], error) {
		if len(ts) > 2 {
			return nil, errors.New("expected a box, a distance, or both")
		}
		box, margin := constant(PaddingBox), constant[float32](0)
		for _, t := range ts {
			var err error
			if isLength(t) {
				margin, err = unsigned.readPixels(t)
			} else {
				box, err = boxWords.parse(terms{t})
			}
			if err != nil {
				return nil, err
			}
		}
		return func(x *context) ClipMargin { return ClipMargin{box(x), margin(x)} }, nil
	}, discrete[ClipMargin]()}
}
