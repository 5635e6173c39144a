// Package dev gives a UI its script straight from the TSX: [Source] with hot reload and the tools, and [Static] without.
// It links esbuild, so a shipped game embeds what koromo build writes, and does not import this package.
package dev
