package style

import (
	"errors"
	"strings"

	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

func (t *table) addFont() {
	t.begin("Text", inInherited)
	add(t, "fontSize", "The em size. The default is 20; `em` and `%` refer to the parent's.", fontSize(), func(c *Computed) *float32 { return &c.Inherited.Text.Font.Size })
	family := hidden(t, "fontFamily", opaque[string](), func(c *Computed) *string { return &c.Inherited.Text.Font.Family })
	t.key(family.name, "The fonts to try, in order.", form{"a list of family names or asset paths", "string"}, func(in input) ([]setting, error) {
		list, ok := in.json.(string)
		if !ok {
			return nil, errors.New("expected a string")
		}
		return family.setTo(constant(strings.TrimSpace(list)), nil)
	}, family).verbatim = true
	add(t, "fontWeight", "The default is 400.", fontWeight(), func(c *Computed) *uint16 { return &c.Inherited.Text.Font.Weight })
	add(t, "fontStyle", "Upright or slanted.", keywords(words[bool]{"normal": false, "italic": true, "oblique": true}), func(c *Computed) *bool { return &c.Inherited.Text.Font.Italic })
	add(t, "lineHeight", "The default is 1.2. `normal` is the font's own.", lineHeight(), func(c *Computed) *text.LineHeight { return &c.Inherited.Text.Font.LineHeight })
	add(t, "letterSpacing", "Room added after each character.", signed.pixels().or(words[float32]{"normal": 0}), func(c *Computed) *float32 { return &c.Inherited.Text.Font.LetterSpacing })
	add(t, "textTransform", "The letter case that is shown.", keywords(words[text.Transform]{
		"none": text.TransformNone, "uppercase": text.TransformUppercase, "lowercase": text.TransformLowercase, "capitalize": text.TransformCapitalize,
	}), func(c *Computed) *text.Transform { return &c.Inherited.Text.Font.Transform })
}

func (t *table) addParagraph() {
	add(t, "textAlign", "Places each line. The default is `start`.", keywords(words[text.Align]{
		"start": text.AlignStart, "end": text.AlignEnd, "left": text.AlignLeft, "right": text.AlignRight,
		"center": text.AlignCenter, "justify": text.AlignJustify,
	}), func(c *Computed) *text.Align { return &c.Inherited.Text.Options.Align })
	add(t, "direction", "The direction of text and layout. With `auto`, the default, text follows its first letter and layout is `ltr`.", keywords(words[text.Direction]{
		"auto": text.DirectionAuto, "ltr": text.DirectionLTR, "rtl": text.DirectionRTL,
	}), func(c *Computed) *text.Direction { return &c.Inherited.Text.Options.Direction }).deriving()

	never := add(t, "whiteSpace", "Whether lines wrap. Spaces and newlines are always kept.", keywords(words[bool]{
		"normal": false, "pre-wrap": false, "pre-line": false, "break-spaces": false, "nowrap": true, "pre": true,
	}), func(c *Computed) *bool { return &c.Inherited.breaking.never }).deriving()
	longWords := add(t, "overflowWrap", "Whether a word that is too wide breaks.", keywords(words[bool]{"normal": false, "break-word": true, "anywhere": true}),
		func(c *Computed) *bool { return &c.Inherited.breaking.longWords }).deriving()
	t.alias("wordWrap", "overflowWrap")
	anywhere := hidden(t, "wordBreak", keywords(words[bool]{"normal": false, "break-all": true, "break-word": false}),
		func(c *Computed) *bool { return &c.Inherited.breaking.anywhere }).deriving()
	t.key(anywhere.name, "Whether lines break inside words.", anywhere.form, func(in input) ([]setting, error) {
		settings, err := anywhere.settings(in.terms)
		if squash(spell(in.terms)) == "breakword" {
			settings = append(settings, longWords.set(constant(true)))
		}
		return settings, err
	}, anywhere)
	t.key("lineBreak", "`whiteSpace`, `wordBreak` and `overflowWrap` in one word.", lineBreakWords.form(), func(in input) ([]setting, error) {
		value, err := lineBreakWords.parse(in.terms)
		if err != nil {
			return nil, err
		}
		b := value(nil)
		return []setting{never.set(constant(b.never)), anywhere.set(constant(b.anywhere)), longWords.set(constant(b.longWords))}, nil
	}, never, anywhere, longWords)

	ellipsis := add(t, "textOverflow", "How a line that is cut short ends.", keywords(words[bool]{"clip": false, "ellipsis": true}),
		func(c *Computed) *bool { return &c.Inherited.Text.Options.Ellipsis })
	lines := hidden(t, "numberOfLines", integer(0, MaxNumber).or(words[int32]{"none": 0}), func(c *Computed) *int32 { return &c.Inherited.Text.Options.MaxLines })
	t.key(lines.name, "Keeps that many lines, and ends with an ellipsis. 0 keeps all.", lines.form, func(in input) ([]setting, error) {
		count, err := lines.parse(in.terms)
		if err != nil {
			return nil, err
		}
		return []setting{lines.set(count), ellipsis.set(constant(count(nil) > 0))}, nil
	}, lines, ellipsis)
	t.alias("lineClamp", "numberOfLines")
	add(t, "minFontSize", "Lets the text shrink as far as this, to fit its box.", unsigned.pixels().or(words[float32]{"none": 0}),
		func(c *Computed) *float32 { return &c.Inherited.Text.MinSize })
}

func (t *table) addTextPaint() {
	add(t, "color", "The colour of text, and `currentColor`. The default is white.", textColor(), func(c *Computed) *paint.Color { return &c.Inherited.Color })
	t.shorthand("textDecoration", "The two keys above.", form{"`lines [colour]`", decorationLines().typeScript}, splitDecoration,
		add(t, "textDecorationLine", "Lines under, over or through the text.", decorationLines(), func(c *Computed) *Lines { return &c.Inherited.TextDecoration.Lines }),
		add(t, "textDecorationColor", "The colour of those lines.", color(), func(c *Computed) *Color { return &c.Inherited.TextDecoration.Color }))
	add(t, "textShadow", "Shadows, the first on top. The default colour is black at 75%.", textShadows(), func(c *Computed) **[]Shadow { return &c.Inherited.textShadows })
	t.addStroke("textOutline", "A line around each glyph, such as `\"2px black\"`.",
		hidden(t, "textOutline", lineWidth(), func(c *Computed) *float32 { return &c.Inherited.TextOutline.Width }),
		hidden(t, "textOutline", color(), func(c *Computed) *Color { return &c.Inherited.TextOutline.Color }))
	t.alias("textStroke", "textOutline")
	add(t, "focusColor", "The colour of every focus ring's `outline`. With `auto` a ring has its player's colour, or else its own.",
		color().or(words[Color]{"auto": {}}), func(c *Computed) *Color { return &c.Inherited.FocusColor })
	add(t, "caretColor", "The colour of a text field's caret.", color().or(words[Color]{"auto": currentColor()}), func(c *Computed) *Color { return &c.Inherited.CaretColor })
	add(t, "selectionColor", "The colour behind selected text.", color(), func(c *Computed) *Color { return &c.Inherited.SelectionColor })
	add(t, "placeholderColor", "The colour of a placeholder. The default is `color` at 50%.", color(), func(c *Computed) *Color { return &c.Inherited.PlaceholderColor })
	t.group = inPaint
	add(t, "textReveal", "How many of the letters show. The rest keep their room.", letterCount(), func(c *Computed) *layout.Length { return &c.reveal })
}
