// Package timeslice spreads one long piece of work over several ticks.
//
// The work has a goroutine of its own, so that it can pause in the middle of a recursion, but it runs only while its
// caller waits for it. iter.Pull would do the same, but it ends the program if it is resumed or stopped on another locked
// thread, as when a game closes its UI after Ebitengine has returned.
package timeslice

import (
	"runtime"
	"time"
)

// stride is how many small steps, such as one node's, are taken between two looks at the clock.
const stride = 64

// Budget is the time that is left in one slice.
type Budget struct {
	deadline time.Time
	steps    int
}

// Until returns a budget that ends at a time. With the zero time, it never ends.
func Until(deadline time.Time) *Budget { return &Budget{deadline: deadline} }

// Spent counts one small step, and reports whether the time is up. The first few steps are always allowed.
func (b *Budget) Spent() bool {
	b.steps++
	if b.steps < stride || b.deadline.IsZero() {
		return false
	}
	if time.Now().Before(b.deadline) {
		b.steps = 0
		return false
	}
	return true
}

// Job is work that has been started. It must be run to its end, or stopped.
type Job struct {
	resume chan *Budget
	// rested gets true when the work has ended, and false when it has paused.
	rested chan bool
	budget *Budget
}

// Start returns a job that has not run yet. The work should call checkpoint after each small step.
func Start(work func(checkpoint func())) *Job {
	j := &Job{resume: make(chan *Budget), rested: make(chan bool)}
	go func() {
		defer func() { j.rested <- true }()
		j.wait()
		work(j.checkpoint)
	}()
	return j
}

func (j *Job) checkpoint() {
	if j.budget.Spent() {
		j.rested <- false
		j.wait()
	}
}

func (j *Job) wait() {
	j.budget = <-j.resume
	if j.budget == nil {
		runtime.Goexit()
	}
}

// Run lets the work go on until the budget is spent, and reports whether the work has ended.
func (j *Job) Run(budget *Budget) (done bool) {
	j.resume <- budget
	return <-j.rested
}

// Stop abandons work that has not ended.
func (j *Job) Stop() { j.Run(nil) }
