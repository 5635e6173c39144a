// Package engine is what koromo asks of a JavaScript engine. The packages quickjs, jsc and worker each provide one;
// docs/engines.md compares them. A game only needs [Script] and [Engine].
package engine
