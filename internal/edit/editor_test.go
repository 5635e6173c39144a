package edit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

// field makes an editor from text in which "|" marks the caret, and "^" the anchor if that is elsewhere.
func field(marked string, options Options) *Editor {
	e := &Editor{}
	e.Configure(options)
	e.SetValue(strings.NewReplacer("|", "", "^", "").Replace(marked))
	caret := strings.Index(strings.ReplaceAll(marked, "^", ""), "|")
	anchor := strings.Index(strings.ReplaceAll(marked, "|", ""), "^")
	if anchor < 0 {
		anchor = caret
	}
	e.Select(anchor, caret)
	return e
}

func expect(t *testing.T, e *Editor, want string) {
	t.Helper()
	start, end := e.Range()
	first, second := "^", "|"
	if start == end {
		first = ""
	} else if e.caret == start {
		first, second = second, first
	}
	if got := e.value[:start] + first + e.value[start:end] + second + e.value[end:]; got != want {
		t.Errorf("the field holds %q, want %q", got, want)
	}
}

func typeKeys(e *Editor, keys string) {
	for _, r := range keys {
		e.Insert(string(r))
	}
}

func TestStepsSelectionsAndDeletionsNeverSplitACharacter(t *testing.T) {
	for _, graphemes := range [][]string{{"a", "я", "日", "😀"}, {"e\u0301", "👨\u200d👩\u200d👧", "🇯🇵", "🇫🇷"}} {
		for i, grapheme := range graphemes {
			before, after := strings.Join(graphemes[:i], ""), strings.Join(graphemes[i+1:], "")
			e := field(before+"|"+grapheme+after, Options{})
			e.Move(Grapheme, Forward, true)
			expect(t, e, before+"^"+grapheme+"|"+after)

			start, end := e.Range()
			inJS := utf16.Encode([]rune(e.Value()))
			from, to := e.ToUTF16(start), e.ToUTF16(end)
			if got := string(utf16.Decode(inJS[from:to])); got != grapheme || e.FromUTF16(to) != end {
				t.Errorf("JavaScript sees %q selected, want %q", got, grapheme)
			}
			for index := from; index < to; index++ {
				if got := e.FromUTF16(index); got != start {
					t.Errorf("index %d of %q is byte %d, want %d", index, e.Value(), got, start)
				}
			}

			e.Move(Grapheme, Forward, false)
			e.Delete(Grapheme, Backward)
			expect(t, e, before+"|"+after)
			e.Undo()
			e.Move(Grapheme, Backward, false)
			e.Delete(Grapheme, Forward)
			expect(t, e, before+"|"+after)
		}
	}
}

func TestTypingContinuesAfterTheOwnerReplacesTheValue(t *testing.T) {
	e := &Editor{}
	typeKeys(e, "hello")
	e.SetValue("0")
	typeKeys(e, "7")
	expect(t, e, "07|")
}

func TestASnapshotRestoresTheCaretAndTheHistoryMoreThanOnce(t *testing.T) {
	e := field("a|d", Options{})
	typeKeys(e, "b")
	snapshot := e.Snapshot()
	for range 2 {
		typeKeys(e, " c")
		e.Restore(snapshot)
		expect(t, e, "ab|d")
		e.Undo()
		expect(t, e, "a|d")
	}
}

func TestAnAnswerKeepsTheCaretInItsPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"ab5|cd", "abcd", "ab|cd"}, {"a|cd", "abcd", "ab|cd"}, {"ая|бв", "ABCD", "AB|CD"},
		{"1234|5", "12,345", "12,34|5"}, {"ab|cdef", "abcd", "ab|cd"}, {"^ab|", "xyz", "^xyz|"}, {"a|bcd", "", "|"},
	} {
		e := field(c[0], Options{})
		e.SetValue(c[1])
		expect(t, e, c[2])
	}
}

func TestAnEmptyCompositionChangesNothing(t *testing.T) {
	for _, c := range [][2]string{{"x|", "xあ"}, {"^x|", "あ"}} {
		e := field(c[0], Options{})
		e.Compose("あ", 3, 3)
		if _, caret := e.DisplaySelection(); e.Display() != c[1] || e.Value() != "x" || caret != len(c[1]) {
			t.Errorf("composing shows %q with the caret at %d, and holds %q", e.Display(), caret, e.Value())
		}
		e.Compose("", 0, 0)
		if e.Insert("") || e.Display() != "x" {
			t.Errorf("afterwards it shows %q", e.Display())
		}
		expect(t, e, c[0])
	}
}

