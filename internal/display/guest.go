//go:build ebitenginevmguest

package display

// builtAsGuest says that the environment may name a host. Ebitengine removes that variable as it reads it.
const builtAsGuest = true
