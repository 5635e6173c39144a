package gpu

//ebitengine:shadersource
const fullSource = quadsKage + `
func patterned(mode, at float, p vec2, j vec4, fromPicture float) vec4 {
	return vec4(0)
}
`

// quadsKage lacks the function patterned, which each source that starts with it adds.
const quadsKage = `//kage:unit pixels

package main

// Source 1 is the atlas, source 2 the records and source 3 the picture of the pass. Source 0 is unset, so that a
// vertex's source position arrives as it was given. records.go describes how numbers are stored.
//
// Loops end by a break, well short of their bounds, so that no compiler unrolls them.
//
// j is always the change of a local position for one device pixel: xy along the device's x, and zw along its y.

func word(at float) vec4 {
	return imageSrc2UnsafeAtFromSrc0Pos(vec2(mod(at, 512), floor(at/512)) + 0.5)
}

func number(at float) float {
	b := floor(word(at)*255 + 0.5)
	return ((b.r-128)*65536 + b.g*256 + b.b) * exp2(b.a-128)
}

func pair(at float) vec2 {
	return vec2(number(at), number(at+1))
}

func four(at float) vec4 {
	return vec4(pair(at), pair(at+2))
}

func texel(at vec2, fromPicture float) vec4 {
	if fromPicture > 0.5 {
		return imageSrc3UnsafeAtFromSrc0Pos(at + 0.5)
	}
	return imageSrc1UnsafeAtFromSrc0Pos(at + 0.5)
}

// pixelSpan is how much of each local axis one device pixel covers.
func pixelSpan(j vec4) vec2 {
	return max(vec2(length(j.xz), length(j.yw)), 0.000001)
}

// cover is how much of the pixel at p a rounded rectangle covers. The radii run clockwise from the top left.
func cover(p vec2, rect, rx, ry, j vec4) float {
	near := p - rect.xy
	far := rect.zw - near
	span := pixelSpan(j)
	edges := clamp(near/span+0.5, 0, 1) - clamp(0.5-far/span, 0, 1)

	ax := max(rx, 0.001)
	ay := max(ry, 0.001)
	u := (rx - vec4(near.x, far.x, far.x, near.x)) / ax
	v := (ry - vec4(near.y, near.y, far.y, far.y)) / ay
	inCorner := step(0.00001, min(min(u, v), min(rx, ry)))
	k := sqrt(u*u + v*v)
	gx := u / ax * vec4(-1, 1, 1, -1)
	gy := v / ay * vec4(-1, -1, 1, 1)
	sx := gx*j.x + gy*j.y
	sy := gx*j.z + gy*j.w
	outside := (k - 1) * k / max(sqrt(sx*sx+sy*sy), 0.000000001)
	c := 1 - inCorner*clamp(outside+0.5, 0, 1)
	return min(edges.x*edges.y, min(min(c.x, c.y), min(c.z, c.w)))
}

func clipCover(first float, device vec2) float {
	shown := 1.0
	at := first
	for i := 0; i < 1024; i++ {
		if at < 0.5 {
			break
		}
		j := four(at + 12)
		p := j.xy*device.x + j.zw*device.y + pair(at+16)
		shown = min(shown, cover(p, four(at), four(at+4), four(at+8), j))
		at = floor(number(at+18) + 0.5)
	}
	return shown
}

func oklabToSRGB(lab vec3) vec3 {
	lms := lab.x + lab.y*vec3(0.3963377774, -0.1055613458, -0.0894841775) + lab.z*vec3(0.2158037573, -0.0638541728, -1.2914855480)
	lms = lms * lms * lms
	light := clamp(vec3(
		dot(lms, vec3(4.0767416621, -3.3077115913, 0.2309699292)),
		dot(lms, vec3(-1.2684380046, 2.6097574011, -0.3413193965)),
		dot(lms, vec3(-0.0041960863, -0.7034186147, 1.7076147010))), 0, 1)
	return mix(light*12.92, 1.055*pow(max(light, 0.000001), vec3(1/2.4))-0.055, step(0.0031308, light))
}

// A gradient's record is: radial, Oklab, the last stop's index, an origin, a scale, and then five numbers a stop.

func rampPosition(at float, p vec2) float {
	along := (p - pair(at+3)) * pair(at+5)
	return mix(along.x+along.y, length(along), word(at).r)
}

func rampColor(at, t float) vec4 {
	lo := 0.0
	hi := floor(number(at+2) + 0.5)
	for i := 0; i < 64; i++ {
		if hi-lo < 1.5 {
			break
		}
		middle := floor((lo + hi) / 2)
		if number(at+7+5*middle) <= t {
			lo = middle
		} else {
			hi = middle
		}
	}
	lo = at + 7 + 5*lo
	start := number(lo)
	c := mix(four(lo+1), four(lo+6), clamp((t-start)/max(number(lo+5)-start, 0.0000001), 0, 1))
	if word(at+1).r > 0.5 {
		return vec4(oklabToSRGB(c.rgb/max(c.a, 0.000001))*c.a, c.a)
	}
	return c
}

// nearestSides returns the top or bottom side's index, the left or right one's, and the share of the second at p.
// Sides meet on the line from an outer corner through the inner one.
func nearestSides(widths vec4, p, size vec2, j vec4) vec3 {
	far := size - p
	// Each is the nearer of two opposite sides: its distance, its width and its index.
	row := vec3(far.y, widths.z, 2)
	if widths.z <= 0 || p.y*widths.z < far.y*widths.x {
		row = vec3(p.y, widths.x, 0)
	}
	column := vec3(far.x, widths.y, 1)
	if widths.y <= 0 || p.x*widths.y < far.x*widths.w {
		column = vec3(p.x, widths.w, 3)
	}
	side := step(row.y, 0)
	if row.y > 0 && column.y > 0 {
		side = clamp(0.5+(row.x*column.y-column.x*row.y)/length(vec2(row.y, column.y)*pixelSpan(j)), 0, 1)
	}
	return vec3(row.z, column.z, side)
}

// borderColor reads four widths and four colours.
func borderColor(at float, p, size vec2, j vec4) vec4 {
	sides := nearestSides(four(at), p, size, j)
	return mix(word(at+4+sides.x), word(at+4+sides.y), sides.z)
}

// box reads a fill, a border, whether there is a gradient, and the gradient.
func box(at float, p, size vec2, outer, inner float, j vec4) vec4 {
	c := word(at)
	if word(at+9).r > 0.5 {
		ramp := rampColor(at+10, rampPosition(at+10, p))
		c = ramp + c*(1-ramp.a)
	}
	if inner < outer {
		border := borderColor(at+1, p, size, j) * (1 - inner/outer)
		c = border + c*(1-border.a)
	}
	return c * outer
}

// normal is the normal distribution's integral, to within 0.0003.
func normal(x vec2) vec2 {
	z := clamp(x, -5, 5)
	return 1 / (1 + exp(-z*(1.5976+0.070566*z*z)))
}

// blurred cuts the shape into rows near p. The blur of each is exact along x.
func blurred(p vec2, rect, rx, ry vec4, sigma float) float {
	q := p - rect.xy
	top := clamp(q.y-3.5*sigma, 0, rect.w)
	depth := clamp(q.y+3.5*sigma, 0, rect.w) - top
	rows := clamp(ceil(depth*2), 1, 24)
	height := depth / rows
	sum := 0.0
	for i := 0; i < 64; i++ {
		if float(i) >= rows {
			break
		}
		y := top + (float(i)+0.5)*height
		v := clamp((ry-vec4(y, y, rect.w-y, rect.w-y))/max(ry, 0.001), 0, 1)
		cut := rx * (1 - sqrt(1-v*v))
		across := normal((vec2(max(cut.x, cut.w), rect.z-max(cut.y, cut.z)) - q.x) / sigma)
		down := normal((vec2(y-height/2, y+height/2) - q.y) / sigma)
		sum += max(across.y-across.x, 0) * (down.y - down.x)
	}
	return sum
}

// slice maps one axis of a nine-slice. It reads where the middle starts and ends, the whole length, the length of one
// tile, and the source's four cuts. It returns the source position, the texels that it may blend, and the scale.
func slice(at, x float) vec4 {
	dest := four(at)
	cuts := four(at + 4)
	part := vec4(cuts.y, cuts.z, mod(clamp(x, dest.x, dest.y-0.001)-dest.x, dest.w), dest.w)
	if x < dest.x && dest.x > 0 {
		part = vec4(cuts.x, cuts.y, x, dest.x)
	} else if x >= dest.y && dest.z > dest.y {
		part = vec4(cuts.z, cuts.w, x-dest.y, dest.z-dest.y)
	}
	scale := (part.y - part.x) / part.w
	return vec4(part.x+part.z*scale, floor(part.x+0.001), ceil(part.y-0.001)-1, scale)
}

// frameTexel reads a texel of an upright frame, whose pixels lie within kept. place is a corner, a turn and a flag.
// The turn is 0 for none, 1 for clockwise and 2 for counterclockwise.
func frameTexel(at vec2, limits, kept, place vec4) vec4 {
	t := max(min(at, limits.zw), limits.xy) - kept.xy
	if t.x < -0.5 || t.y < -0.5 || t.x > kept.z-0.5 || t.y > kept.w-0.5 {
		return vec4(0)
	}
	turned := mix(vec2(kept.w-1-t.y, t.x), vec2(t.y, kept.z-1-t.x), step(1.5, place.z))
	return texel(place.xy+mix(t, turned, step(0.5, place.z)), place.w)
}

// smoothed averages enough bilinear samples over the pixel's footprint that a shrunken picture does not sparkle.
func smoothed(at, footprint vec2, limits, kept, place vec4) vec4 {
	taps := clamp(ceil(footprint/2-0.01), 1, 8)
	sum := vec4(0)
	for i := 0; i < 64; i++ {
		if float(i) >= taps.x*taps.y {
			break
		}
		row := floor((float(i) + 0.5) / taps.x)
		q := at + ((vec2(float(i)-row*taps.x, row)+0.5)/taps-0.5)*footprint - 0.5
		t := floor(q)
		f := q - t
		upper := mix(frameTexel(t, limits, kept, place), frameTexel(t+vec2(1, 0), limits, kept, place), f.x)
		lower := mix(frameTexel(t+vec2(0, 1), limits, kept, place), frameTexel(t+1, limits, kept, place), f.x)
		sum += mix(upper, lower, f.y)
	}
	return sum / (taps.x * taps.y)
}

// picture reads two slice axes, the part of the frame that has pixels, their corner, and three flags.
func picture(at float, p vec2, j vec4, fromPicture float) vec4 {
	x := slice(at, p.x)
	y := slice(at+8, p.y)
	source := vec2(x.x, y.x)
	footprint := pixelSpan(j) * vec2(x.w, y.w)
	if word(at+23).r > 0.5 {
		// The nudge settles a pixel whose centre lies on the edge between two texels.
		source = floor(source+0.002) + 0.5
		footprint = vec2(0)
	}
	place := vec4(pair(at+20), word(at+22).r+word(at+24).r, fromPicture)
	return smoothed(source, footprint, vec4(x.y, y.y, x.z, y.z), four(at+16), place)
}

// shaped draws the modes whose record starts with two shapes.
func shaped(mode, at float, p vec2, j vec4, fromPicture float) vec4 {
	bounds := four(at)
	first := cover(p, bounds, four(at+4), four(at+8), j)
	rect := four(at + 12)
	rx := four(at + 16)
	ry := four(at + 20)
	second := cover(p, rect, rx, ry, j)
	if mode < 3.5 {
		return box(at+24, p, bounds.zw, first, second, j)
	}
	if mode < 4.5 {
		sigma := number(at + 24)
		if sigma > 0 {
			second = blurred(p, rect, rx, ry, sigma)
		}
		return vec4(mix(second*(1-first), first*(1-second), word(at+25).r))
	}
	if mode < 5.5 {
		return picture(at+24, p, j, fromPicture) * min(first, second)
	}
	square := floor(p / 8)
	return mix(vec4(1, 0, 1, 1), vec4(0.125, 0.125, 0.125, 1), mod(square.x+square.y, 2)) * first
}

// Fragment takes in custom the quad's mode, its record, its clip's record, and whether its texels are the picture's.
func Fragment(dstPos vec4, p vec2, color vec4, custom vec4) vec4 {
	j := vec4(dfdx(p), dfdy(p))
	quad := floor(custom + 0.5)
	c := color
	if quad.x > 6.5 {
		c *= patterned(quad.x, quad.y, p, j, quad.w)
	} else if quad.x > 2.5 {
		c *= shaped(quad.x, quad.y, p, j, quad.w)
	} else if quad.x > 1.5 {
		region := four(quad.y)
		c *= smoothed(p, pixelSpan(j), vec4(-1, -1, region.zw), vec4(0, 0, region.zw), vec4(region.xy, 0, quad.w))
	} else if quad.x > 0.5 {
		c *= texel(floor(p), quad.w)
	}
	return c * clipCover(quad.z, dstPos.xy-imageDstOrigin())
}
`