func TestACompositionSurvivesAnEchoAndCommits(t *testing.T) {
	e := field("a^b|c", Options{})
	e.Compose("にほん", 0, 9)
	e.SetValue("abc")
	if start, end := e.Composition(); e.Display()[start:end] != "にほん" || e.FromDisplay(end) != 2 || e.ToDisplay(3) != end+1 {
		t.Errorf("the composition is %d to %d of %q", start, end, e.Display())
	}
	e.Insert("日本")
	expect(t, e, "a日本|c")
	if e.Composing() {
		t.Error("still composing after the commit")
	}
}

func TestWordMoves(t *testing.T) {
	e := field("|don't  pay 3.50, ok\n今日はゲーム", Options{Multiline: true})
	for _, want := range []string{"don't", "  pay", " 3.50", ",", " ok", "\n今日", "は", "ゲーム", ""} {
		_, from := e.Selection()
		e.Move(Word, Forward, false)
		if _, to := e.Selection(); e.Value()[from:to] != want {
			t.Errorf("passed %q, want %q", e.Value()[from:to], want)
		}
	}
	e = field("one two |three", Options{})
	e.Delete(Word, Backward)
	expect(t, e, "one |three")
	e.Move(Document, Backward, true)
	expect(t, e, "|one ^three")
}

func TestSelectWordAndLine(t *testing.T) {
	e := field("|one two\n\nthree", Options{Multiline: true})
	for offset, want := range map[int]string{0: "one", 3: " ", 5: "two", 7: "two", 8: "", 99: "three"} {
		e.Select(e.WordAt(offset))
		if e.SelectedText() != want {
			t.Errorf("the word at %d is %q, want %q", offset, e.SelectedText(), want)
		}
	}
	e.Select(e.LineAt(5))
	expect(t, e, "^one two|\n\nthree")
}

func TestInsertCleansAndLimitsText(t *testing.T) {
	for _, c := range []struct {
		options             Options
		before, text, after string
	}{
		{Options{}, "|", "\ufeffa\r\nb\nc\x00\xff", "a b c\ufffd|"},
		{Options{Multiline: true}, "|", "a\r\nb\rc", "a\nb\nc|"},
		{Options{MaxLength: 4}, "a|b", "😀🇯🇵x", "a😀🇯🇵|b"},
		{Options{MaxLength: 2}, "ae|", "\u0301", "ae\u0301|"},
		{Options{MaxLength: 2}, "a^b|", "xy", "ax|"},
		{Options{MaxLength: 2}, "abc|", "x", "abc|"},
	} {
		e := field(c.before, c.options)
		e.Insert(c.text)
		expect(t, e, c.after)
	}
	e := &Editor{}
	e.Insert(strings.Repeat("日", MaxBytes/2))
	if got := len(e.Value()); got != MaxBytes/3*3 {
		t.Errorf("a huge paste left %d bytes", got)
	}
}

func TestPasswordShowsABulletForEachGrapheme(t *testing.T) {
	e := field("a 😀|e\u0301", Options{Password: true})
	if _, caret := e.DisplaySelection(); e.Display() != "••••" || caret != len("•••") || e.FromDisplay(caret) != len("a 😀") {
		t.Errorf("it shows %q with the caret at %d", e.Display(), caret)
	}
	e.Move(Word, Backward, true)
	expect(t, e, "|a 😀^e\u0301")
	if e.Compose("あい", 0, 0); e.SelectedText() != "" || e.Display() != "•••" {
		t.Errorf("it gives away %q and %q", e.SelectedText(), e.Display())
	}
}

func TestUndoGoesByWordsAndStretchesOfDeleting(t *testing.T) {
	e := &Editor{}
	typeKeys(e, "one two")
	e.Delete(Grapheme, Backward)
	e.Delete(Grapheme, Backward)
	e.Insert("pasted")
	for _, want := range []string{"one t|", "one two|", "one |", "|"} {
		e.Undo()
		expect(t, e, want)
	}
	e.Redo()
	expect(t, e, "one |")
	if typeKeys(e, "x"); e.Redo() {
		t.Error("redo outlived a new edit")
	}
}

