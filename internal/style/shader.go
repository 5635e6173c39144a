package style

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/paint"
)

// Each entry of shaderUniforms is a key and a property of its own, made when the parser meets its name. So states,
// keyframes and live values each set only the uniforms that they name. A transition eases the whole list.

const (
	uniformsKey     = "shaderUniforms"
	maxUniforms     = 32
	maxUniformName  = 64
	uniformChannels = 5
	// colorUniform stands in place of a count of numbers.
	colorUniform = 5
)

// uniform is a value for a shader.
type uniform struct {
	name string
	// count is how many numbers it has, or colorUniform.
	count    uint8
	channels [uniformChannels]float32
}

// AppendUniforms appends the values of shaderUniforms.
func (c *Computed) AppendUniforms(dst []paint.Uniform) []paint.Uniform {
	for _, u := range c.Effects.uniforms {
		value := paint.Uniform{Name: u.name, Values: [4]float32(u.channels[:]), Count: int(u.count)}
		if u.count == colorUniform {
			ink := c.Color(colorOf(u.channels[:]))
			value.Values, value.Count, value.IsColor = [4]float32{ink.R, ink.G, ink.B, ink.A}, 4, true
		}
		dst = append(dst, value)
	}
	return dst
}

func shaderName() grammar[string] {
	return grammar[string]{form: form{"`none`, or a shader's name", `ShaderName | "none"`}, codec: discrete[string]()}
}

func readShaderName(value any) (lazy[string], error) {
	name, isText := value.(string)
	if !isText {
		return nil, errors.New("expected the name of one of the game's shaders")
	}
	if name == "none" {
		name = ""
	}
	return constant(name), nil
}

func (p *parser) collectUniforms(slots map[slot]declaration, value any, path string, s scope, d declaration) {
	entries, isObject := value.(map[string]any)
	switch {
	case value == nil || value == "initial" || value == "unset":
		maps.DeleteFunc(slots, func(at slot, _ declaration) bool { return at.state == d.state && at.key.sets[0].uniform })
		return
	case !isObject || isBinding(value):
		p.report(path, value, errors.New("expected an object with a value for each uniform"))
		return
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var err error
		d.key, err = p.uniformKey(name)
		if err != nil {
			p.report(join(path, name), entries[name], err)
			return
		}
		p.declare(slots, entries[name], join(path, name), s, d)
	}
}

func (p *parser) uniformKey(name string) (*key, error) {
	switch {
	case p.uniformKeys[name] != nil:
		return p.uniformKeys[name], nil
	case len(name) > maxUniformName:
		return nil, fmt.Errorf("has a name longer than the limit of %d bytes", maxUniformName)
	case len(p.uniformKeys) == maxUniforms:
		return nil, fmt.Errorf("goes past the limit of %d uniforms", maxUniforms)
	case p.uniformKeys == nil:
		p.uniformKeys = map[string]*key{}
	}
	property := &Property{name: name, index: p.table.byName[uniformsKey].sets[0].index, uniform: true, field: uniformField(name)}
	p.uniformKeys[name] = &key{name: name, sets: []*Property{property}, verbatim: true, parse: func(in input) ([]setting, error) {
		u, err := readUniform(in)
		if err != nil {
			return nil, err
		}
		u.name = name
		return []setting{{property: property, apply: func(c *Computed, _ *context) {
			c.Effects.uniforms = putUniform(slices.Clone(c.Effects.uniforms), u)
		}}}, nil
	}}
	return p.uniformKeys[name], nil
}

var errUniform = errors.New("expected one to four numbers, or a colour")

func readUniform(in input) (u uniform, err error) {
	value := in.json
	if list, isList := value.([]any); isList {
		var numbers []string
		for _, item := range list {
			number, isNumber := item.(json.Number)
			if !isNumber {
				return u, errUniform
			}
			numbers = append(numbers, number.String())
		}
		value = strings.Join(numbers, " ")
	}
	ts, err := in.parser.terms(value)
	if err != nil || len(ts) > 4 {
		return u, errUniform
	}
	if len(ts) == 1 && ts[0].kind != termNumber {
		ink, err := readColor(ts[0])
		return uniform{count: colorUniform, channels: [uniformChannels]float32(ink.appendChannels(nil))}, err
	}
	u.count = uint8(len(ts))
	for i, t := range ts {
		if u.channels[i], err = readFactor(t); err != nil {
			return u, err
		}
	}
	return u, nil
}

