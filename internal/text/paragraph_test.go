package text

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/koromo-ui/koromo/internal/geom"
)

func TestLineBreaks(t *testing.T) {
	lib := NewLibrary()
	for _, c := range []struct {
		text           string
		options        Options
		columns, width float32
		want           string
	}{
		{"one two three", Options{}, 7, 7, "one two |three"},
		{"one    two", Options{}, 4, 3, "one    |two"},
		{"one  ", Options{}, 9, 5, "one  "},
		{"one  ", Options{}, 4, 4, "one  "},
		{"a\r\nb\n\nc\n", Options{}, 9, 1, "a|b||c|"},
		{"", Options{}, 9, 0, ""},
		{"a\tb", Options{}, 20, 9, "a\tb"},
		{"well-known", Options{}, 7, 5, "well-|known"},
		{"a\u00a0b c", Options{}, 2, 3, "a\u00a0b |c"},
		{"a longword b", Options{}, 4, 8, "a |longword |b"},
		{"a longword b", Options{Wrap: WrapWordOrCharacter}, 5, 5, "a |longw|ord b"},
		{"a longword b", Options{Wrap: WrapCharacter}, 5, 5, "a lon|gword |b"},
		{"one two\nx", Options{Wrap: WrapNone}, 4, 7, "one two|x"},
		{"one two three", Options{MaxLines: 2}, 5, 3, "one |two "},
		{"one two three four", Options{MaxLines: 2, Ellipsis: true}, 7, 7, "one two |three…"},
		{"one wonderful", Options{MaxLines: 1, Ellipsis: true}, 8, 8, "one won…"},
		{"one\ntwo", Options{MaxLines: 1, Ellipsis: true}, 8, 4, "one…"},
		{"one two", Options{MaxLines: 1, Ellipsis: true}, 7, 7, "one two"},
		{"wonderful\nx", Options{Wrap: WrapNone, Ellipsis: true}, 5, 5, "wond…|x"},
		{"wonderful", Options{Wrap: WrapNone, Ellipsis: true}, 0, 2, "w…"},
		{"a\xff\xfeb", Options{}, 9, 4, "a\xff\xfeb"},
	} {
		p := laidOut(lib, c.text, mono(), c.options, c.columns*monoWidth)
		size, _ := p.Measure(c.columns * monoWidth)
		if got := lineTexts(p, c.text); got != c.want || !near(size.X, c.width*monoWidth) || !near(size.Y, 20*float32(len(p.Lines()))) {
			t.Errorf("%q in %v columns, %+v: %q of size %v, want %q of %v columns", c.text, c.columns, c.options, got, size, c.want, c.width)
		}
	}
}

func TestContentWidths(t *testing.T) {
	for options, want := range map[Options]float32{
		{}: 50, {MaxLines: 2}: 50, {Wrap: WrapNone}: 90, {Wrap: WrapWordOrCharacter}: 10, {Wrap: WrapNone, Ellipsis: true}: 20,
	} {
		p := laidOut(NewLibrary(), "a b three\nfour", mono(), options, 0)
		if !near(p.MinContentWidth(), want) || !near(p.MaxContentWidth(), 90) {
			t.Errorf("%+v: from %v to %v, want %v to 90", options, p.MinContentWidth(), p.MaxContentWidth(), want)
		}
	}
}

func TestJapanesePunctuationNeverStartsALine(t *testing.T) {
	const text = "今日は晴れ、明日は雨。"
	lib := notoLibrary(t)
	for _, wrap := range []Wrap{WrapWord, WrapCharacter, WrapWordOrCharacter} {
		for columns := 2; columns <= 11; columns++ {
			width := float32(columns) * 17.3
			p := laidOut(lib, text, Style{Size: 17.3}, Options{Wrap: wrap}, width)
			lines := lineTexts(p, text)
			for _, line := range p.Lines() {
				if first, _ := utf8.DecodeRuneInString(text[line.Start:]); first == '、' || first == '。' || line.Rect.W > width {
					t.Errorf("%d columns, wrap %d: %s", columns, wrap, lines)
				}
			}
			if strings.ReplaceAll(lines, "|", "") != text || (len(p.Lines()) == 1) != (columns == 11) {
				t.Errorf("%d columns, wrap %d: %s", columns, wrap, lines)
			}
		}
	}
}

func TestAlignment(t *testing.T) {
	for options, want := range map[Options]float32{
		{}: 0, {Align: AlignEnd}: 20, {Align: AlignRight}: 20, {Align: AlignCenter}: 10, {Direction: DirectionRTL}: 20,
		{Direction: DirectionRTL, Align: AlignEnd}: 0, {Direction: DirectionRTL, Align: AlignLeft}: 0,
	} {
		if got := allGlyphs(laidOut(NewLibrary(), "one   three", mono(), options, 50))[0].Pos.X; !near(got, want) {
			t.Errorf("%+v: the line starts at %v, want %v", options, got, want)
		}
	}
}