func TestUndoSurvivesCorrectionsButNotNewContent(t *testing.T) {
	e := field("A|", Options{})
	typeKeys(e, "b")
	e.SetValue("AB")
	e.Undo()
	expect(t, e, "A|")
	e.Redo()
	e.SetValue("AB")
	if e.SetValue(""); e.Undo() {
		t.Errorf("undo brought %q back into a cleared field", e.Value())
	}
}

func TestHistoryIsBounded(t *testing.T) {
	for _, size := range []int{1, 1 << 20} {
		var h history
		for range 2 * maxUndoSteps {
			h.record(state{value: strings.Repeat("x", size)}, wholeEdit)
		}
		if want := min(maxUndoSteps, maxUndoBytes/size); len(h.undo) != want {
			t.Errorf("%d steps of %d bytes are kept, want %d", len(h.undo), size, want)
		}
	}
}

func TestRandomEditsKeepTheFieldConsistent(t *testing.T) {
	pieces := []string{"a", " ", "日", "😀", "\u0301", "\u200d", "🇯", "\r\n", "\xff", "two words", "ᄒ", "ᅡ", "'", ""}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		options := Options{MaxLength: random.IntN(2) * 8, Multiline: seed&1 == 0, Password: seed&2 == 0}
		e := field("|", options)
		for range 100 {
			piece, offset := pieces[random.IntN(len(pieces))], random.IntN(40)-4
			unit, direction := Unit(random.IntN(3)), Direction(2*random.IntN(2)-1)
			value, changed := e.Value(), false
			switch random.IntN(12) {
			case 0:
				changed = e.Delete(unit, direction)
			case 1:
				e.Move(unit, direction, random.IntN(2) == 0)
			case 2:
				e.Select(offset, random.IntN(40))
			case 3:
				e.Select(e.WordAt(offset))
			case 4:
				changed = e.Undo()
			case 5:
				changed = e.Redo()
			case 6:
				e.Compose(piece, offset, 1)
			default:
				changed = e.Insert(piece)
			}
			breaks := slices.Clone(e.graphemes())
			anchor, caret := e.DisplaySelection()
			switch {
			case changed != (e.Value() != value):
				t.Fatalf("seed %d: %q became %q, reported as changed: %v", seed, value, e.Value(), changed)
			case !utf8.ValidString(e.Value()) || (!options.Multiline && strings.Contains(e.Value(), "\n")):
				t.Fatalf("seed %d: the value is %q", seed, e.Value())
			case !slices.Contains(breaks, e.anchor) || !slices.Contains(breaks, e.caret):
				t.Fatalf("seed %d: %d or %d splits %q", seed, e.anchor, e.caret, e.Value())
			case options.MaxLength > 0 && len(breaks)-1 > options.MaxLength:
				t.Fatalf("seed %d: %q is too long", seed, e.Value())
			case max(anchor, caret) > len(e.Display()):
				t.Fatalf("seed %d: the selection is outside %q", seed, e.Display())
			case e.FromDisplay(e.ToDisplay(e.caret)) != e.caret || e.FromUTF16(e.ToUTF16(e.caret)) != e.caret:
				t.Fatalf("seed %d: offset %d of %q does not convert back", seed, e.caret, e.Value())
			}
		}
		last, steps := e.Value(), 0
		for e.Undo() {
			steps++
		}
		first := e.Value()
		for range steps {
			e.Redo()
		}
		if first != "" || e.Value() != last {
			t.Fatalf("seed %d: undoing everything gave %q, and redoing it %q, want %q", seed, first, e.Value(), last)
		}
	}
}

func TestAnInputMethodReplacesAnyRange(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		value      string
		start, end int
		text, want string
	}{
		{"cafe", 3, 4, "é", "café"},
		{"teh end", 1, 3, "he", "the end"},
		{"ab", 1, 2, "", "a"},
		{"ab", 1, 1, "", "ab"},
		{"e\u0301x", 1, 3, "", "ex"},
		{"👍🏻", 4, 8, "🏿", "👍🏿"},
		{"ab", -5, 9, "c", "c"},
		{"é", 1, 1, "x", "x"},
	} {
		var e Editor
		e.SetValue(c.value)
		changed := e.Replace(c.start, c.end, c.text)
		if e.Value() != c.want || changed != (c.want != c.value) {
			t.Errorf("%+v gave %q and %v", c, e.Value(), changed)
		}
	}
}
