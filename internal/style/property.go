package style

import "slices"

// group says which part of a Computed holds a property.
type group uint8

const (
	inPaint group = iota
	inLayout
	inInherited
	inMotion
)

// Property is one longhand: a value of a Computed that can be set and animated on its own.
type Property struct {
	name  string
	index int
	group group
	// derives is set if Computed.derive reads the property to settle another.
	derives bool
	// uniform is set on a property that stands for one entry of shaderUniforms, whose index it shares.
	uniform bool
	field   field
}

// field reaches a property's value, whatever its type.
type field interface {
	equal(a, b *Computed) bool
	assign(dst, src *Computed)
	read(c *Computed, out *Value)
	write(c *Computed, in *Value, s *storage)
	blends() bool
	align(a, b *Value) bool
}

// Name returns the key that sets the property alone.
func (p *Property) Name() string { return p.name }

// Overlaps reports whether two properties are the same, or parts of the same.
func (p *Property) Overlaps(other *Property) bool { return p.index == other.index }

// Equal reports whether two styles agree on the property.
func (p *Property) Equal(a, b *Computed) bool { return p.field.equal(a, b) }

// Read stores the property's value in out, reusing its memory. If the property never blends, out refers to c.
func (p *Property) Read(c *Computed, out *Value) {
	out.clear()
	p.field.read(c, out)
}

// Align rewrites two values of the property so that their channels correspond, and reports
// false if they cannot be blended. Either way, both keep their meaning.
func (p *Property) Align(a, b *Value) bool { return p.field.align(a, b) }

// Value is a property's value as numbers. Any weighted average of aligned values is again a value.
type Value struct {
	Channels []float32
	// Shape says what each run of channels stands for.
	Shape []uint8
	// pointer leads to the value of a property that never blends.
	pointer any
}

// Set makes v a copy of src, reusing its memory.
func (v *Value) Set(src *Value) {
	v.Channels, v.Shape, v.pointer = append(v.Channels[:0], src.Channels...), append(v.Shape[:0], src.Shape...), src.pointer
}

func (v *Value) clear() { v.Set(&Value{}) }

func (v *Value) add(shape uint8, channels ...float32) {
	v.Shape, v.Channels = append(v.Shape, shape), append(v.Channels, channels...)
}

// padShorter aligns two lists of which one begins the other, by adding entries of zeros.
func padShorter(a, b *Value) bool {
	if len(a.Shape) > len(b.Shape) {
		a, b = b, a
	}
	if !slices.Equal(a.Shape, b.Shape[:len(a.Shape)]) {
		return false
	}
	a.Shape = append(a.Shape[:0], b.Shape...)
	for len(a.Channels) < len(b.Channels) {
		a.Channels = append(a.Channels, 0)
	}
	return true
}

// storage backs the lists that an Overlay writes. Each list of a group has a field of its own.
type storage struct {
	shadows      []Shadow
	operations   []operation
	clipPath     clipPath
	uniforms     []uniform
	uniformNames []string

	filters, backdropFilters []filter
	background, mask         layerStorage
}

// codec compares values and, unless they never blend, turns them into channels and back.
type codec[T any] struct {
	equal func(a, b T) bool
	read  func(v T, out *Value)
	write func(in *Value, s *storage) T
	align func(a, b *Value) bool
}

func discrete[T comparable]() codec[T] { return codec[T]{equal: func(a, b T) bool { return a == b }} }

// numeric is the codec of a value of fixed size, which blends with those of the same shape.
func numeric[T comparable](read func(T, *Value), write func(*Value) T) codec[T] {
	return codec[T]{
		equal: discrete[T]().equal,
		read:  read,
		write: func(in *Value, _ *storage) T { return write(in) },
		align: func(a, b *Value) bool { return slices.Equal(a.Shape, b.Shape) },
	}
}

// longhand is a Property with its type.
type longhand[T any] struct {
	*Property
	*typedField[T]
}

type typedField[T any] struct {
	grammar[T]
	at func(*Computed) *T
}

func (f *typedField[T]) equal(a, b *Computed) bool { return f.codec.equal(*f.at(a), *f.at(b)) }
func (f *typedField[T]) assign(dst, src *Computed) { *f.at(dst) = *f.at(src) }
func (f *typedField[T]) blends() bool              { return f.codec.read != nil }
func (f *typedField[T]) align(a, b *Value) bool    { return f.blends() && f.codec.align(a, b) }

func (f *typedField[T]) read(c *Computed, out *Value) {
	if f.blends() {
		f.codec.read(*f.at(c), out)
	} else {
		out.pointer = f.at(c)
	}
}

func (f *typedField[T]) write(c *Computed, in *Value, s *storage) {
	if f.blends() {
		*f.at(c) = f.codec.write(in, s)
	} else {
		*f.at(c) = *in.pointer.(*T)
	}
}

// setting gives one property its value.
type setting struct {
	property *Property
	apply    func(*Computed, *context)
	// incidental says that a later key can replace the one that made this setting without making it too.
	incidental bool
}

func (l longhand[T]) set(v lazy[T]) setting {
	return setting{property: l.Property, apply: func(c *Computed, x *context) { *l.at(c) = v(x) }}
}

// setTo wraps the result of a parseFunc.
func (l longhand[T]) setTo(v lazy[T], err error) ([]setting, error) {
	if v == nil {
		return nil, err
	}
	return []setting{l.set(v)}, err
}

// part is a longhand of any type, as a shorthand sees it.
type part interface {
	property() *Property
	settings(terms) ([]setting, error)
}

func (l longhand[T]) property() *Property                  { return l.Property }
func (l longhand[T]) settings(ts terms) ([]setting, error) { return l.setTo(l.parse(ts)) }
