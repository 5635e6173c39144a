package widgets

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// checkbox flips its node's checked state on a click.
type checkbox struct {
	node    *tree.Node
	control controlled[bool]
}

func newCheckbox(env *Env, n *tree.Node) tree.Behavior {
	c := &checkbox{node: n}
	c.control = controlled[bool]{env: env, node: n, model: c}
	return c
}

func (c *checkbox) SetProp(p tree.Prop) { c.control.takeRevision(&p) }

func (c *checkbox) PropsSet() { c.control.receive(c.node.Has(tree.Checked)) }

func (c *checkbox) Click() {
	c.control.act(func() { c.show(!c.current()) })
}

func (c *checkbox) Value() any { return c.current() }

func (c *checkbox) Tick() bool { return c.control.tick() }

func (c *checkbox) current() bool { return c.node.State&style.Checked != 0 }

func (c *checkbox) show(checked bool) { c.node.SetState(style.Checked, checked) }

func (c *checkbox) checkpoint() func() {
	checked := c.current()
	return func() { c.show(checked) }
}

func (*checkbox) echoes(sent, got bool) bool { return sent == got }
