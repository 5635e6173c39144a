package reactbridge

import "github.com/koromo-ui/koromo/reactbridge/brrp"

// leastStaged is the number of new nodes from which a commit is staged. Fewer fit in a tick.
const leastStaged = 1000

// plan splits a large commit in two, so that nothing which is on the screen changes until the last step.
type plan struct {
	// building holds the ops that name only new nodes.
	building []*parsedOp
	// finishing holds the others, in their order: they insert the new subtrees, and edit the old nodes.
	finishing []*parsedOp
	// grafts holds those of them that insert a new subtree.
	grafts []*parsedOp
	// created lists the ids of the new nodes.
	created []uint64
}

// newPlan returns nil for a commit that is small, or whose result would change with the order of its ops. React's
// commits are never of the second sort.
func newPlan(b *batch) *plan {
	p := new(plan)
	for i := range b.ops {
		if b.ops[i].creates() {
			p.created = append(p.created, b.ops[i].ID)
		}
	}
	if len(p.created) < leastStaged {
		return nil
	}
	states := make(map[uint64]nodeState, len(p.created))
	for _, id := range p.created {
		states[id] = awaited
	}
	p.building = make([]*parsedOp, 0, len(b.ops))
	for i := range b.ops {
		if !p.add(&b.ops[i], states) {
			return nil
		}
	}
	return p
}

// nodeState is how far a commit has got with a node.
type nodeState uint8

const (
	old nodeState = iota
	// awaited is a node that a later op creates.
	awaited
	created
	inserted
)

func (s nodeState) isNew() bool { return s >= created }

func (op *parsedOp) creates() bool {
	return op.refusal == nil && (op.Code == brrp.CreateNode || op.Code == brrp.CreateText)
}

// add sorts one op, and reports whether the commit can still be staged.
func (p *plan) add(op *parsedOp, states map[uint64]nodeState) bool {
	subject, parent := states[op.ID], states[op.Parent]
	inserts := op.Code == brrp.AppendChild || op.Code == brrp.InsertBefore
	updates := op.Code == brrp.UpdateNode || op.Code == brrp.UpdateText
	switch {
	case op.refusal != nil:
		p.finishing = append(p.finishing, op)
	case op.creates() && subject == awaited && op.ID != 0:
		states[op.ID] = created
		p.building = append(p.building, op)
	case updates && subject.isNew():
		p.building = append(p.building, op)
	case inserts && subject == created && parent.isNew():
		states[op.ID] = inserted
		p.building = append(p.building, op)
	case inserts && subject == created && parent == old:
		states[op.ID] = inserted
		p.finishing = append(p.finishing, op)
		p.grafts = append(p.grafts, op)
	case subject == old && parent == old:
		p.finishing = append(p.finishing, op)
	default:
		return false
	}
	return true
}
