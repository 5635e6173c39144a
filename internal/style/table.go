package style

import (
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/svg"
)

// key is a name that a style object may hold.
type key struct {
	form
	name, section, doc string
	// order is the key's place in the table. Of two keys that set equally many properties, the later wins.
	order int
	sets  []*Property
	parse func(input) ([]setting, error)
	// verbatim keys read the JSON value themselves, rather than CSS terms.
	verbatim bool
	// final keys beat the narrower keys that they overlap.
	final bool
	// rtl, if set, is what the key means in a node whose direction is right to left.
	rtl *key
	// shapeProperty is the part of an SVG element's style that the key sets, if it does.
	shapeProperty svg.Property
}

// input is the value of a key.
type input struct {
	json any
	// terms is never empty, unless the key is verbatim.
	terms  terms
	parser *parser
	// path leads to the value from the top of the style.
	path string
}

// table lists every key and property. It does not change once built.
type table struct {
	keys       []*key
	byName     map[string]*key
	properties []*Property
	initial    *Computed
	// section and group apply to what is added next.
	section string
	group   group
}

// maxProperties is the capacity of a set of properties.
const maxProperties = 192

var theTable = newTable()

func newTable() *table {
	t := &table{byName: map[string]*key{}, initial: initial()}
	// fontSize comes first, because em in all other properties refers to it.
	t.addFont()
	t.addParagraph()
	t.addTextPaint()
	t.addBox()
	t.addFlex()
	t.addGrid()
	t.addBorder()
	t.addBackground()
	t.addEffects()
	t.addCompositing()
	t.addImage()
	t.addShapes()
	t.addBehaviour()
	t.addMotion()
	if len(t.properties) > maxProperties {
		panic("style: the table has outgrown maxProperties")
	}
	return t
}

func (t *table) begin(section string, g group) { t.section, t.group = section, g }

func (t *table) names() []string {
	names := make([]string, len(t.keys))
	for i, k := range t.keys {
		names[i] = k.name
	}
	return names
}

// key adds a key with a parser of its own.
func (t *table) key(name, doc string, f form, parse func(input) ([]setting, error), parts ...part) *key {
	k := &key{form: f, name: name, section: t.section, doc: doc, order: len(t.keys), parse: parse}
	for _, p := range parts {
		k.sets = append(k.sets, p.property())
	}
	t.keys, t.byName[name] = append(t.keys, k), k
	return k
}

// alias adds another name for a key. Where a style has both, the original wins.
func (t *table) alias(name, original string) {
	k := *t.byName[original]
	k.name, k.doc, k.order = name, "The same as `"+original+"`.", -1
	t.keys, t.byName[name] = append(t.keys, &k), &k
}

// addInlineEnds adds the keys that stand for a left and a right one, by the node's direction.
func (t *table) addInlineEnds(name, left, right string) {
	for _, end := range [][3]string{{"Start", left, right}, {"End", right, left}} {
		t.alias(name+"Inline"+end[0], end[1])
		k, other := t.byName[name+"Inline"+end[0]], *t.byName[end[2]]
		k.doc = "`" + end[1] + "`, or in `rtl` `" + end[2] + "`."
		other.name, other.order = k.name, k.order
		k.rtl = &other
	}
}

// hidden adds a property that has no key of its own, or whose key is added apart.
func hidden[T any](t *table, name string, g grammar[T], at func(*Computed) *T) longhand[T] {
	f := &typedField[T]{g, at}
	p := &Property{name: name, index: len(t.properties), group: t.group, field: f}
	t.properties = append(t.properties, p)
	return longhand[T]{p, f}
}

// opaque is the grammar of a property that only its keys know how to parse.
func opaque[T comparable]() grammar[T] { return grammar[T]{codec: discrete[T]()} }

// add adds a property and the key of the same name.
func add[T any](t *table, name, doc string, g grammar[T], at func(*Computed) *T) longhand[T] {
	l := hidden(t, name, g, at)
	t.key(name, doc, g.form, func(in input) ([]setting, error) { return l.settings(in.terms) }, l)
	return l
}

// deriving marks the property as one that Computed.derive reads.
func (l longhand[T]) deriving() longhand[T] {
	l.derives = true
	return l
}

// shorthand adds a key whose value split deals out to its parts. Either may give a result with a warning.
func (t *table) shorthand(name, doc string, f form, split func(terms) ([]terms, error), parts ...part) {
	t.key(name, doc, f, func(in input) ([]setting, error) {
		values, warning := split(in.terms)
		var all []setting
		for i, value := range values {
			settings, err := parts[i].settings(value)
			if settings == nil {
				return nil, err
			}
			if all = append(all, settings...); err != nil {
				warning = err
			}
		}
		return all, warning
	}, parts...)
}

// repeated adds a shorthand for two or four properties of one grammar, in CSS order.
func repeated[T any](t *table, name, doc string, parts ...longhand[T]) {
	f := form{fmt.Sprintf("1 to %d of: %s", len(parts), parts[0].syntax), "Multiple<" + parts[0].typeScript + ">"}
	t.shorthand(name, doc, f, func(ts terms) ([]terms, error) { return spread(ts, len(parts)) }, asParts(parts)...)
}

func asParts[T any](longhands []longhand[T]) []part {
	parts := make([]part, len(longhands))
	for i, l := range longhands {
		parts[i] = l
	}
	return parts
}

// spread makes n values of up to n terms: one that is missing repeats the opposite side, or else the first.
func spread(ts terms, n int) ([]terms, error) {
	if len(ts) < 1 || len(ts) > n {
		return nil, fmt.Errorf("expected 1 to %d values", n)
	}
	parts := ts.apart()
	for len(parts) < n {
		parts = append(parts, parts[max(len(parts)-2, 0)])
	}
	return parts, nil
}

var sideNames = [4]string{"Top", "Right", "Bottom", "Left"}

// addSides adds a property for each side. In its name and doc, the word Side or side stands for that side.
func addSides[T any](t *table, name, doc string, g grammar[T], at func(c *Computed, side int) *T) []longhand[T] {
	sides := make([]longhand[T], len(sideNames))
	for i, title := range sideNames {
		r := strings.NewReplacer("Side", title, "side", strings.ToLower(title))
		sides[i] = add(t, r.Replace(name), r.Replace(doc), g, func(c *Computed) *T { return at(c, i) })
	}
	return sides
}

// Key describes a style key, for the TypeScript types and the reference page.
type Key struct {
	Name, Section, Doc string
	// Syntax is Markdown, and TypeScript a type.
	Syntax, TypeScript string
	Inherits, Animates bool
	// Bindable keys accept a live value.
	Bindable bool
}

// Keys lists every key, section by section.
func Keys() []Key {
	keys := make([]Key, len(theTable.keys))
	for i, k := range theTable.keys {
		keys[i] = Key{k.name, k.section, k.doc, k.syntax, k.typeScript, k.inherits(), k.blends(), !k.isMotion()}
	}
	return keys
}

func (k *key) inherits() bool { return k.sets[0].group == inInherited }
func (k *key) isMotion() bool { return k.sets[0].group == inMotion }
func (k *key) blends() bool {
	return slices.ContainsFunc(k.sets, func(p *Property) bool { return p.field.blends() })
}
