// Package toplevel lets package ui list the children of a root, which is no entity, with no import of the scene.
package toplevel

import "github.com/koromo-ui/koromo/ecs"

// MainRoot is the id of the root that every UI starts with.
const MainRoot = "main"

// Lister is a resource of a world that has a UI.
type Lister struct {
	// List returns the entities that hang from a root, in order.
	List func(root string) []ecs.Entity
}
