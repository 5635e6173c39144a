// Package style turns the JSON of a React style prop into the values that layout, text and painting read.
//
//   - [Parse] checks the JSON once and gives an immutable [Sheet]; [Merge] layers two of them.
//   - [Resolver.Resolve] combines a Sheet, a [State] and the parent's [Inherited] into a shared [Computed].
//   - The methods of [Computed] turn it into paint values for a box.
//   - [Property], [Value] and [Overlay] let package motion change a Computed without knowing its fields.
//
// The files named table*.go hold the one list of keys, from which the parser, the TypeScript types and
// the reference page all follow. Each value grammar has a file of its own.
package style

//go:generate go run ./gen ../..
