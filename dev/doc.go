// Package dev turns a UI's sources into a script: [Install] fetches its npm packages and [Bundle] joins them with the
// TSX. It links esbuild, so a shipped game should embed the bundle and not import this package.
package dev
