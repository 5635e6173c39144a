package text

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// The keys of the built-in families.
const (
	builtinSans = "go"
	builtinMono = "go mono"
)

const maxUnknownFamilies = 1024

// Library holds one UI's fonts, and the caches and buffers that its paragraphs share. One goroutine uses it.
type Library struct {
	// OnUnknownFamily, if set, hears once of each family that text asks for and the library lacks, as it was typed.
	// It may call Add, at once or later.
	OnUnknownFamily func(name string)
	// OnFault, if set, hears once of each face that turns out to be corrupt while it is in use.
	OnFault func(error)
	// OnMissingCharacter, if set, hears of a character that no font has, until it reports that it has told of it.
	OnMissingCharacter func(rune) (told bool)

	families   map[string][]*member // by lower-case name
	builtin    map[string][]*member
	unknown    map[string]struct{}
	missing    []rune
	defaults   []string
	fallbacks  []string
	generation uint32

	stacks map[stackKey]*stack
	// lastStack is that of lastKey, or nil. Most spans have the font of the one before.
	lastStack *stack
	lastKey   stackKey

	shaper  shaper
	builder builder
}

// NewLibrary returns a library with only the built-in families, "Go" and "Go Mono", each parsed on first use.
func NewLibrary() *Library {
	builtin := func(data []byte, weight float32, italic bool) *member {
		return &member{design: &design{minWeight: weight, maxWeight: weight, stretch: 1, italic: italic}, unparsed: data}
	}
	return &Library{
		families: map[string][]*member{},
		unknown:  map[string]struct{}{},
		stacks:   map[stackKey]*stack{},
		builtin: map[string][]*member{
			builtinSans: {
				builtin(goregular.TTF, 400, false), builtin(gobold.TTF, 700, false),
				builtin(goitalic.TTF, 400, true), builtin(gobolditalic.TTF, 700, true),
			},
			builtinMono: {builtin(gomono.TTF, 400, false)},
		},
	}
}

// Add puts a font's faces in a family, where they replace any of the same weight and slant.
// An empty family means the font's own name. A generic name such as "serif" may be given a font too.
func (l *Library) Add(family string, f *Font) {
	key := strings.ToLower(cmp.Or(family, f.family))
	for _, d := range f.designs {
		kept := slices.DeleteFunc(l.families[key], func(m *member) bool {
			return m.minWeight == d.minWeight && m.maxWeight == d.maxWeight && m.italic == d.italic && m.stretch == d.stretch
		})
		kept = append(kept, &member{design: d})
		l.families[key] = kept
	}
	l.changed()
}

// SetDefault sets the CSS font-family list for text that names no family that the library knows.
func (l *Library) SetDefault(list string) {
	l.defaults = Families(list)
	l.changed()
}

// SetFallbacks sets the families to try, in order, for a character that a span's own families lack.
func (l *Library) SetFallbacks(families ...string) {
	l.fallbacks = slices.Clone(families)
	l.changed()
}

// Generation changes whenever the fonts do. Paragraphs from before stay usable, but need a Set to show the change.
func (l *Library) Generation() uint32 { return l.generation }

func (l *Library) changed() {
	l.generation++
	l.forgetStacks()
}

// forgetStacks also resets the shaper, which would otherwise keep a plan for every face and language that it has seen.
func (l *Library) forgetStacks() {
	clear(l.stacks)
	l.lastStack = nil
	l.shaper.reset()
}

// family returns the members of a family, or none if the name is unknown or stands for the default.
func (l *Library) family(name string) []*member {
	key := strings.ToLower(name)
	if members := l.families[key]; members != nil {
		return members
	}
	switch key {
	case builtinSans, builtinMono:
		return l.builtin[key]
	case "monospace", "ui-monospace":
		return l.builtin[builtinMono]
	}
	if _, told := l.unknown[key]; !told && !meansDefault(key) && l.OnUnknownFamily != nil {
		if len(l.unknown) >= maxUnknownFamilies {
			clear(l.unknown)
		}
		l.unknown[key] = struct{}{}
		l.OnUnknownFamily(name)
	}
	return l.families[key]
}

func meansDefault(key string) bool {
	switch key {
	case "serif", "sans-serif", "cursive", "fantasy", "system-ui", "ui-serif", "ui-sans-serif", "ui-rounded",
		"emoji", "math", "-apple-system", "blinkmacsystemfont", "inherit", "initial", "unset":
		return true
	}
	return false
}

// Families splits a CSS font-family list into names, without their quotes.
func Families(list string) []string {
	var names []string
	for list = strings.TrimSpace(list); list != ""; list = strings.TrimSpace(list) {
		var name string
		if quote := list[:1]; quote == `"` || quote == "'" {
			name, list, _ = strings.Cut(list[1:], quote)
			_, list, _ = strings.Cut(list, ",")
		} else {
			name, list, _ = strings.Cut(list, ",")
		}
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}
