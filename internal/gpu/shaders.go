package gpu

import (
	"embed"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed *.kage steps/*.kage
var sources embed.FS

// shaderID names a built-in shader.
type shaderID uint8

const (
	// The first three paint quads, and each does all that those before it do. A software rasteriser runs every branch
	// for every pixel, and so paints a large background ten times faster with the first than with the second.

	plainShader    shaderID = iota // flat colour and unscaled texels
	fullShader                     // boxes, shadows, images and turned glyphs
	patternsShader                 // tiles, dashes, and conic and repeating gradients

	// The rest are the steps of effects.

	resizeStep
	warpStep
	blurStep
	colorStep
	shadowStep
	maskStep
	blendStep
	shaderCount
)

// files lists what a shader's source is joined from.
func (id shaderID) files() []string {
	switch id {
	case plainShader:
		return []string{"plain"}
	case fullShader:
		return []string{"shader", "no_patterns"}
	case patternsShader:
		return []string{"shader", "patterns"}
	}
	step := [...]string{"resize", "warp", "blur", "color", "shadow", "mask", "blend"}[id-resizeStep]
	return []string{"steps/common", "steps/" + step}
}

// shaders compiles each built-in shader when it is first used.
type shaders [shaderCount]*ebiten.Shader

func (s *shaders) get(id shaderID) *ebiten.Shader {
	if s[id] != nil {
		return s[id]
	}
	var source []byte
	for _, name := range id.files() {
		part, _ := sources.ReadFile(name + ".kage") // A missing part fails below.
		source = append(source, part...)
	}
	shader, err := ebiten.NewShader(source)
	if err != nil {
		panic(fmt.Sprintf("gpu: the built-in shader %v does not compile: %v", id.files(), err))
	}
	s[id] = shader
	return shader
}

func (s *shaders) release() {
	for _, shader := range s {
		if shader != nil {
			shader.Deallocate()
		}
	}
}
