package style

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Binding ties a key to a number that the game changes. It never changes.
type Binding struct {
	// Source is the JSON under "$live", compact and with its keys sorted: equal sources are equal strings.
	Source string
	// Name and Entity are that JSON's fields, where it has them.
	Name   string
	Entity uint64
	// Key is the path to the key, such as "hover.width".
	Key string

	inputs  []float64
	outputs [][]setting
	// direct is set if the number is the key's own value. The two stops then only sample that line.
	direct bool
}

func isBinding(value any) bool {
	object, _ := value.(map[string]any)
	_, ok := object["$live"]
	return ok
}

func (p *parser) binding(k *key, value any, path string) (*Binding, error) {
	object, err := fields(value, "$live", "input", "output")
	if err != nil {
		return nil, err
	}
	b := &Binding{Source: canonical(object["$live"]), Key: path}
	source, _ := object["$live"].(map[string]any)
	b.Name, _ = source["name"].(string)
	if entity, isNumber := source["entity"].(json.Number); isNumber {
		b.Entity, _ = strconv.ParseUint(entity.String(), 10, 64) // what is no id names no entity
	}
	inputs, outputs := object["input"], object["output"]
	if inputs == nil && outputs == nil {
		b.direct = true
		for _, line := range [][]any{{json.Number("0"), json.Number("1")}, {json.Number("1"), json.Number("2")}} {
			if k.blends() && b.readStops(p, k, line, line) == nil {
				return b, nil
			}
		}
		return nil, errors.New("is not a number, so its live value needs an input and an output")
	}
	if err := b.readStops(p, k, inputs, outputs); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Binding) readStops(p *parser, k *key, inputs, outputs any) error {
	values, _ := outputs.([]any)
	if len(values) < 2 || len(values) > maxKeyframes {
		return fmt.Errorf("output needs 2 to %d values", maxKeyframes)
	}
	places, _ := inputs.([]any)
	if inputs != nil && len(places) != len(values) {
		return fmt.Errorf("input needs %d numbers, one for each output", len(values))
	}
	b.inputs, b.outputs = make([]float64, len(values)), make([][]setting, len(values))
	for i, value := range values {
		var err error
		if b.outputs[i], err = p.settings(k, value, b.Key); b.outputs[i] == nil {
			return fmt.Errorf("output %d: %w", i, err)
		} else if err != nil {
			p.report(b.Key, value, err)
		}
		b.inputs[i] = float64(i) / float64(len(values)-1)
		if inputs != nil {
			n, _ := places[i].(json.Number)
			if b.inputs[i], err = n.Float64(); err != nil || math.Abs(b.inputs[i]) > math.MaxFloat32 {
				return fmt.Errorf("input %d is not a number of a usable size", i)
			}
		}
	}
	if b.inputs[0] > b.inputs[len(values)-1] {
		slices.Reverse(b.inputs)
		slices.Reverse(b.outputs)
	}
	if !slices.IsSorted(b.inputs) {
		return errors.New("input must only rise, or only fall")
	}
	return nil
}

// Live is one property that follows a binding.
type Live struct {
	Binding *Binding
	// Track has the binding's inputs as the places of its stops.
	Track
	// Extends is set if values go on beyond the first and last stops. Otherwise they are clamped.
	Extends bool
}

// appendLive appends the properties for which the binding won.
func (b *Binding) appendLive(dst []Live, c *Computed, x *context, winners *winners) []Live {
	frames := make([]frame, len(b.inputs))
	for i := range frames {
		frames[i] = frame{b.inputs[i], b.outputs[i]}
	}
	for _, track := range resolveTracks(frames, c, x) {
		if d := winners.of(track.Property).declaration; d != nil && d.binding == b {
			dst = append(dst, Live{b, track, b.direct})
		}
	}
	return dst
}
