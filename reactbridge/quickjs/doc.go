// Package quickjs is koromo's default JavaScript engine: QuickJS, translated to Go. It needs no cgo and no library on
// the player's machine. It is an interpreter; docs/engines.md compares it with the others.
package quickjs
