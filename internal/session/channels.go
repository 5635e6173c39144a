package session

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// Patch changes the rows of a channel, as docs/protocol.md describes: Reset drops them all, then Remove drops some,
// and then each row of Set replaces the one of its entity, or else goes last.
type Patch struct {
	Reset  bool
	Set    []Row
	Remove []uint64
}

// Row is one row of a query.
type Row struct {
	Entity uint64
	// JSON is an object with the key "entity".
	JSON []byte
	// Added says that the channel had no such row. If the row is removed before JS has seen it, nothing of it is sent.
	Added bool
}

func (p *Patch) encode() string {
	out := strconv.AppendBool([]byte(`{"reset":`), p.Reset)
	out = append(out, `,"set":[`...)
	for i, row := range p.Set {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, row.JSON...)
	}
	out = append(out, `],"remove":[`...)
	for i, entity := range p.Remove {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendUint(out, entity, 10)
	}
	return string(out) + "]}"
}

// waitingPatch is a series of patches with the effect of one. It holds at most one entry for each row that exists, and
// one for each row that JS knows.
type waitingPatch struct {
	// Patch is the first of the series. Its Set moves to rows when a second comes, which a prompt script never causes.
	Patch
	rows      map[uint64]orderedRow
	lastOrder int
}

type orderedRow struct {
	Row
	order int
}

func (w *waitingPatch) add(later Patch) {
	if w.rows == nil {
		w.rows = map[uint64]orderedRow{}
		w.set(w.Set)
		w.Set = nil
	}
	for _, entity := range later.Remove {
		if !w.Reset && !w.rows[entity].Added {
			w.Remove = append(w.Remove, entity)
		}
		delete(w.rows, entity)
	}
	w.set(later.Set)
}

func (w *waitingPatch) set(rows []Row) {
	for _, row := range rows {
		waiting, found := w.rows[row.Entity]
		if found {
			waiting.JSON = row.JSON
		} else {
			w.lastOrder++
			waiting = orderedRow{row, w.lastOrder}
		}
		w.rows[row.Entity] = waiting
	}
}

// merged returns the one patch that stands for the series.
func (w *waitingPatch) merged() Patch {
	patch := w.Patch
	for _, row := range slices.SortedFunc(maps.Values(w.rows), func(a, b orderedRow) int { return cmp.Compare(a.order, b.order) }) {
		patch.Set = append(patch.Set, row.Row)
	}
	return patch
}

// channelChange is what waits for one channel: a new value, a patch, or a value and then a patch.
type channelChange struct {
	name  string
	value *string
	patch *waitingPatch
}

// channelChanges holds one change for each channel, in the order that they first changed.
type channelChanges struct {
	list   []*channelChange
	byName map[string]*channelChange
}

func newChannelChanges() *channelChanges { return &channelChanges{byName: map[string]*channelChange{}} }

func (c *channelChanges) of(name string) *channelChange {
	change := c.byName[name]
	if change == nil {
		change = &channelChange{name: name}
		c.byName[name] = change
		c.list = append(c.list, change)
	}
	return change
}

func (c *channelChanges) publish(name, value string) {
	*c.of(name) = channelChange{name: name, value: &value}
}

func (c *channelChanges) patch(name string, patch Patch) {
	change := c.of(name)
	switch {
	case patch.Reset:
		*change = channelChange{name: name, patch: &waitingPatch{Patch: patch}}
	case change.patch == nil:
		change.patch = &waitingPatch{Patch: patch}
	default:
		change.patch.add(patch)
	}
}

func (c *channelChanges) merge(later *channelChanges) {
	for _, change := range later.list {
		if change.value != nil {
			c.publish(change.name, *change.value)
		}
		if change.patch != nil {
			c.patch(change.name, change.patch.merged())
		}
	}
}

// appendEncoded appends the messages that make these changes in JS.
func (c *channelChanges) appendEncoded(batch []string) []string {
	for _, change := range c.list {
		if change.value != nil {
			publish := message{kind: kindPublish, name: change.name, body: *change.value}
			batch = append(batch, publish.encode())
		}
		if change.patch != nil {
			merged := change.patch.merged()
			patch := message{kind: kindPatch, name: change.name, body: merged.encode()}
			batch = append(batch, patch.encode())
		}
	}
	return batch
}
