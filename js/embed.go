// Package js holds the source of the npm package koromo, for tools that install it into a project.
package js

import "embed"

// Package is the npm package: package.json and src/.
//
//go:embed package.json src
var Package embed.FS
