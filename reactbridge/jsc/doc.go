// Package jsc runs scripts on the system's JavaScriptCore, a JIT, with no cgo. It works on Linux for amd64, where
// libjavascriptcoregtk-4.1 is installed. docs/engines.md says what it takes from the process and what it cannot limit.
package jsc