func TestJustifyFillsAllButTheLastLine(t *testing.T) {
	var got []float32
	for _, g := range allGlyphs(laidOut(NewLibrary(), "a b c de f", mono(), Options{Align: AlignJustify}, 70)) {
		got = append(got, g.Pos.X)
	}
	if want := []float32{0, 30, 60, 0, 10, 30}; !slices.EqualFunc(got, want, near) {
		t.Errorf("glyphs at %v, want %v", got, want)
	}
}

func TestMixedSizesAndObjectsShareABaseline(t *testing.T) {
	lib := NewLibrary()
	small := Style{Size: 10, LineHeight: LineHeight{2, LineHeightMultiple}}
	large := Style{Size: 40, LineHeight: LineHeight{1.5, LineHeightMultiple}}
	var p Paragraph
	p.Set(lib, []Span{{Text: "a", Style: small}, {Text: "b", Style: large}}, Options{})
	face := lib.stack(&large).primary
	wantBaseline := (60-40*(face.ascent+face.descent))/2 + 40*face.ascent
	if size, baseline := p.Measure(999); !near(size.Y, 60) || !near(baseline, wantBaseline) {
		t.Errorf("size %v with the baseline at %v, want 60 high and %v", size, baseline, wantBaseline)
	}

	p.Set(lib, []Span{{Style: large}, {Text: "a", Style: small}}, Options{})
	if size, _ := p.Measure(999); !near(size.Y, 60) {
		t.Errorf("the paragraph's own style left a line %v high", size.Y)
	}

	p.Set(lib, []Span{{Text: "ab", Style: mono()}, {Inline: true, Size: geom.Vec{X: 30, Y: 50}, Style: mono()}, {Text: "c", Style: mono()}}, Options{})
	p.Layout(999)
	if runs := p.Runs(); runs[1].Face != nil || !nearRect(runs[1].Rect, geom.Rect{X: 20, W: 30, H: 50}) || !near(runs[2].Baseline, 50) || !near(runs[2].Rect.X, 50) {
		t.Errorf("runs around an object: %+v", runs)
	}
	if span, ok := p.SpanAt(geom.Vec{X: 25, Y: 5}); span != 1 || !ok {
		t.Errorf("the span at the object is %d, %v", span, ok)
	}
	if _, ok := p.SpanAt(geom.Vec{X: 65, Y: 5}); ok {
		t.Error("there is a span past the end of the line")
	}
}

func TestTransformsShowTheOtherCase(t *testing.T) {
	lib := NewLibrary()
	for _, c := range []struct {
		transform            Transform
		language, text, want string
	}{
		{TransformUppercase, "", "straße i", "STRASSE I"}, {TransformUppercase, "tr-TR", "i", "İ"},
		{TransformLowercase, "", "ΣΟΣ A", "σος a"}, {TransformCapitalize, "", "don't re-do 'it'", "Don't Re-Do 'It'"},
	} {
		got := laidOut(lib, c.text, Style{Size: 20, Transform: c.transform, Language: c.language}, Options{}, 999)
		want := laidOut(lib, c.want, Style{Size: 20}, Options{}, 999)
		if !slices.EqualFunc(allGlyphs(got), allGlyphs(want), func(a, b Glyph) bool { return a.ID == b.ID && near(a.Pos.X, b.Pos.X) }) {
			t.Errorf("%q does not show as %q", c.text, c.want)
		}
	}
}

func TestLigaturesHoldACaretAndYieldToLetterSpacing(t *testing.T) {
	lib, style := notoLibrary(t), Style{Family: "Noto Sans", Size: 20}
	p := laidOut(lib, "fi", style, Options{}, 999)
	if x := p.CaretRect(Caret{Offset: 1}).X; len(allGlyphs(p)) != 1 || !near(x, p.MaxContentWidth()/2) {
		t.Errorf("%d glyphs with the caret at %v of %v", len(allGlyphs(p)), x, p.MaxContentWidth())
	}
	style.LetterSpacing = 5
	if spaced := laidOut(lib, "fi", style, Options{}, 999); len(allGlyphs(spaced)) != 2 || !near(spaced.MaxContentWidth(), p.MaxContentWidth()+10) {
		t.Errorf("with spacing, %d glyphs are %v wide", len(allGlyphs(spaced)), spaced.MaxContentWidth())
	}
}

