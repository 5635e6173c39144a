package art

import "math"

// shape gives a point's distance from an outline, which is negative inside.
type shape func(x, y float64) float64

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func clamp(v float64) float64 { return min(1, max(0, v)) }

func disc(cx, cy, radius float64) shape {
	return func(x, y float64) float64 { return length(x-cx, y-cy) - radius }
}

func oval(cx, cy, rx, ry float64) shape {
	return func(x, y float64) float64 { return (length((x-cx)/rx, (y-cy)/ry) - 1) * min(rx, ry) }
}

// below is the half of the plane under a height.
func below(top float64) shape { return func(_, y float64) float64 { return top - y } }

// limb is a line whose radius goes from r1 to r2.
func limb(x1, y1, r1, x2, y2, r2 float64) shape {
	dx, dy := x2-x1, y2-y1
	return func(x, y float64) float64 {
		t := clamp(((x-x1)*dx + (y-y1)*dy) / (dx*dx + dy*dy))
		return length(x-x1-t*dx, y-y1-t*dy) - (r1 + t*(r2-r1))
	}
}

// curve is a limb that bends towards a point.
func curve(x1, y1, r1, bendX, bendY, x2, y2, r2 float64) shape {
	const pieces = 6
	at := func(i int) (x, y, r float64) {
		t := float64(i) / pieces
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		return a*x1 + b*bendX + c*x2, a*y1 + b*bendY + c*y2, r1 + t*(r2-r1)
	}
	return repeat(pieces, func(i int) shape {
		ax, ay, ar := at(i)
		bx, by, br := at(i + 1)
		return limb(ax, ay, ar, bx, by, br)
	})
}

// polygon takes each corner's x and y in turn.
func polygon(xy ...float64) shape {
	return func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i := 0; i < len(xy); i += 2 {
			ax, ay, bx, by := xy[i], xy[i+1], xy[(i+2)%len(xy)], xy[(i+3)%len(xy)]
			dx, dy := bx-ax, by-ay
			t := clamp(((x-ax)*dx + (y-ay)*dy) / (dx*dx + dy*dy))
			nearest = min(nearest, length(x-ax-t*dx, y-ay-t*dy))
			if (ay > y) != (by > y) && x < ax+(y-ay)/dy*dx {
				sign = -sign
			}
		}
		return sign * nearest
	}
}

func star(points int, outer, inner float64) shape {
	var xy []float64
	for i := range 2 * points {
		x, y := around(float64(i)/float64(2*points), []float64{outer, inner}[i%2])
		xy = append(xy, x, y)
	}
	return polygon(xy...)
}

// around returns a point of a circle, some turns clockwise from its top.
func around(turns, radius float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return radius * sin, -radius * cos
}

func union(parts ...shape) shape {
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, part := range parts {
			nearest = min(nearest, part(x, y))
		}
		return nearest
	}
}

func repeat(count int, part func(i int) shape) shape {
	parts := make([]shape, count)
	for i := range parts {
		parts[i] = part(i)
	}
	return union(parts...)
}

func (s shape) without(hole shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

func (s shape) within(mask shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), mask(x, y)) }
}

func (s shape) grown(by float64) shape { return func(x, y float64) float64 { return s(x, y) - by } }

func (s shape) outline(width float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - width/2 }
}

func (s shape) moved(dx, dy float64) shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

func (s shape) scaled(by float64) shape {
	return func(x, y float64) float64 { return s(x/by, y/by) * by }
}

func (s shape) turned(turns float64) shape {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return func(x, y float64) float64 { return s(x*cos+y*sin, y*cos-x*sin) }
}

// mirrored repeats the right half on the left.
func (s shape) mirrored() shape { return func(x, y float64) float64 { return s(math.Abs(x), y) } }

// bumpy gives an edge the lumps of batter or stone.
func (s shape) bumpy(height, spacing float64) shape {
	return func(x, y float64) float64 {
		u, v := x/spacing, y/spacing
		return s(x, y) + height*math.Sin(u*5+2*math.Sin(v*3))*math.Sin(v*5+u)
	}
}
