package style

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

func (t *table) addBorder() {
	t.begin("Border", inLayout)
	widths := addSides(t, "borderSideWidth", "The width of the side border.", lineWidth(), func(c *Computed, i int) *float32 { return side(&c.Layout.Border, i) })
	repeated(t, "borderWidth", "All widths, clockwise from the top.", widths...)
	t.group = inPaint
	colors := addSides(t, "borderSideColor", "The colour of the side border.", color(), func(c *Computed, i int) *Color { return side(&c.BorderColor, i) })
	repeated(t, "borderColor", "All colours. The default is `currentColor`.", colors...)
	var styles []part
	var patterns []longhand[paint.LineStyle]
	for i, title := range sideNames {
		style := t.addLineStyle("border"+title+"Style", "How the "+strings.ToLower(title)+" border is drawn.",
			func(c *Computed) *bool { return side(&c.borderless, i) }, func(c *Computed) *paint.LineStyle { return side(&c.BorderStyle, i) })
		styles, patterns = append(styles, style), append(patterns, style.pattern)
	}
	one := lineStyleWords.form()
	t.shorthand("borderStyle", "All styles. The default is `solid`; other CSS styles are reported, and drawn solid.",
		form{"1 to 4 of: " + one.syntax, "Multiple<" + one.typeScript + ">"},
		func(ts terms) ([]terms, error) { return spread(ts, len(styles)) }, styles...)
	t.alsoSets("borderStyle", asParts(patterns)...)
	for i, title := range sideNames {
		t.addBorderLine("border"+title, "The "+strings.ToLower(title)+" border.", widths[i:i+1], colors[i:i+1], patterns[i:i+1])
	}
	t.addInlineEnds("border", "borderLeft", "borderRight")
	t.addBorderLine("border", "The whole border. It also takes 1 to 4 widths alone, and then beats `borderWidth`.", widths, colors, patterns)

	var corners []part
	for i, name := range [4]string{"TopLeft", "TopRight", "BottomRight", "BottomLeft"} {
		corners = append(corners, add(t, "border"+name+"Radius", "Rounds one corner.", corner(), func(c *Computed) *Point { return &c.Radius[i] }))
	}
	t.shorthand("borderRadius", "All corners, clockwise from the top left. Vertical radii may follow a `/`.",
		form{"1 to 4 lengths", "Multiple<Length> | `${string}/${string}`"}, splitRadii, corners...)

	width := add(t, "outlineWidth", "The outline's width.", lineWidth(), func(c *Computed) *float32 { return &c.Outline.Width })
	ink := add(t, "outlineColor", "The outline's colour. The default is `currentColor`.", color(), func(c *Computed) *Color { return &c.Outline.Color })
	style := t.addLineStyle("outlineStyle", "How the outline is drawn.",
		func(c *Computed) *bool { return &c.Outline.hidden }, func(c *Computed) *paint.LineStyle { return &c.Outline.Style })
	t.addStroke("outline", "A ring around the border that takes no room, such as the focus ring.", width, ink, style.pattern)
	add(t, "outlineOffset", "The room between the border and the outline.", signed.pixels(), func(c *Computed) *float32 { return &c.Outline.Offset })
}

func (t *table) addLineStyle(name, doc string, hides func(*Computed) *bool, pattern func(*Computed) *paint.LineStyle) lineStylePart {
	style := lineStylePart{hidden(t, name, opaque[bool](), hides).deriving(), hidden(t, name, opaque[paint.LineStyle](), pattern)}
	t.key(name, doc, lineStyleWords.form(), func(in input) ([]setting, error) { return style.settings(in.terms) }, style.hidden, style.pattern)
	return style
}

// alsoSets lists more properties for a key whose parts set several each.
func (t *table) alsoSets(name string, parts ...part) {
	for _, p := range parts {
		t.byName[name].sets = append(t.byName[name].sets, p.property())
	}
}

