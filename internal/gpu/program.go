package gpu

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/suggest"
)

// The uniforms that the renderer sets, where a shader declares them.
const (
	timeUniform  = "Time"
	sizeUniform  = "Size"
	scaleUniform = "Scale"
)

// Program is one of the game's shaders, compiled.
type Program struct {
	shader *ebiten.Shader
	// types has the Kage type of each uniform.
	types  map[string]string
	values uniforms
}

// Compile makes a program of Kage source. It needs no display. An error starts with a line and a column if it has them.
func Compile(source []byte) (*Program, error) {
	source = bytes.ReplaceAll(bytes.TrimPrefix(source, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	// Kage has Go's syntax.
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	p := &Program{types: uniformTypes(file, source), values: uniforms{}}
	for _, given := range [][2]string{{timeUniform, "float"}, {sizeUniform, "vec2"}, {scaleUniform, "float"}} {
		if declared, ok := p.types[given[0]]; ok && declared != given[1] {
			return nil, fmt.Errorf("the UI sets the uniform %s, which must be a %s and not a %s", given[0], given[1], declared)
		}
	}
	if p.shader, err = ebiten.NewShader(source); err != nil {
		return nil, err
	}
	for name, typ := range p.types {
		if typ == "int" {
			p.values[name] = make([]int32, 1)
		} else if count := numbersIn(typ); count > 0 {
			p.values[name] = make([]float32, count)
		}
	}
	return p, nil
}

// uniformTypes cuts each type out of the source, since go/types would add a megabyte to every game for printing it.
func uniformTypes(file *ast.File, source []byte) map[string]string {
	found := map[string]string{}
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			variables := spec.(*ast.ValueSpec)
			if variables.Type == nil {
				continue // Ebitengine refuses it.
			}
			typ := source[variables.Type.Pos()-file.FileStart : variables.Type.End()-file.FileStart]
			for _, name := range variables.Names {
				found[name.Name] = string(typ)
			}
		}
	}
	return found
}

// numbersIn returns how many numbers a style gives a uniform of a type, or 0 if it can give none.
func numbersIn(typ string) int {
	switch typ {
	case "float", "int":
		return 1
	case "vec2", "vec3", "vec4":
		return int(typ[3] - '0')
	}
	return 0
}

// Release frees the program. It can still be run, and then takes its resources again.
func (p *Program) Release() { p.shader.Deallocate() }

// Check returns why the program cannot take a value, or nil. Such a value is ignored.
func (p *Program) Check(u *paint.Uniform) error {
	typ, declared := p.types[u.Name]
	switch {
	case p.takes(u):
		return nil
	case !declared:
		return fmt.Errorf("%s", suggest.Unknown("uniform", u.Name, slices.Sorted(maps.Keys(p.types))))
	case isGiven(u.Name):
		return fmt.Errorf("the UI sets the uniform %s itself", u.Name)
	case u.IsColor:
		return fmt.Errorf("the uniform %s is a %s, and a colour needs a vec3 or a vec4", u.Name, typ)
	case numbersIn(typ) == 0:
		return fmt.Errorf("the uniform %s is a %s, and a style can set only a float, an int, a vec2, a vec3 or a vec4", u.Name, typ)
	}
	return fmt.Errorf("the uniform %s is a %s, which takes %d numbers and not %d", u.Name, typ, numbersIn(typ), u.Count)
}

func isGiven(name string) bool {
	return name == timeUniform || name == sizeUniform || name == scaleUniform
}

func (p *Program) takes(u *paint.Uniform) bool {
	count := numbersIn(p.types[u.Name])
	return !isGiven(u.Name) && (count == u.Count || u.IsColor && count == 3)
}

// usesTime reports whether the program's result changes in every frame.
func (p *Program) usesTime() bool { return p != nil && p.types[timeUniform] != "" }

func (p *Program) setValues(call *paint.ShaderCall, seconds float32) {
	for _, value := range p.values {
		switch numbers := value.(type) {
		case []float32:
			clear(numbers)
		case []int32:
			clear(numbers)
		}
	}
	for i := range call.Uniforms {
		u := &call.Uniforms[i]
		switch v := u.Values; {
		case !p.takes(u):
		case p.types[u.Name] == "int":
			p.values[u.Name].([]int32)[0] = int32(math.Round(float64(v[0])))
		case u.IsColor && p.types[u.Name] == "vec4":
			p.values.set(u.Name, v[0]*v[3], v[1]*v[3], v[2]*v[3], v[3])
		default:
			p.values.set(u.Name, v[:]...)
		}
	}
	p.values.set(timeUniform, seconds)
	p.values.setVec(sizeUniform, call.Box.Size().Mul(1/call.Scale))
	p.values.set(scaleUniform, call.Scale)
}

// runProgram is the step for one of the game's shaders.
func (s *steps) runProgram(source picture, p *Program, call *paint.ShaderCall, seconds float32) picture {
	p.setValues(call, seconds)
	quad := s.cover(source.size)
	for i := range quad {
		v := &quad[i]
		inBox := geom.Vec{X: v.DstX, Y: v.DstY}.Sub(call.Box.Min())
		v.Custom0, v.Custom1 = inBox.X/max(call.Box.W, 1), inBox.Y/max(call.Box.H, 1)
	}
	exact := source.texture.RecyclableSubImage(image.Rectangle{Max: source.size})
	result := s.draw(p.shader, p.values, quad, source.size, exact, exact)
	exact.Recycle()
	s.pool.give(source)
	return result
}
