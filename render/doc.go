// Package render is the UI's side of Ebitengine: it reads the devices, and draws the paint lists.
// A game reaches it through package koromo, and names only [Painter].
package render
