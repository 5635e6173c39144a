package gpu

//ebitengine:shadersource
const plainSource = `//kage:unit pixels

package main

// Fragment is that of quadsKage for unclipped quads of its first two modes.
func Fragment(dstPos vec4, p vec2, color vec4, custom vec4) vec4 {
	if custom.x < 0.5 {
		return color
	}
	if custom.w > 0.5 {
		return color * imageSrc3UnsafeAtFromSrc0Pos(floor(p)+0.5)
	}
	return color * imageSrc1UnsafeAtFromSrc0Pos(floor(p)+0.5)
}
`
