package gpu

const stepKage = `//kage:unit pixels

package main

// This starts the shader of each step. Positions are in pixels from a picture's corner.

// Size is that of the first picture, which may not fill its texture.
var Size vec2

// Mirrors is 1 if the first picture goes on past its edges as its mirror image, and 0 if it is transparent there.
var Mirrors float

// first returns the pixel of the first picture that holds p.
func first(p vec2) vec4 {
	q := floor(p) + 0.5
	inside := step(0, q) * step(q, Size)
	folded := Size - abs(mod(q, 2*Size)-Size)
	return imageSrc0UnsafeAt(imageSrc0Origin()+folded) * max(inside.x*inside.y, Mirrors)
}

// between blends the four pixels of the first picture around p.
func between(p vec2) vec4 {
	corner := floor(p - 0.5)
	f := p - 0.5 - corner
	upper := mix(first(corner), first(corner+vec2(1, 0)), f.x)
	lower := mix(first(corner+vec2(0, 1)), first(corner+1), f.x)
	return mix(upper, lower, f.y)
}

// second returns the pixel of the second picture that holds p, which must lie inside it.
func second(p vec2) vec4 {
	return imageSrc1UnsafeAtFromSrc0Pos(imageSrc0Origin() + floor(p) + 0.5)
}

func straight(c vec4) vec3 {
	return clamp(c.rgb/max(c.a, 0.000001), 0, 1)
}

func Fragment(dstPos vec4, srcPos vec2) vec4 {
	return shade(srcPos - imageSrc0Origin())
}
`

//ebitengine:shadersource
const resizeSource = stepKage + `
// Scale and Offset take a position of the result to one of the source.
var Scale vec2
var Offset vec2

func shade(p vec2) vec4 {
	return between(p*Scale + Offset)
}
`

//ebitengine:shadersource
const warpSource = stepKage + `
// ToSource takes a position of the result to one of the source, with perspective.
var ToSource mat3

// shade averages samples over all that the pixel covers, so that text that leans away does not break up.
func shade(p vec2) vec4 {
	h := ToSource * vec3(p, 1)
	if h.z <= 0 {
		return vec4(0)
	}
	at := h.xy / h.z
	across := (ToSource[0].xy - at*ToSource[0].z) / h.z
	down := (ToSource[1].xy - at*ToSource[1].z) / h.z
	taps := clamp(ceil(vec2(length(across), length(down))/2-0.1), 1, 6)
	sum := vec4(0)
	for i := 0; i < 64; i++ {
		if float(i) >= taps.x*taps.y {
			break
		}
		row := floor((float(i) + 0.5) / taps.x)
		offset := (vec2(float(i)-row*taps.x, row)+0.5)/taps - 0.5
		sum += between(clamp(at+offset.x*across+offset.y*down, -2, 65536))
	}
	return sum / (taps.x * taps.y)
}
`

//ebitengine:shadersource
const blurSource = stepKage + `
// Direction is one pixel along the axis to blur, and Sigma the standard deviation.
var Direction vec2
var Sigma float

func shade(p vec2) vec4 {
	sum := first(p)
	total := 1.0
	for i := 1; i < 64; i++ {
		x := float(i)
		if x > ceil(3*Sigma) {
			break
		}
		weight := exp(-x * x / (2 * Sigma * Sigma))
		sum += weight * (first(p+x*Direction) + first(p-x*Direction))
		total += 2 * weight
	}
	return sum / total
}
`

//ebitengine:shadersource
const colorSource = stepKage + `
// A colour with straight alpha becomes color * Matrix + Bias, and its alpha is multiplied by Alpha.
var Matrix mat3
var Bias float
var Alpha float

func shade(p vec2) vec4 {
	c := first(p)
	return vec4(clamp(straight(c)*Matrix+Bias, 0, 1), 1) * c.a * Alpha
}
`

//ebitengine:shadersource
const shadowSource = stepKage + `
// The first picture's alpha, moved by Offset, is the shadow. The second picture lies over it.
var Offset vec2
var Color vec4

func shade(p vec2) vec4 {
	c := second(p)
	return c + Color*between(p-Offset).a*(1-c.a)
}
`

//ebitengine:shadersource
const maskSource = stepKage + `
func shade(p vec2) vec4 {
	return first(p) * second(p).a
}
`

//ebitengine:shadersource
const blendSource = stepKage + `
// Mode is a paint.Blend. The first picture is the source and the second the backdrop, each from its own offset.
var Mode float
var Offset vec2
var BackdropOffset vec2

// The formulas are those of the W3C's Compositing and Blending Level 1.

func luminosity(c vec3) float {
	return dot(c, vec3(0.3, 0.59, 0.11))
}

func least(c vec3) float {
	return min(c.r, min(c.g, c.b))
}

func most(c vec3) float {
	return max(c.r, max(c.g, c.b))
}

// withLuminosity gives c the luminosity of model, and then pulls it towards grey until it is in range.
func withLuminosity(c, model vec3) vec3 {
	l := luminosity(model)
	away := c - luminosity(c)
	room := min(l/max(-least(away), 0.000001), (1-l)/max(most(away), 0.000001))
	return l + away*min(room, 1)
}

func withSaturation(c, model vec3) vec3 {
	return (c - least(c)) * (most(model) - least(model)) / max(most(c)-least(c), 0.000001)
}

func hardLight(b, s vec3) vec3 {
	return mix(2*b*s, 1-2*(1-b)*(1-s), step(0.5, s))
}

func softLight(b, s vec3) vec3 {
	lighter := mix(((16*b-12)*b+4)*b, sqrt(b), step(0.25, b))
	return b + (2*s-1)*mix(b*(1-b), lighter-b, step(0.5, s))
}

func blended(b, s vec3) vec3 {
	mode := int(Mode + 0.5)
	if mode == 1 {
		return b * s
	} else if mode == 2 {
		return b + s - b*s
	} else if mode == 3 {
		return hardLight(s, b)
	} else if mode == 4 {
		return min(b, s)
	} else if mode == 5 {
		return max(b, s)
	} else if mode == 6 {
		return min(b/max(1-s, 0.000001), 1)
	} else if mode == 7 {
		return 1 - min((1-b)/max(s, 0.0001), 1)
	} else if mode == 8 {
		return hardLight(b, s)
	} else if mode == 9 {
		return softLight(b, s)
	} else if mode == 10 {
		return abs(b - s)
	} else if mode == 11 {
		return b + s - 2*b*s
	} else if mode == 12 {
		return withLuminosity(withSaturation(s, b), b)
	} else if mode == 13 {
		return withLuminosity(withSaturation(b, s), b)
	} else if mode == 14 {
		return withLuminosity(s, b)
	}
	return withLuminosity(b, s)
}

// shade returns the colour that gives the blend when it is painted over the backdrop in the ordinary way.
func shade(p vec2) vec4 {
	source := first(p + Offset)
	backdrop := second(p + BackdropOffset)
	s := straight(source)
	return vec4(mix(s, blended(straight(backdrop), s), backdrop.a), 1) * source.a
}
`