func findUniform(list []uniform, name string) (int, bool) {
	return slices.BinarySearchFunc(list, name, func(u uniform, name string) int { return strings.Compare(u.name, name) })
}

func putUniform(list []uniform, u uniform) []uniform {
	i, found := findUniform(list, u.name)
	if !found {
		return slices.Insert(list, i, u)
	}
	list[i] = u
	return list
}

// uniformField reaches the uniform of that name. One that is unset blends as zeros, which is what the shader gets.
type uniformField string

func (f uniformField) get(c *Computed) uniform {
	if i, found := findUniform(c.Effects.uniforms, string(f)); found {
		return c.Effects.uniforms[i]
	}
	return uniform{}
}

func (f uniformField) equal(a, b *Computed) bool { return f.get(a) == f.get(b) }
func (f uniformField) blends() bool              { return true }
func (f uniformField) align(a, b *Value) bool    { return padShorter(a, b) }

// assign only ever has the initial style for its source, which has no uniforms.
func (f uniformField) assign(dst, _ *Computed) {
	dst.Effects.uniforms = slices.DeleteFunc(slices.Clone(dst.Effects.uniforms), func(u uniform) bool { return u.name == string(f) })
}

func (f uniformField) read(c *Computed, out *Value) {
	if u := f.get(c); u.count > 0 {
		out.add(u.count, u.channels[:]...)
	}
}

func (f uniformField) write(c *Computed, in *Value, s *storage) {
	s.uniforms = append(s.uniforms[:0], c.Effects.uniforms...)
	if len(in.Shape) > 0 {
		s.uniforms = putUniform(s.uniforms, uniform{string(f), in.Shape[0], [uniformChannels]float32(in.Channels)})
	} else if i, found := findUniform(s.uniforms, string(f)); found {
		s.uniforms = slices.Delete(s.uniforms, i, i+1)
	}
	c.Effects.uniforms = s.uniforms
}

// addUniforms spells each name out in the Shape.
func addUniforms(list []uniform, out *Value) {
	for _, u := range list {
		out.add(u.count, u.channels[:]...)
		out.Shape = append(append(out.Shape, uint8(len(u.name))), u.name...)
	}
}

func uniformsOf(in *Value, s *storage) []uniform {
	s.uniforms = s.uniforms[:0]
	for r := (valueReader{*in}); r.more(); {
		count, name := r.shape(1)[0], r.shape(int(r.shape(1)[0]))
		s.uniforms = append(s.uniforms, uniform{s.uniformName(name), count, [uniformChannels]float32(r.channels(uniformChannels))})
	}
	return s.uniforms
}

// uniformName returns a name as a string, which it makes only the first time.
func (s *storage) uniformName(spelt []byte) string {
	for _, name := range s.uniformNames {
		if name == string(spelt) {
			return name
		}
	}
	if len(s.uniformNames) == 2*maxUniforms {
		s.uniformNames = nil
	}
	s.uniformNames = append(s.uniformNames, string(spelt))
	return s.uniformNames[len(s.uniformNames)-1]
}

// alignUniforms gives each list zeros for the uniforms that only the other has.
func alignUniforms(a, b *Value) bool {
	if sameShape(a, b) {
		return true
	}
	complete := func(v, other *Value) {
		list := uniformsOf(v, new(storage))
		for _, u := range uniformsOf(other, new(storage)) {
			if _, found := findUniform(list, u.name); !found {
				list = putUniform(list, uniform{name: u.name, count: u.count})
			}
		}
		v.clear()
		addUniforms(list, v)
	}
	complete(a, b)
	complete(b, a)
	return sameShape(a, b)
}

func uniformList() grammar[[]uniform] {
	return grammar[[]uniform]{
		form:  form{"an object of numbers, lists of numbers, colours and live values", "Uniforms"},
		codec: codec[[]uniform]{slices.Equal[[]uniform], addUniforms, uniformsOf, alignUniforms},
	}
}
