package gpu

import (
	_ "embed" // For the shaders.
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	//go:embed shader.kage
	fullSource string
	//go:embed plain.kage
	plainSource string
)

// shaders holds the shader that paints everything, and its part for flat colour and unscaled texels. A software
// rasteriser runs every branch for every pixel, and so paints a large background ten times faster with the latter.
type shaders struct{ full, plain *ebiten.Shader }

func (s *shaders) compile() {
	if s.full == nil {
		s.full, s.plain = mustCompile(fullSource), mustCompile(plainSource)
	}
}

func mustCompile(source string) *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(source))
	if err != nil {
		panic(fmt.Sprintf("gpu: a built-in shader does not compile: %v", err))
	}
	return shader
}

func (s *shaders) release() {
	if s.full != nil {
		s.full.Deallocate()
		s.plain.Deallocate()
	}
}
