package gpu

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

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

// source returns a shader's Kage. Each is a whole constant, since Ebitengine's precompiler finds only those by their mark.
func (id shaderID) source() string {
	return [shaderCount]string{
		plainShader: plainSource, fullShader: fullSource, patternsShader: patternsSource,
		resizeStep: resizeSource, warpStep: warpSource, blurStep: blurSource, colorStep: colorSource,
		shadowStep: shadowSource, maskStep: maskSource, blendStep: blendSource,
	}[id]
}

// shaders compiles each built-in shader when it is first used.
type shaders [shaderCount]*ebiten.Shader

func (s *shaders) get(id shaderID) *ebiten.Shader {
	if s[id] != nil {
		return s[id]
	}
	shader, err := ebiten.NewShader([]byte(id.source()))
	if err != nil {
		panic(fmt.Sprintf("gpu: the built-in shader %d does not compile: %v", id, err))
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