func TestArabicJoinsAcrossSpans(t *testing.T) {
	lib, style := notoLibrary(t), Style{Size: 20}
	var split Paragraph
	split.Set(lib, []Span{{Text: "مح", Style: style}, {Text: "مد", Style: style}}, Options{})
	split.Layout(999)
	ids := func(p *Paragraph) (ids []uint16) {
		for _, g := range allGlyphs(p) {
			ids = append(ids, g.ID)
		}
		slices.Sort(ids)
		return ids
	}
	if got, want := ids(&split), ids(laidOut(lib, "محمد", style, Options{}, 999)); !slices.Equal(got, want) {
		t.Errorf("glyphs %v, want %v", got, want)
	}
}

func TestTheASCIIShortcutAgreesWithTheSegmenter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var quick, full analysis
	for compared := 0; compared < 20000; {
		text := make([]byte, 1+random.IntN(7))
		for i := range text {
			if text[i] = byte(' ' + random.IntN(95)); random.IntN(2) == 0 {
				text[i] = "a1 .,"[random.IntN(5)]
			}
		}
		spans := []Span{{Text: string(text)}}
		if quick.decode(spans); !simpleASCII(quick.runes) {
			continue
		}
		compared++
		quick.segmentASCII()
		full.decode(spans)
		if full.segment(); !slices.Equal(quick.chars, full.chars) {
			t.Fatalf("%q breaks differently", text)
		}
	}
}

func TestSteadyStateAllocatesNothing(t *testing.T) {
	lib := notoLibrary(t)
	for _, text := range []string{"Score: 1200", "今日は (晴れ) 😀", "שלום (12) abc مرحبا\n\tx"} {
		var p Paragraph
		var glyphs []Glyph
		spans := []Span{{Text: text, Style: Style{Size: 20, Family: "Noto Sans"}}}
		if n := testing.AllocsPerRun(10, func() {
			p.Set(lib, spans, Options{Ellipsis: true, MaxLines: 3})
			p.Measure(p.MinContentWidth())
			p.Layout(60)
			glyphs = p.AppendGlyphs(glyphs[:0], &p.Runs()[0])
		}); n != 0 {
			t.Errorf("%q: %v allocations", text, n)
		}
	}
}

func TestNumbersSkipTheShaperOnlyWhereItChangesNothing(t *testing.T) {
	lib := notoLibrary(t)
	if laidOut(lib, "9071", Style{Family: "Noto Sans", Size: 20}, Options{}, 99); len(lib.shaper.words) != 0 {
		t.Error("tabular digits went through the shaper")
	}
	// An advance that the shaper does not give is what kerning looks like.
	style := Style{Family: "Noto Sans CJK JP", Size: 20}
	lib.stack(&style).primary.ascii['7'].advance++
	if laidOut(lib, "9071", style, Options{}, 99); len(lib.shaper.words) != 1 {
		t.Error("kerned digits skipped the shaper")
	}
}

func TestCachesStayBounded(t *testing.T) {
	lib := NewLibrary()
	lib.OnUnknownFamily = func(string) {}
	var p Paragraph
	for i := range 10000 {
		p.Set(lib, []Span{{Text: "é", Style: Style{Size: 1 + float32(i)/10}}}, Options{})
	}
	if len(lib.shaper.words) != 1 || len(lib.stacks) != 1 {
		t.Errorf("10,000 sizes left %d words and %d stacks", len(lib.shaper.words), len(lib.stacks))
	}
	for i := range 10000 {
		p.Set(lib, []Span{{Text: "é" + strconv.Itoa(i)}}, Options{})
	}
	if len(lib.shaper.words) > maxCachedWords || len(lib.shaper.glyphs) > maxCachedGlyphs {
		t.Errorf("10,000 words left %d in the cache, with %d glyphs", len(lib.shaper.words), len(lib.shaper.glyphs))
	}
	for i := range 10000 {
		p.Set(lib, []Span{{Text: "a", Style: Style{Family: strconv.Itoa(i)}}}, Options{})
	}
	if len(lib.stacks) > maxStacks || len(lib.unknown) > maxUnknownFamilies {
		t.Errorf("10,000 families left %d stacks and %d names", len(lib.stacks), len(lib.unknown))
	}
}

func TestAHugeTextLeavesNoBuffersBehind(t *testing.T) {
	lib := NewLibrary()
	p := laidOut(lib, strings.Repeat("word ", 1<<20/5), mono(), Options{}, 100)
	if want := (1<<20/5 + 1) / 2; len(p.Lines()) != want {
		t.Errorf("%d lines, want %d", len(p.Lines()), want)
	}
	p.Set(lib, []Span{{Text: "a"}}, Options{})
	if kept := cap(p.cells) + cap(p.lines) + cap(p.runs) + cap(lib.builder.runes) + cap(lib.builder.cells); kept > 100 {
		t.Errorf("room for %d elements is kept", kept)
	}
}

