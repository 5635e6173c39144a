package narrate

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// patience is how long after an act a change of its control counts as the outcome. It is as long as a widget waits for
// a late value. Later changes are the game's own, such as a countdown's, and are not spoken.
const patience = 2 * time.Second

// Narrator turns what players do into lines. It does nothing until it has a listener.
type Narrator struct {
	forest    *tree.Forest
	words     words
	listeners []func(ui.Narration)
	threads   []*thread
	// lines wait for the end of the frame.
	lines []ui.Narration
	// busy says that a thread has something to say or to watch.
	busy bool
}

// thread is what one player has been told.
type thread struct {
	player int
	// entered and opened are the control and the dialog that are still to be spoken.
	entered, opened *tree.Node
	// current is the control that was spoken last, and groups lie around it.
	current *tree.Node
	groups  []*tree.Node
	// watched lists the controls that the player has lately acted on.
	watched []watch
}

// watch is a control, as the player last heard it.
type watch struct {
	node        *tree.Node
	name, value string
	// changed says that the value may be news even though it is the same as it was when the watch began.
	changed bool
	// activated says that a new name is news too, as when Mute becomes Unmute.
	activated bool
	until     time.Duration
}

// edited is a field.
type edited interface{ TextBeforeEdit() string }

// New returns the narrator of a forest, which speaks English.
func New(forest *tree.Forest) *Narrator {
	return &Narrator{forest: forest, words: withEnglish(ui.NarrationWords{})}
}

// Listen adds a function that hears each line.
func (r *Narrator) Listen(listener func(ui.Narration)) {
	r.listeners = append(r.listeners, listener)
	r.forest.Narrator = r
}

// SetWords changes the language. Words with a mistake are reported, and the old ones stay.
func (r *Narrator) SetWords(given ui.NarrationWords) {
	next := withEnglish(given)
	if err := next.check(); err != nil {
		r.forest.Report(ui.Diagnostic{Message: "the narration's words are ignored: " + err.Error()})
		return
	}
	// What was last said is compared with what is true now, and both must be in one language.
	old := r.words
	r.words = next
	for _, t := range r.threads {
		for i := range t.watched {
			if w := &t.watched[i]; w.value == old.value(w.node) {
				w.value = r.comparableValue(w.node)
			}
		}
	}
}

// Announce queues a line that does not come from a control.
func (r *Narrator) Announce(line ui.Narration) {
	if len(r.listeners) > 0 && line.Text != "" {
		r.lines = append(r.lines, line)
		r.busy = true
	}
}

func (r *Narrator) threadOf(player int) *thread {
	at := slices.IndexFunc(r.threads, func(t *thread) bool { return t.player == player })
	if at < 0 {
		at = len(r.threads)
		r.threads = append(r.threads, &thread{player: player})
	}
	return r.threads[at]
}

// Acted notes an act. Its line waits for the end of the frame, by when the script has most often answered.
func (r *Narrator) Acted(n *tree.Node, event ui.Event) {
	t := r.threadOf(tree.PlayerOf(n))
	switch event.Kind {
	case ui.Hovered, ui.Closed:
		return
	case ui.Focused:
		t.entered = n
	case ui.Opened:
		if event.Role == ui.RoleDialog {
			t.opened = n
		}
	case ui.Denied:
		if n.Is(tree.Inert) {
			t.entered = n
		}
	case ui.Activated:
		r.watch(t, n).activated = true
	case ui.Changed:
		r.watchChange(t, n)
	}
	r.busy = true
}

// watchChange follows a change by the player. A widget has its new value by now, where a choice and a valueText wait
// for the script.
func (r *Narrator) watchChange(t *thread, n *tree.Node) {
	w := r.watch(t, n)
	if field, isField := tree.As[edited](n); isField && !w.changed {
		w.value = field.TextBeforeEdit()
	}
	_, valued := tree.As[tree.Valued](n)
	w.changed = valued && tree.SemanticsOf(n).ValueText == ""
}

