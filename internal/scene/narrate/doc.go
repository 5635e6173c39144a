// Package narrate composes what to say to a player who cannot see the screen. It reads the tree, and writes nothing to it.
package narrate
