package render

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// shader is one of the game's, under its name.
type shader struct {
	scene *scene.Scene
	// file is a path among the assets, or empty if the game gave the source.
	name, file string
	// program is the last that compiled, or nil, and fault says why a later source did not.
	program *gpu.Program
	fault   *ui.Diagnostic
}

// SetShader names Kage source for the style key shader. A mistake in it is reported as a diagnostic.
func (r *Renderer) SetShader(name string, source []byte) {
	s := r.shaderNamed(name, "")
	s.compile(source, nil)
	s.report()
}

// SetShaderFile is SetShader for a file among the assets, which it reads at once. With dev.Source, a save reloads it.
func (r *Renderer) SetShaderFile(name, file string) {
	s := r.shaderNamed(name, path.Clean(file))
	s.Reload()
	s.report()
}

func (s *shader) report() {
	if s.fault != nil {
		s.scene.Report(*s.fault)
	}
}

func (r *Renderer) shaderNamed(name, file string) *shader {
	s, known := r.scene.Shaders[name].(*shader)
	if !known {
		s = &shader{scene: r.scene, name: name}
		r.scene.Shaders[name] = s
		r.app.OnClose(s.release)
	}
	s.file = file
	return s
}

func (s *shader) release() {
	if s.program != nil {
		s.program.Release()
	}
}

// File implements scene.Shader.
func (s *shader) File() string { return s.file }

// Fault implements scene.Shader.
func (s *shader) Fault() *ui.Diagnostic { return s.fault }

// Reload implements scene.Shader.
func (s *shader) Reload() {
	if s.scene.Files == nil {
		s.compile(nil, errors.New("the game gave no asset folder"))
		return
	}
	s.compile(fs.ReadFile(s.scene.Files, s.file))
}

// compile takes the result of reading the source. If that is of no use, the last good program stays.
func (s *shader) compile(source []byte, err error) {
	var program *gpu.Program
	if err == nil {
		program, err = gpu.Compile(source)
	}
	if err != nil {
		s.fault = s.describe(err)
		return
	}
	s.release()
	s.program, s.fault = program, nil
	for _, root := range s.scene.Roots {
		root.NeedsPaint = true
	}
}

var placedError = regexp.MustCompile(`(?s)^(\d+):(\d+): (.*)`)

func (s *shader) describe(err error) *ui.Diagnostic {
	d := &ui.Diagnostic{Severity: ui.Error, File: s.file}
	cause := err.Error()
	if parts := placedError.FindStringSubmatch(cause); parts != nil && s.file != "" {
		d.Line, _ = strconv.Atoi(parts[1]) // These are digits.
		d.Column, _ = strconv.Atoi(parts[2])
		cause = parts[3]
	}
	d.Message = fmt.Sprintf("the shader %q cannot be used: %s", s.name, cause)
	return d
}

// program finds the shader that a node names, and reports what is wrong with the node's use of it.
func (r *Renderer) program(owner any, call *paint.ShaderCall) *gpu.Program {
	n := owner.(*tree.Node)
	s, known := r.scene.Shaders[call.Name].(*shader)
	if !known {
		n.Report(ui.Warning, "style.shader", suggest.Unknown("shader", call.Name, slices.Sorted(maps.Keys(r.scene.Shaders))))
		return nil
	}
	if s.program == nil {
		return nil
	}
	for i := range call.Uniforms {
		if err := s.program.Check(&call.Uniforms[i]); err != nil {
			n.Report(ui.Warning, "style.shaderUniforms", fmt.Sprintf("the shader %q: %v", call.Name, err))
		}
	}
	return s.program
}
