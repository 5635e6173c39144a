package render

// restingTicks is how many ticks pass between two answers of a throttle while nothing is urgent.
const restingTicks = 8

// throttle spaces out a question to Ebitengine that means a trip to the main thread, which costs more than all the rest
// of an idle tick's input.
type throttle struct {
	// skip counts the ticks until the next question.
	skip int
}

// due reports whether to ask in this tick.
func (t *throttle) due(urgent bool) bool {
	if t.skip > 0 && !urgent {
		t.skip--
		return false
	}
	t.skip = restingTicks - 1
	return true
}
