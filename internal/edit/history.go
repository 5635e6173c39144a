package edit

import "slices"

// Past either limit, the oldest steps are forgotten.
const (
	maxUndoSteps = 200
	maxUndoBytes = 4 << 20
)

// editKind says which edits undo as one: a stretch of typing, or of deleting.
type editKind uint8

const (
	wholeEdit editKind = iota
	typing
	deleting
)

// history keeps whole states rather than differences, which stay right when the field's owner rewrites what was typed.
type history struct {
	undo, redo []state
	open       editKind // what may still join the last step
}

func (h *history) seal() { h.open = wholeEdit }

func (h *history) record(before state, kind editKind) {
	h.redo = nil
	if kind != wholeEdit && kind == h.open {
		return
	}
	h.open, h.undo = kind, append(h.undo, before)
	first, size := len(h.undo)-1, len(before.value)
	for ; first > 0 && len(h.undo)-first < maxUndoSteps; first-- {
		if size += len(h.undo[first-1].value); size > maxUndoBytes {
			break
		}
	}
	h.undo = slices.Delete(h.undo, 0, first)
}

func (h *history) clone() history {
	return history{undo: slices.Clone(h.undo), redo: slices.Clone(h.redo), open: h.open}
}

// Snapshot is an editor's value, selection and history at one moment.
type Snapshot struct {
	state   state
	history history
}

// Snapshot returns what Restore goes back to.
func (e *Editor) Snapshot() Snapshot { return Snapshot{e.state, e.history.clone()} }

// Restore goes back to a snapshot, which may be used again.
func (e *Editor) Restore(snapshot Snapshot) {
	e.state = snapshot.state
	e.history = snapshot.history.clone()
}

// Undo takes back the last step, and reports whether there was one.
func (e *Editor) Undo() bool { return e.travel(&e.history.undo, &e.history.redo) }

// Redo repeats the last step that was undone, and reports whether there was one.
func (e *Editor) Redo() bool { return e.travel(&e.history.redo, &e.history.undo) }

func (e *Editor) travel(from, to *[]state) bool {
	e.preedit = preedit{}
	e.history.seal()
	for n := len(*from); n > 0; n-- {
		target := (*from)[n-1]
		*from = slices.Delete(*from, n-1, n)
		if target.value != e.value { // an edit that the owner rejected leaves a step that changes nothing
			*to = append(*to, e.state)
			e.state = target
			e.edited = true
			return true
		}
	}
	return false
}
