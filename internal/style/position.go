package style

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/layout"
)

func center() Point { return Point{layout.Percent(50), layout.Percent(50)} }

func pointOf(x, y lazy[layout.Length]) lazy[Point] {
	return func(c *context) Point { return Point{x(c), y(c)} }
}

// parsePoint reads x and y. With one term, y is orElse, or if that is nil the same as x.
func parsePoint(ts terms, s sign, orElse lazy[layout.Length]) (lazy[Point], error) {
	if len(ts) < 1 || len(ts) > 2 {
		return nil, errors.New("expected one or two lengths")
	}
	x, err := s.readLength(ts[0])
	if err != nil {
		return nil, err
	}
	if len(ts) == 1 && orElse != nil {
		return pointOf(x, orElse), nil
	}
	y, err := s.readLength(ts[len(ts)-1])
	if err != nil {
		return nil, err
	}
	return pointOf(x, y), nil
}

var (
	horizontalWords = words[layout.Length]{"left": layout.Percent(0), "center": layout.Percent(50), "right": layout.Percent(100)}
	verticalWords   = words[layout.Length]{"top": layout.Percent(0), "center": layout.Percent(50), "bottom": layout.Percent(100)}

	horizontal, vertical = signed.length().or(horizontalWords), signed.length().or(verticalWords)
)

// parsePosition reads a CSS position.
func parsePosition(ts terms) (lazy[Point], error) {
	if len(ts) < 1 || len(ts) > 4 {
		return nil, errPosition
	}
	if len(ts) > 2 {
		return parseEdgeOffsets(ts)
	}
	first, second := ts[0], term{kind: termWord, name: "center"}
	if len(ts) == 2 {
		second = ts[1]
	}
	if first.is("top") || first.is("bottom") || second.is("left") || second.is("right") {
		first, second = second, first
	}
	x, err := horizontal.parse(terms{first})
	if err != nil {
		return nil, err
	}
	y, err := vertical.parse(terms{second})
	if err != nil {
		return nil, err
	}
	return pointOf(x, y), nil
}

var errPosition = errors.New(`expected a position such as "left top", "50% 10px" or "right 4px bottom 8px"`)

// parseEdgeOffsets reads two keywords, each of which a distance from that edge may follow.
func parseEdgeOffsets(ts terms) (lazy[Point], error) {
	var edges terms
	var offsets [2]lazy[layout.Length]
	for _, t := range ts {
		if !isLength(t) {
			edges = append(edges, t)
			continue
		}
		if len(edges) == 0 {
			return nil, errPosition
		}
		edge := edges[len(edges)-1]
		axis := flag(edge.is("top") || edge.is("bottom"))
		if edge.is("center") || offsets[axis] != nil {
			return nil, errPosition
		}
		var err error
		if offsets[axis], err = signed.readLength(t); err != nil {
			return nil, err
		}
	}
	if len(edges) != 2 {
		return nil, errPosition
	}
	corner, err := parsePosition(edges)
	if err != nil {
		return nil, err
	}
	return func(x *context) Point {
		p := corner(x)
		for axis, edge := range [2]*layout.Length{&p.X, &p.Y} {
			if offsets[axis] != nil {
				inwards, offset := 1-edge.Percent/50, offsets[axis](x)
				edge.Px, edge.Percent = inwards*offset.Px, edge.Percent+inwards*offset.Percent
			}
		}
		return p
	}, nil
}

func position() grammar[Point] {
	return grammar[Point]{
		form{"position", `Multiple<Length | "left" | "center" | "right" | "top" | "bottom">`}, parsePosition, signed.pointCodec(),
	}
}
