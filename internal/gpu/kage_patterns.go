package gpu

// patternsSource adds the modes that few UIs use. Each record starts with a shape.
//
//ebitengine:shadersource
const patternsSource = quadsKage + `
// inTile reads a tile's corner, size and period. It returns the position within the nearest copy, and how much of
// the pixel that copy covers.
func inTile(at float, p vec2, j vec4) vec3 {
	size := pair(at + 2)
	period := pair(at + 4)
	q := p - pair(at)
	repeats := step(0.0001, period)
	gap := (period - size) * repeats
	q = mix(q, mod(q+gap/2, max(period, 0.0001))-gap/2, repeats)
	span := pixelSpan(j)
	edges := clamp(q/span+0.5, 0, 1) - clamp(0.5-(size-q)/span, 0, 1)
	edges = max(edges, repeats*step(gap, vec2(0.001)))
	return vec3(q, edges.x*edges.y)
}

// patternRamp reads: conic, its first turn, the start and the length of what repeats, and a gradient.
func patternRamp(at float, p vec2) vec4 {
	t := rampPosition(at+4, p)
	if word(at).r > 0.5 {
		// The nudges give the very centre an angle, and settle a pixel that lies just on a hard stop as Chromium does:
		// on an axis it has the later colour, and on a diagonal the one nearer to the vertical.
		spoke := (p - pair(at+7)) * vec2(0.999, 1)
		t = fract(atan2(spoke.x, 0.000001-spoke.y)/6.283185307 - number(at+1) + 0.00003)
	}
	cycle := pair(at + 2)
	if cycle.y > 0 {
		t = cycle.x + mod(t-cycle.x, cycle.y)
	}
	return rampColor(at+4, t)
}

// arcLength is about the length of an ellipse's arc, from the end of radii.y to the point on it that is nearest to p.
func arcLength(p, radii vec2, whole float) float {
	k := length(p / radii)
	normal := p / (radii * radii)
	foot := p - (k-1)*k*normal/dot(normal, normal)
	angle := atan2(foot.x*radii.y+0.000001, foot.y*radii.x)
	return whole*angle/1.570796327 + (radii.x-radii.y)/4*sin(2*angle)
}

// alongShape reads a shape and the lengths of its arcs. It returns the distance along it to the point that is nearest
// to p, clockwise from the start of the top side.
func alongShape(at float, p vec2, side float) float {
	rect := four(at)
	rx := four(at + 4)
	ry := four(at + 8)
	arcs := four(at + 12)
	near := p - rect.xy
	far := rect.zw - near
	sides := vec4(rect.z-rx.x-rx.y, rect.w-ry.y-ry.z, rect.z-rx.z-rx.w, rect.w-ry.w-ry.x)
	right := sides.x + arcs.y
	bottom := right + sides.y + arcs.z
	left := bottom + sides.z + arcs.w
	u := rx - vec4(near.x, far.x, far.x, near.x)
	v := ry - vec4(near.y, near.y, far.y, far.y)
	if u.y > 0 && v.y > 0 {
		return sides.x + arcLength(vec2(u.y, v.y), vec2(rx.y, ry.y), arcs.y)
	} else if u.z > 0 && v.z > 0 {
		return right + sides.y + arcLength(vec2(v.z, u.z), vec2(ry.z, rx.z), arcs.z)
	} else if u.w > 0 && v.w > 0 {
		return bottom + sides.z + arcLength(vec2(u.w, v.w), vec2(rx.w, ry.w), arcs.w)
	} else if u.x > 0 && v.x > 0 {
		return left + sides.w + arcLength(vec2(v.x, u.x), vec2(ry.x, rx.x), arcs.x)
	}
	return dot(vec4(-u.x, right-v.y, bottom-u.z, left-v.w), oneOf(side))
}

func oneOf(index float) vec4 {
	return step(abs(vec4(0, 1, 2, 3)-index), vec4(0.5))
}

// depthIn is the distance from p to the edge of a shape around it.
func depthIn(p vec2, rect, rx, ry vec4, side float) float {
	near := p - rect.xy
	far := rect.zw - near
	ax := max(rx, 0.001)
	ay := max(ry, 0.001)
	u := (rx - vec4(near.x, far.x, far.x, near.x)) / ax
	v := (ry - vec4(near.y, near.y, far.y, far.y)) / ay
	inCorner := step(0.00001, min(min(u, v), min(rx, ry)))
	k := sqrt(u*u + v*v)
	curved := (1 - k) * k / max(sqrt(u*u/(ax*ax)+v*v/(ay*ay)), 0.000001)
	return mix(dot(vec4(near.y, far.x, far.y, near.x), oneOf(side)), dot(curved, inCorner), min(dot(inCorner, vec4(1)), 1))
}

// dashedSide returns one side's colour at p. It reads what dashes does.
func dashedSide(at float, p vec2, side float, j vec4) vec4 {
	rect := four(at)
	width := number(at + 24 + side)
	dash := four(at + 32 + 4*side)
	along := dot(vec4(p.x, p.y, p.x, p.y), oneOf(side))
	if word(at+48).r > 0.5 {
		along = alongShape(at+49, p, side)
	}
	// fromMiddle is the distance from the middle of the nearest dash or dot.
	fromMiddle := abs(mod(along-dash.z+dash.y/2, max(dash.y, 0.001)) - dash.y/2)
	outside := fromMiddle - dash.x/2
	if dash.w > 0.5 {
		outside = length(vec2(fromMiddle, depthIn(p, rect, four(at+4), four(at+8), side)-width/2)) - width/2
	}
	span := pixelSpan(j)
	return word(at+28+side) * max(clamp(0.5-outside/max(span.x, span.y), 0, 1), step(dash.y, 0))
}

// dashes reads: the outer and the inner shape, four widths, four colours, four patterns, whether they run round a
// curved middle line, and that line. A pattern is a length, a period, the place of the first middle, and 1 for dots.
func dashes(at float, p vec2, j vec4) vec4 {
	sides := nearestSides(four(at+24), p, pair(at+2), j)
	ring := 1 - cover(p, four(at+12), four(at+16), four(at+20), j)
	return mix(dashedSide(at, p, sides.x, j), dashedSide(at, p, sides.y, j), sides.z) * ring
}

func patterned(mode, at float, p vec2, j vec4, fromPicture float) vec4 {
	shown := cover(p, four(at), four(at+4), four(at+8), j)
	if mode > 8.5 {
		return dashes(at, p, j) * shown
	}
	tile := inTile(at+12, p, j)
	if mode > 7.5 {
		return picture(at+18, tile.xy, j, fromPicture) * tile.z * shown
	}
	return patternRamp(at+18, tile.xy) * tile.z * shown
}
`
