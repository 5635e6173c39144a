//go:build !ebitenginevmguest

package display

const builtAsGuest = false
