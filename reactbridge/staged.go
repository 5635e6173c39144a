package reactbridge

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/flow"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/timeslice"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

// stager spreads a large commit over several ticks. The messages behind it wait.
type stager struct {
	// commit is nil unless one is staged.
	commit *stagedCommit
	// left is what remains of this tick's Options.CommitBudget.
	left time.Duration
}

// stagedCommit is built and rehearsed apart from its root, and then finished in one step.
type stagedCommit struct {
	// putOff is set once it has been ready, but too late in a tick.
	putOff    bool
	batch     *batch
	plan      *plan
	recording []byte
	root      *tree.Root
	staging   *tree.Staging
	// built counts the ops of plan.building that have been applied.
	built int
	// rehearsal is nil until all have.
	rehearsal *flow.Rehearsal
}

// fits reports whether building a commit ahead of its removals gives the same result as applying it in order.
func (p *plan) fits(root *tree.Root) bool {
	inUse := func(id uint64) bool { return root.Node(id) != nil }
	return root.Forest.Len()+len(p.created) <= root.Forest.Limits.Nodes && !slices.ContainsFunc(p.created, inUse)
}

// advanceStaged works on the staged commit while this tick has time, and reports whether none is left. In Settle it
// takes all the time that it needs.
func advanceStaged(b *Bridge) (done bool) {
	s := &b.stager
	commit := s.commit
	if commit == nil {
		return true
	}
	if s.left <= 0 && !b.settling {
		return false
	}
	start := time.Now()
	budget := timeslice.Until(start.Add(s.left))
	if b.settling {
		budget = timeslice.Until(time.Time{})
	}
	var ready bool
	// The game's hooks run as entities are spawned. What they ask of the UI must wait for the end of the slice.
	b.gate.Pass("a hook", func() {
		commit.staging.Run(func() { ready = commit.prepare(b.scene.Flow, budget) })
	})
	s.left -= time.Since(start)
	switch {
	case !ready:
	case !commit.putOff && s.left < b.options.CommitBudget/2 && !b.settling:
		// Attaching cannot be split, so it waits for a tick that has most of its time left.
		commit.putOff = true
		s.left = 0
	default:
		start = time.Now()
		s.commit = nil
		b.record(commit.recording)
		commit.finish()
		s.left -= time.Since(start)
	}
	b.gate.SafePoint()
	return s.commit == nil
}

func (c *stagedCommit) prepare(f *flow.Flow, budget *timeslice.Budget) (ready bool) {
	for c.built < len(c.plan.building) {
		if budget.Spent() {
			return false
		}
		c.batch.applyOne(c.root, c.plan.building[c.built])
		c.built++
	}
	if c.rehearsal == nil {
		c.rehearsal = f.Rehearse(c.staging, c.grafts(), c.removed())
	}
	return c.rehearsal.Run(budget)
}

// grafts lists where the new subtrees will go. Faults are left for the ops themselves to report.
func (c *stagedCommit) grafts() []flow.Graft {
	grafts := make([]flow.Graft, 0, len(c.plan.grafts))
	for _, op := range c.plan.grafts {
		graft := flow.Graft{Top: c.root.Node(op.ID), Parent: parentFor(c.root, op)}
		if op.Code == brrp.InsertBefore {
			graft.Before = c.root.Node(op.Before)
		}
		if graft.Top != nil && graft.Parent != nil {
			grafts = append(grafts, graft)
		}
	}
	return grafts
}

// removed returns the old nodes that the commit takes out.
func (c *stagedCommit) removed() map[*tree.Node]bool {
	removed := map[*tree.Node]bool{}
	for _, op := range c.plan.finishing {
		switch op.Code {
		case brrp.RemoveChild, brrp.DestroyNode:
			removed[c.root.Node(op.ID)] = true
		case brrp.ClearContainer:
			for child := range c.root.Container.Children() {
				removed[child] = !child.Type.Spawned
			}
		}
	}
	return removed
}

func (c *stagedCommit) end() {
	if c.rehearsal != nil {
		c.staging.Run(c.rehearsal.End)
	}
	c.staging.End()
}

func (c *stagedCommit) finish() {
	c.end()
	for _, op := range c.plan.finishing {
		c.batch.applyOne(c.root, op)
	}
	// An insertion that was refused has left a subtree that counts as displayed.
	for _, op := range c.plan.grafts {
		if top := c.root.Node(op.ID); top != nil && top.Parent == nil {
			tree.Conceal(top)
		}
	}
	c.rehearsal.Attached()
}

// cancel frees the staged commit, if there is one, for a script or a root that is ending.
func (s *stager) cancel() {
	c := s.commit
	if c == nil {
		return
	}
	s.commit = nil
	c.end()
	for _, id := range c.plan.created {
		if n := c.root.Node(id); n != nil {
			n.Discard()
		}
	}
}