// addBorderLine adds a key that takes a line, or widths alone, which leave the colours as they are.
func (t *table) addBorderLine(name, doc string, widths []longhand[float32], colors []longhand[Color], patterns []longhand[paint.LineStyle]) {
	t.key(name, doc, lineForm, func(in input) ([]setting, error) {
		if slices.ContainsFunc(in.terms, func(t term) bool { return !isWidth(t) }) {
			return lineSettings(in.terms, widths, colors, patterns)
		}
		values, err := spread(in.terms, len(widths))
		var settings []setting
		for i, value := range values {
			width, err := widths[i].parse(value)
			if err != nil {
				return nil, err
			}
			settings = append(settings, widths[i].set(width))
		}
		return settings, err
	}, slices.Concat(asParts(widths), asParts(colors), asParts(patterns))...)
}

// addStroke adds a key that takes a line. One with no pattern is always solid.
func (t *table) addStroke(name, doc string, width longhand[float32], color longhand[Color], pattern ...longhand[paint.LineStyle]) {
	t.key(name, doc, lineForm, func(in input) ([]setting, error) {
		return lineSettings(in.terms, []longhand[float32]{width}, []longhand[Color]{color}, pattern)
	}, width, color)
	t.alsoSets(name, asParts(pattern)...)
}

func lineSettings(ts terms, widths []longhand[float32], colors []longhand[Color], patterns []longhand[paint.LineStyle]) ([]setting, error) {
	l, err := parseLine(ts)
	if err != nil {
		return nil, err
	}
	var settings []setting
	for i := range widths {
		settings = append(settings, widths[i].set(l.width), colors[i].set(l.color))
	}
	for _, pattern := range patterns {
		set := pattern.set(constant(l.pattern))
		set.incidental = l.pattern == paint.Solid
		settings = append(settings, set)
	}
	if len(patterns) == 0 && l.pattern != paint.Solid {
		return settings, errors.New("dashes and dots are drawn solid here")
	}
	return settings, l.warning
}

func (t *table) addBackground() {
	t.begin("Background", inPaint)
	fill := add(t, "backgroundColor", "Fills the border box.", color(), func(c *Computed) *Color { return &c.BackgroundColor })
	ramps := add(t, "backgroundGradient", "Gradients that blend in Oklab unless they say `in srgb`.", gradients(backgroundStorage), func(c *Computed) *[]Gradient { return &c.Gradients })
	image := hidden(t, "backgroundImage", opaque[string](), func(c *Computed) *string { return &c.BackgroundImage })
	imageAt := hidden(t, "backgroundImage", opaque[int](), func(c *Computed) *int { return &c.tiling.imageAt })
	layers := func(kind backgroundKind) func(input) ([]setting, error) {
		return func(in input) ([]setting, error) {
			b, err := kind.parse(in.terms)
			if err != nil {
				return nil, err
			}
			settings := []setting{image.set(constant(b.image)), imageAt.set(constant(b.imageAt)), ramps.set(resolveAll(b.gradients))}
			if kind.color {
				settings = append(settings, fill.set(constant(b.color)))
			}
			return settings, nil
		}
	}
	t.key(image.name, "Gradients, the first on top, and one image, to which the image keys apply.",
		form{"`none`, or a list of gradients and `url(path)`", "\"none\" | Gradient | `url(${string})`"}, layers(backgroundKind{image: true}), image, imageAt, ramps)
	t.key("background", "`backgroundImage` and `backgroundColor`.",
		form{"gradients, `url(path)`, a colour", `Color | "none"`}, layers(backgroundKind{color: true, image: true}), fill, image, imageAt, ramps)
	t.addTiling("background", backgroundStorage, func(c *Computed) *tiling { return &c.tiling })
}

