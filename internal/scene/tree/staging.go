package tree

// Staging keeps the new subtrees of a large commit apart from a root while they are made ready, over several ticks.
//
// They have work lists, events and portals of their own, which take the place of the forest's during [Staging.Run]. So
// the forest's own passes never meet a staged node. A forest has one staging at a time.
type Staging struct {
	root    *Root
	work    Work
	events  []Event
	portals []*Node
	running bool
}

// BeginStaging returns the staging of a commit for a root.
func BeginStaging(root *Root) *Staging {
	root.Forest.staging = &Staging{root: root, work: newWork()}
	return root.Forest.staging
}

// Run calls work, which may edit staged nodes and no others.
func (s *Staging) Run(work func()) {
	s.swap()
	defer s.swap()
	work()
}

func (s *Staging) swap() {
	f := s.root.Forest
	s.work, f.Work = f.Work, s.work
	s.events, f.events = f.events, s.events
	s.portals, s.root.Portals = s.root.Portals, s.portals
	s.running = !s.running
}

// Bound lists the staged nodes that follow live values. It must not be called during Run.
func (s *Staging) Bound() []*Node { return s.work.Bound.Nodes() }

// End hands all that the staged nodes have asked for to the forest. The caller must then attach or discard them.
func (s *Staging) End() {
	f := s.root.Forest
	f.staging = nil
	f.Rebound = true
	staged := s.work.lists()
	for i, list := range f.Work.lists() {
		list.nodes = append(list.nodes, staged[i].nodes...)
	}
	f.events = append(f.events, s.events...)
	s.root.Portals = append(s.root.Portals, s.portals...)
	f.Observer.StagingEnded()
}

// InStaging reports whether the caller is inside [Staging.Run].
func (f *Forest) InStaging() bool { return f.staging != nil && f.staging.running }

// IsStaged reports whether a node may belong to a staging, and so must be left alone until that ends. n may be nil.
func IsStaged(n *Node) bool {
	if n == nil || n.Forest().staging == nil {
		return false
	}
	for n.Parent != nil && !n.Is(StagedTop) {
		n = n.Parent
	}
	return n != n.Root.Container
}
