package style

import (
	"errors"
	"maps"
)

func (t *table) addMotion() {
	t.begin("Motion", inMotion)
	addMotionKey(t, "transition", "Eases changes of the keys that it names.", form{"a string or an object", "Transition"},
		parseTransitions, func(c *Computed) *[]Transition { return &c.motion.transitions })
	addMotionKey(t, "animation", "Plays keyframes.", form{"an object, or a list of them", `Animation | readonly (Animation | false | null | undefined)[] | "none"`},
		parseAnimations, func(c *Computed) *[]*keyframes { return &c.motion.animations })
	addMotionKey(t, "enter", "The style that the node comes from when it is first shown.", form{"an object", "Presence"},
		presence{at: 0, fill: FillBackwards}.parse, func(c *Computed) **keyframes { return &c.motion.enter })
	addMotionKey(t, "exit", "The style that the node goes to when it is removed.", form{"an object", "Exit"},
		parseExit, func(c *Computed) **keyframes { return &c.motion.exit })
	addMotionKey(t, "layoutTransition", "Makes the node glide from its old box to its new one.", form{"a timing", "number | string | Timing"},
		parseLayoutTransition, func(c *Computed) **Timing { return &c.motion.layout })
}

func addMotionKey[T any](t *table, name, doc string, f form, parse func(input) (T, error), at func(*Computed) *T) {
	// What says how to move is not itself seen, so a change in it is no change on screen.
	l := hidden(t, name, grammar[T]{codec: codec[T]{equal: func(T, T) bool { return true }}}, at)
	t.key(name, doc, f, func(in input) ([]setting, error) {
		var value T
		if in.json != "none" {
			var err error
			if value, err = parse(in); err != nil {
				return nil, err
			}
		}
		return l.setTo(constant(value), nil)
	}, l).verbatim = true
}

// parseExit reads what enter has, and outOfFlow.
func parseExit(in input) (*keyframes, error) {
	object, _ := in.json.(map[string]any)
	option, given := object["outOfFlow"]
	if given {
		object = maps.Clone(object)
		delete(object, "outOfFlow")
		in.json = object
	}
	k, err := presence{at: 1, fill: FillForwards}.parse(in)
	outOfFlow, isBool := option.(bool)
	if err == nil && option != nil && !isBool {
		return nil, errors.New("outOfFlow: expected true or false")
	}
	k.animation.OutOfFlow = outOfFlow
	return k, err
}

// parseLayoutTransition returns nil for a timing that takes no time.
func parseLayoutTransition(in input) (*Timing, error) {
	timing, err := in.parser.timing(in.json)
	if err != nil || timing.Duration+timing.Delay <= 0 && timing.Easing.Kind != Spring {
		return nil, err
	}
	return &timing, nil
}
