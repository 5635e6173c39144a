//go:build linux && amd64 && !android

package jsc

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

// pollPeriod is how much CPU time a task gets between looks at the limits.
const pollPeriod = 20 * time.Millisecond

type limits struct {
	interrupted atomic.Bool
	exhausted   bool
	stack       string

	maxHeap     int64
	lastLook    time.Time
	lowResident int64 // the least that the process has held since the heap was last measured
}

func (m *vm) Interrupt()     { m.interrupted.Store(true) }
func (m *vm) stopping() bool { return m.exhausted || m.interrupted.Load() }

func (m *vm) enforce(maxHeap int64) {
	m.maxHeap, m.lowResident = maxHeap, residentBytes()
	m.pollAfter(pollPeriod)
}

func (m *vm) pollAfter(period time.Duration) {
	m.setTimeLimit(m.groupOf(m.context), period.Seconds(), m.pollCallback, m.context)
}

// poll is called inside a long task. A result of true unwinds the script, in a way that it cannot catch.
func (m *vm) poll() bool {
	m.checkHeap()
	if !m.stopping() {
		m.pollAfter(pollPeriod)
		return false
	}
	if m.stack == "" {
		here := m.makeError(m.context, 0, nil, nil)
		m.protect(m.context, here)
		m.stack = m.goString(m.property(here, "stack"))
	}
	m.pollAfter(0) // for the microtasks that are still queued
	return true
}

// checkHeap stands in for a limit, which JavaScriptCore lacks. To measure the heap is to walk it, so that waits until
// the whole process has grown.
func (m *vm) checkHeap() {
	if m.stopping() || time.Since(m.lastLook) < pollPeriod {
		return
	}
	resident := residentBytes()
	m.lowResident = min(m.lowResident, resident)
	if resident-m.lowResident > m.maxHeap/4 {
		m.exhausted = m.measure() > m.maxHeap && m.HeapBytes() > m.maxHeap
		m.lowResident = resident
	}
	m.lastLook = time.Now()
}

func (m *vm) HeapBytes() int64 {
	m.collect(m.context)
	return m.measure()
}

// measure counts what outlived the last collection, and buffers made since.
func (m *vm) measure() int64 {
	statistics := m.memoryStatistics(m.context)
	m.protect(m.context, statistics)
	defer m.unprotect(m.context, statistics)
	return int64(m.toNumber(m.context, m.property(statistics, "heapSize"), nil))
}

// residentBytes is 0 where /proc is hidden, which turns the heap's limit off.
func residentBytes() int64 {
	var size, pages int64
	text, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(text), &size, &pages)
	return pages * int64(os.Getpagesize())
}
