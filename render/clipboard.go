//go:build !js

package render

import "github.com/atotto/clipboard"

type systemClipboard struct{}

func (systemClipboard) Read() (string, error) { return clipboard.ReadAll() }

func (systemClipboard) Write(text string) error { return clipboard.WriteAll(text) }