// checkLayout asserts what holds for any paragraph at any width.
func checkLayout(t *testing.T, p *Paragraph, width float32) {
	t.Helper()
	size, baseline := p.Measure(width)
	p.Layout(width)
	lines := slices.Clone(p.Lines())
	if bottom := lines[len(lines)-1].Rect.Max().Y; !(math.Abs(float64(bottom-size.Y)) <= 0.01+1e-5*float64(size.Y)) || !near(lines[0].Baseline, baseline) {
		t.Fatalf("measured %v and %v, but laid out %v and %v", size.Y, baseline, bottom, lines[0].Baseline)
	}
	var end int32
	for _, line := range lines {
		if line.Start < end || line.End < line.Start || line.End > p.length || !(line.Rect.W >= 0) {
			t.Fatalf("line %+v follows offset %d", line, end)
		}
		end = line.End
		from, to := int(line.Start), int(line.End)
		if caret := p.CaretAt(p.CaretRect(Caret{Offset: to}).Center()); caret.Offset < 0 || caret.Offset > int(p.length) {
			t.Fatalf("caret %v is outside the text", caret)
		}
		if i := slices.IndexFunc(p.AppendSelection(nil, from, to), func(r geom.Rect) bool { return !(r.W >= 0) }); i >= 0 {
			t.Fatalf("rectangle %d of the selection from %d is malformed", i, from)
		}
	}
	for _, g := range allGlyphs(p) {
		if !(g.Pos.Len() < math.MaxFloat32) {
			t.Fatalf("a glyph is at %v", g.Pos)
		}
	}
	if size.X <= width {
		p.Layout(size.X)
		if !slices.EqualFunc(lines, p.Lines(), func(a, b Line) bool { return a.Start == b.Start && a.End == b.End }) {
			t.Fatalf("at %v the lines are %+v, but at the measured %v they are %+v", width, lines, size.X, p.Lines())
		}
	}
}

func checkSpans(t *testing.T, lib *Library, text string, size, spacing, width float32, bits uint16) {
	t.Helper()
	style := Style{Size: size, LetterSpacing: spacing, Transform: Transform(bits & 3), LineHeight: LineHeight{size, LineHeightUnit(bits % 3)}}
	spans := []Span{
		{Text: text[:len(text)/2], Style: style}, {Inline: bits&4 != 0, Middle: bits&8 != 0, Size: geom.Vec{X: spacing, Y: size}},
		{Text: text[len(text)/2:], Style: Style{Family: "Noto Sans", Size: 13, Weight: bits}},
	}
	var p Paragraph
	p.Set(lib, spans, Options{
		Wrap: Wrap(bits >> 4 & 3), Align: Align(bits >> 6 & 7), Direction: Direction(bits >> 9 & 3), MaxLines: int32(bits >> 11 & 3), Ellipsis: bits>>13&1 == 1,
	})
	checkLayout(t, &p, width)
}

func TestRandomParagraphsAreConsistent(t *testing.T) {
	lib := notoLibrary(t)
	pieces := strings.Split("a|fi|word| |  |\n|\r\n|\t|-|(|)|12|ß|\u0301|\u200d|\u200b|\u00ad|\u202e|\u2067|\u2069|שלום|لا|مَر|क्षि|น้ำ|日本|。|😀|🇯🇵|\xff|\u0600", "|")
	numbers := []float32{0, -3, 1e30, float32(math.NaN()), float32(math.Inf(1))}
	for seed := range uint64(5000) {
		random := rand.New(rand.NewPCG(seed, 3))
		number := func(most float32) float32 {
			if random.IntN(10) == 0 {
				return numbers[random.IntN(len(numbers))]
			}
			return random.Float32() * most
		}
		var text strings.Builder
		for range random.IntN(16) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		t.Run("", func(t *testing.T) {
			checkSpans(t, lib, text.String(), number(30), number(3), number(200), uint16(random.Uint32()))
		})
	}
}

func FuzzParagraph(f *testing.F) {
	lib := notoLibrary(f)
	f.Add("one two\r\nשלום (12) مرحبا\t日本。👨\u200d👩\u200d👧\xff", float32(20), float32(0), float32(90), uint16(0x2904))
	f.Fuzz(func(t *testing.T, text string, size, spacing, width float32, bits uint16) {
		checkSpans(t, lib, text, size, spacing, width, bits)
	})
}
