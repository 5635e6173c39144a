// Package devices tests the way from Ebitengine's devices through package render to React, which uitest goes around.
package devices