func (t *table) addEffects() {
	t.begin("Effects", inPaint)
	add(t, "opacity", "Fades the node with all that is in it.", opacity(), func(c *Computed) *float32 { return &c.Opacity })
	add(t, "zIndex", "Orders the node among its siblings, the highest on top.", integer(math.MinInt32, math.MaxInt32).or(words[int32]{"auto": 0}), func(c *Computed) *int32 { return &c.ZIndex })
	add(t, "boxShadow", "Shadows, the first on top. The default colour is black at 50%.", boxShadows(), func(c *Computed) *[]Shadow { return &c.BoxShadows })
	add(t, "transform", "Moves the node without changing layout.", transformList(), func(c *Computed) *[]operation { return &c.transform.list })
	add(t, "translate", "Comes before `rotate`, `scale` and `transform`. Percentages are of the node's own size.", translation(), func(c *Computed) *Point { return &c.transform.translate })
	add(t, "rotate", "Turns the node clockwise.", angle().or(words[float32]{"none": 0}), func(c *Computed) *float32 { return &c.transform.rotate })
	add(t, "scale", "Scales the node.", scaling(), func(c *Computed) *geom.Vec { return &c.transform.scale })
	add(t, "transformOrigin", "The point that stays put. The default is `center`.", position(), func(c *Computed) *Point { return &c.transform.origin })
	add(t, "perspective", "The viewer's distance, for the transforms of the node's children.", viewDistance(), func(c *Computed) *float32 { return &c.transform.perspective })
	add(t, "perspectiveOrigin", "The point that the viewer faces. The default is `center`.", position(), func(c *Computed) *Point { return &c.transform.viewpoint })
	add(t, "backfaceVisibility", "Whether the node shows when it is turned away.", keywords(words[bool]{"visible": false, "hidden": true}), func(c *Computed) *bool { return &c.transform.hidesBack })
	t.group = inInherited
	add(t, "visibility", "A hidden node keeps its room.", keywords(words[bool]{"visible": false, "hidden": true, "collapse": true}), func(c *Computed) *bool { return &c.Inherited.Hidden })
}

func (t *table) addImage() {
	t.begin("Images", inPaint)
	add(t, "objectFit", "How an image fits its box. `stretch` is `fill` with no natural size.", keywords(fitWords), func(c *Computed) *Fit { return &c.Image.Fit })
	add(t, "tint", "Multiplies an image's colours.", color(), func(c *Computed) *Color { return &c.Image.Tint })
	t.alias("tintColor", "tint")
	add(t, "imageSlice", "Nine-slice insets in the image's pixels. It beats `objectFit`.", sliceInsets(), func(c *Computed) *geom.Sides[float32] { return &c.Image.Slice })
	add(t, "imageSliceMode", "How a nine-slice fills its edges and middle.", keywords(words[bool]{"stretch": false, "tile": true}), func(c *Computed) *bool { return &c.Image.SliceTile })
	add(t, "imageSliceScale", "Scales a nine-slice's corners and tiles. The default is 1.", number(1.0/64, 1024), func(c *Computed) *float32 { return &c.Image.SliceScale })
	t.group = inInherited
	add(t, "imageRendering", "How images are filtered when scaled.", keywords(words[bool]{
		"auto": false, "linear": false, "smooth": false, "pixelated": true, "nearest": true, "crisp-edges": true,
	}), func(c *Computed) *bool { return &c.Inherited.Pixelated })
}

func (t *table) addBehaviour() {
	t.begin("Pointer and scrollbars", inPaint)
	add(t, "pointerEvents", "Whether the pointer stops at this node or passes through it.", keywords(words[PointerEvents]{
		"none": PointerNone, "auto": PointerAuto,
	}), func(c *Computed) *PointerEvents { return &c.PointerEvents })
	add(t, "scrollbarWidth", "The thickness of scrollbars, which take no room. `auto` is 8 and `thin` is 4.",
		unsigned.pixels().or(words[float32]{"auto": defaultScrollbarWidth, "thin": defaultScrollbarWidth / 2, "none": 0}), func(c *Computed) *float32 { return &c.ScrollbarWidth })
	t.group = inInherited
	t.shorthand("scrollbarColor", "The colours of scrollbars.", form{"`auto`, or `thumb [track]` colours", `Color | "auto"`},
		func(ts terms) ([]terms, error) {
			if len(ts) == 1 {
				return []terms{ts, word("transparent")}, nil
			}
			return spread(ts, 2)
		},
		hidden(t, "scrollbarColor", color().or(words[Color]{"auto": defaultThumb()}), func(c *Computed) *Color { return &c.Inherited.ScrollbarThumb }),
		hidden(t, "scrollbarColor", color(), func(c *Computed) *Color { return &c.Inherited.ScrollbarTrack }))
	add(t, "cursor", "The mouse pointer's shape, or an [image](assets.md#cursors). A shape that Ebitengine lacks shows as the nearest that it has.", cursorStyle(), func(c *Computed) *CursorStyle { return &c.Inherited.Cursor })
}
