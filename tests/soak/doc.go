// Package soak plays a UI with effects and four players in a window, and checks that what it holds levels off.
package soak
