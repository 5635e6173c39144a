package drive

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/reactbridge"
)

// FindAll returns the displayed nodes, in tree order, that have a "#testID" or show a text, which may be in quotes.
// Where no text reads so, "@role" and "@role:label" are those with a role.
func (d *Driver) FindAll(target string) []*tree.Node {
	if id, isID := strings.CutPrefix(target, "#"); isID {
		return d.displayed(func(n *tree.Node) bool { return n.TestID() == id })
	}
	text := unquoted(target)
	found := d.displayed(func(n *tree.Node) bool {
		return strings.TrimSpace(tree.DrawnText(n)) == strings.TrimSpace(text) && text != ""
	})
	if query, byRole := strings.CutPrefix(target, "@"); byRole && len(found) == 0 {
		role, label, hasLabel := strings.Cut(query, ":")
		return d.displayed(func(n *tree.Node) bool {
			return role != "" && string(tree.RoleOf(n)) == role && (!hasLabel || tree.LabelOf(n) == unquoted(label))
		})
	}
	// A paragraph and the one piece that fills it are one match.
	return slices.DeleteFunc(slices.Clone(found), func(n *tree.Node) bool {
		return n.Kind == tree.BareText && slices.Contains(found, n.Parent)
	})
}

func unquoted(target string) string {
	if len(target) < 2 || target[0] != '"' || target[len(target)-1] != '"' {
		return target
	}
	if text, err := strconv.Unquote(target); err == nil {
		return text
	}
	return target[1 : len(target)-1]
}

func (d *Driver) displayed(matches func(*tree.Node) bool) (found []*tree.Node) {
	d.Bridge.Settle()
	var visit func(*tree.Node)
	visit = func(parent *tree.Node) {
		for n := range parent.Children() {
			if n.Shown() {
				if matches(n) {
					found = append(found, n)
				}
				visit(n)
			}
		}
	}
	for _, root := range d.Scene.Roots {
		visit(root.Container)
	}
	return found
}

// Find returns the first match that the pointer can reach, or else the first.
func (d *Driver) Find(target string) (*tree.Node, error) {
	found := d.FindAll(target)
	if len(found) == 0 {
		return nil, d.notFound(target)
	}
	// An open Select shows its choice twice. The test means the one on top.
	for _, n := range found {
		for top := d.Scene.Router.Pick(Center(n)); top != nil; top = top.Parent {
			if top == n || top == n.Parent && n.Kind == tree.BareText {
				return n, nil
			}
		}
	}
	return found[0], nil
}

func (d *Driver) notFound(target string) error {
	var names []string
	kind, name, describe := "text that is shown", unquoted(target), tree.DrawnText
	if id, isID := strings.CutPrefix(target, "#"); isID {
		kind, name, describe = "displayed node", id, (*tree.Node).TestID
	}
	if strings.HasPrefix(target, "@") {
		kind, name, describe = "text, or node with a role,", target, roleTarget
	}
	for _, n := range d.displayed(func(n *tree.Node) bool { return describe(n) != "" }) {
		names = append(names, describe(n))
	}
	return errors.New(strings.Replace(suggest.Unknown(kind, name, names), "shown is named", "shown reads", 1))
}

// roleTarget returns the target that names a node by its role and label, or nothing if it has no role.
func roleTarget(n *tree.Node) string {
	if role := tree.RoleOf(n); role != "" {
		return "@" + string(role) + ":" + tree.LabelOf(n)
	}
	return ""
}

// Center returns the middle of a node's box, on the screen.
func Center(n *tree.Node) geom.Vec {
	at, _ := aimAt(n)
	return at
}

// Point returns the place on the screen of "X,Y", in the main root's logical pixels, or of a node's middle.
func (d *Driver) Point(target string) (geom.Vec, error) {
	if x, y, isPair := strings.Cut(target, ","); isPair {
		if at, err := ParseVec(x, y); err == nil {
			if root := d.Scene.Root(reactbridge.MainRoot); root != nil {
				return root.ToGame(at), nil
			}
			return at.Mul(d.scale), nil
		}
	}
	n, err := d.Find(target)
	if err != nil {
		return geom.Vec{}, err
	}
	// Whoever names a node has seen it, so the next press is meant for it even if the last click put it there.
	d.Scene.Router.Aim()
	at, found := aimAt(n)
	if !found {
		return at, fmt.Errorf("the game maps no point of the screen to %s, in the root %q", n.Name(), n.Root.ID)
	}
	return at, nil
}

// ParseVec reads two finite numbers.
func ParseVec(x, y string) (geom.Vec, error) {
	var v [2]float32
	for i, text := range []string{x, y} {
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 32)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return geom.Vec{}, fmt.Errorf("%q is not a number", text)
		}
		v[i] = float32(number)
	}
	return geom.Vec{X: v[0], Y: v[1]}, nil
}
