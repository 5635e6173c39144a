// Package templates folds a static run of Node, Text and Image into one element for React. js/src/renderer/template.ts
// is its other half, and docs/bundling.md says which runs fold.
//
// It reads one module as esbuild prints it, with JSX already turned into calls. It overwrites only the heads of those
// calls, with text of the same length, so the module's source map stays true:
//
//	/* @__PURE__ */ jsx(Node, { children: /* @__PURE__ */ jsx(Text, { children: name }) })
//	             $fold0(Node, { children:                    (Text, { children: name }) })
//
// The comma operator leaves the props of the inner element, and $fold0 knows its type.
package templates
