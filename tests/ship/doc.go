// Package ship holds the slow tests that go from an empty folder to a shipped game, as a user would. They need Go, git,
// npm and their registries, Xvfb with xdotool, and Chromium. go test -short skips them.
package ship
