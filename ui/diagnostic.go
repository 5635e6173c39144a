package ui

import (
	"fmt"
	"strings"

	"github.com/koromo-ui/koromo/ecs"
)

// Diagnostic is a fault in a script, style, asset or frame. The game runs on, and the last good UI stays up.
type Diagnostic struct {
	Severity Severity
	Message  string

	// Root, Node and Property place a fault in the tree. Node is an id, and NodeName a type with any testID.
	Root     string
	Node     uint64
	NodeName string
	Property string
	// Entity is set for a fault in a component, and for any fault in a node that the game has spawned.
	Entity ecs.Entity

	// File, Line and Column place a fault in the source, counting from 1.
	File         string
	Line, Column int
	// CodeFrame shows the source around that place, where a source map holds it.
	CodeFrame, Stack, ComponentStack string
}

// Severity says how much a fault cost.
type Severity uint8

// The severities.
const (
	// Warning is for what was ignored: a style value, an op on an unknown node, a missing asset.
	Warning Severity = iota
	// Error is for a refused frame or op, a limit reached and an uncaught exception.
	Error
	// Fatal is for the end of the script's VM. Its last tree stays drawn until the app is restarted.
	Fatal
)

func (s Severity) String() string { return [...]string{"warning", "error", "fatal"}[min(s, Fatal)] }

// String returns the severity, the place and the message, without the stacks.
func (d Diagnostic) String() string {
	parts := []string{d.Severity.String()}
	if d.File != "" {
		parts = append(parts, fmt.Sprintf("%s:%d:%d", d.File, d.Line, d.Column))
	}
	if d.Root != "" {
		parts = append(parts, fmt.Sprintf("root %q", d.Root))
	}
	switch {
	case !d.Entity.IsZero():
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("entity %v %s", d.Entity, d.NodeName)))
	case d.Node != 0 || d.NodeName != "":
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("node %d %s", d.Node, d.NodeName)))
	}
	if d.Property != "" {
		parts = append(parts, d.Property)
	}
	return strings.Join(append(parts, d.Message), ": ")
}
