// Package worker is the engine for GOOS=js GOARCH=wasm: it runs scripts on the browser's own JavaScript engine, in a
// Web Worker that cannot reach the network. docs/engines.md says how it differs from the others.
package worker
