package reactbridge

import (
	"sync"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/idmap"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// entityTable lets the script's goroutine look up a node's entity.
type entityTable struct {
	mu   sync.Mutex
	byID idmap.Map[ecs.Entity]
}

func (t *entityTable) add(n *tree.Node) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byID.Set(n.ID, n.Entity)
}

func (t *entityTable) remove(n *tree.Node) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byID.Get(n.ID) == n.Entity {
		t.byID.Delete(n.ID)
	}
}

func (t *entityTable) find(id uint64) (uint64, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	entity := t.byID.Get(id)
	return entity.Bits(), !entity.IsZero()
}
