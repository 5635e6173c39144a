package gpu

import (
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	// A blur with a smaller standard deviation than minSigma changes nothing that can be seen.
	minSigma = 0.2
	// One with a larger than maxSigma works on a smaller picture.
	maxSigma = 4
)

// filter runs a chain of CSS filter functions.
func (s *steps) filter(source picture, filters []paint.Filter, outside edges) picture {
	for i := range filters {
		switch f := &filters[i]; f.Kind {
		case paint.Blur:
			source = s.blur(source, f.Amount, outside)
		case paint.DropShadow:
			source = s.dropShadow(source, f)
		default:
			source = s.recolor(source, f)
		}
	}
	return source
}

func (s *steps) blur(source picture, sigma float32, outside edges) picture {
	if !(sigma >= minSigma) {
		return source
	}
	full := source.size
	for left := sigma; left > maxSigma && source.size != image.Pt(1, 1); left /= 2 {
		source = s.resize(source, source.size.Add(image.Pt(1, 1)).Div(2), mirroredEdges)
	}
	u := s.uniformsOf(blurStep)
	along := func(x, y float32, fullLength, length int) {
		// Shrinking by k and growing again blurs too, with a variance of about (k*k - 1) / 4.
		k := float64(fullLength) / float64(length)
		rest := math.Sqrt(max(float64(sigma)*float64(sigma)-(k*k-1)/4, 0)) / k
		u.set("Direction", x, y)
		u.set("Sigma", float32(max(minSigma, min(rest, 4*maxSigma))))
		source = s.run(blurStep, source.size, source, outside, nil)
	}
	along(1, 0, full.X, source.size.X)
	along(0, 1, full.Y, source.size.Y)
	if source.size != full {
		source = s.resize(source, full, mirroredEdges)
	}
	return source
}

func (s *steps) dropShadow(source picture, f *paint.Filter) picture {
	blurred := s.blur(source.borrowed(), f.Amount, transparentEdges)
	u, color := s.uniformsOf(shadowStep), premultiplied(f.Color)
	u.setVec("Offset", f.Offset)
	u.set("Color", color[:]...)
	result := s.run(shadowStep, source.size, blurred, transparentEdges, source.texture)
	s.pool.give(source)
	return result
}

// colorMatrix has a row each for red, green and blue.
type colorMatrix [9]float32

func diagonal(k float32) colorMatrix { return colorMatrix{k, 0, 0, 0, k, 0, 0, 0, k} }

func (m colorMatrix) plus(k float32, o colorMatrix) colorMatrix {
	for i := range m {
		m[i] += k * o[i]
	}
	return m
}

// recolor runs a filter that takes each pixel alone. The numbers are those of the W3C's Filter Effects Level 1.
func (s *steps) recolor(source picture, f *paint.Filter) picture {
	grey := colorMatrix{0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722}
	k, m := f.Amount, diagonal(1)
	var bias, alpha float32 = 0, 1
	switch f.Kind {
	case paint.Brightness:
		m = diagonal(k)
	case paint.Contrast:
		m, bias = diagonal(k), (1-k)/2
	case paint.Invert:
		m, bias = diagonal(1-2*k), k
	case paint.Opacity:
		alpha = k
	case paint.Grayscale:
		m = diagonal(1-k).plus(k, grey)
	case paint.Saturate:
		m = diagonal(k).plus(1-k, grey)
	case paint.Sepia:
		m = diagonal(1-k).plus(k, colorMatrix{0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131})
	case paint.HueRotate:
		sin, cos := math.Sincos(float64(k) * math.Pi / 180)
		quarterTurn := colorMatrix{-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072}
		m = diagonal(float32(cos)).plus(float32(1-cos), grey).plus(float32(sin), quarterTurn)
	}
	u := s.uniformsOf(colorStep)
	u.set("Matrix", m[:]...)
	u.set("Bias", bias)
	u.set("Alpha", alpha)
	return s.run(colorStep, source.size, source, transparentEdges, nil)
}