// ValueTextChanging lets a control that React has made by hand speak its new value.
func (r *Narrator) ValueTextChanging(n *tree.Node) {
	for _, t := range r.threads {
		if t.current == n && n.State&style.Focused != 0 {
			r.watch(t, n)
			r.busy = true
			n.Root.NeedsPaint = true
		}
	}
}

// watch starts or prolongs the wait for a control to change.
func (r *Narrator) watch(t *thread, n *tree.Node) *watch {
	at := slices.IndexFunc(t.watched, func(w watch) bool { return w.node == n })
	if at < 0 {
		at = len(t.watched)
		t.watched = append(t.watched, watch{node: n, name: nameOf(n), value: r.comparableValue(n)})
	}
	t.watched[at].until = r.forest.Now() + patience
	return &t.watched[at]
}

// comparableValue is a control's spoken value, or a field's own text.
func (r *Narrator) comparableValue(n *tree.Node) string {
	if source, isField := tree.As[tree.TextSource](n); isField {
		return source.Text()
	}
	return r.words.value(n)
}

// Run speaks what has come of this frame's acts. It follows layout, which may still move the focus.
func (r *Narrator) Run() {
	if r.busy {
		r.run()
	}
}

func (r *Narrator) run() {
	r.busy = false
	for _, t := range r.threads {
		if text := r.words.sentences(r.changes(t), r.arrival(t)); text != "" {
			r.speak(ui.Narration{Text: text, Player: t.player, Interrupt: true})
		}
		r.busy = r.busy || len(t.watched) > 0
	}
	for _, line := range r.lines {
		r.speak(line)
	}
	r.lines = nil
}

func (r *Narrator) speak(line ui.Narration) {
	line.Language = r.words.Language
	for _, listener := range r.listeners {
		listener(line)
	}
}

// arrival says where the focus has come: the groups that it has entered, and then the control.
func (r *Narrator) arrival(t *thread) string {
	entered, opened := t.entered, t.opened
	t.entered, t.opened = nil, nil
	var parts []string
	if opened != nil && opened.Shown() && !entered.Within(opened) {
		parts = append(parts, r.words.group(opened, ""))
	}
	if entered == nil || !entered.Alive() || !entered.Shown() {
		return r.words.sentences(parts...)
	}
	groups := groupsOf(entered)
	for _, group := range groups {
		if !slices.Contains(t.groups, group) {
			parts = append(parts, r.words.group(group, nameOf(entered)))
		}
	}
	t.current = entered
	t.groups = groups
	r.watch(t, entered)
	return r.words.sentences(append(parts, r.words.control(entered))...)
}

// changes says what has changed in the watched controls, and drops those whose time is up.
func (r *Narrator) changes(t *thread) string {
	var parts []string
	// A control that the focus has come to is spoken whole, and one that it has left is old news.
	t.watched = slices.DeleteFunc(t.watched, func(w watch) bool { return t.entered != nil || !w.node.Alive() })
	for i := range t.watched {
		// Whatever changes a name or a value also changes the picture.
		if w := &t.watched[i]; w.changed || w.node.Root.AwaitsPaint() {
			parts = append(parts, r.change(w))
		}
	}
	t.watched = slices.DeleteFunc(t.watched, func(w watch) bool { return r.forest.Now() > w.until })
	return r.words.sentences(parts...)
}

func (r *Narrator) change(w *watch) string {
	before := *w
	w.name = nameOf(w.node)
	w.value = r.comparableValue(w.node)
	w.changed = false
	var name, value string
	if w.name != before.name && w.activated {
		name = w.name
	}
	switch {
	case w.value != before.value && tree.HasTextSource(w.node):
		value = r.words.edit(w.node, before.value, w.value)
	case w.value != before.value || before.changed:
		value = r.words.value(w.node)
	}
	return r.words.clauses(name, value)
}
