package widgets

import "github.com/koromo-ui/koromo/internal/scene/tree"

// keySink takes every key, for a client that edits text itself.
type keySink struct{ tree.NoProps }

func newKeySink(*Env, *tree.Node) tree.Behavior { return keySink{} }

func (keySink) SinksKeys() {}
