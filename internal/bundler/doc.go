// Package bundler turns a UI's sources into a script: [Install] fetches its npm packages, [Bundle] joins them with the
// TSX, and [Watch] does so on each save, for hot reload.
package bundler
