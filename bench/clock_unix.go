//go:build linux || darwin

package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// processClock counts the CPU time of all threads, the collector's too.
func processClock() clock { return cpuClock(unix.CLOCK_PROCESS_CPUTIME_ID) }

// threadClock counts the CPU time of the calling goroutine, which must be locked to its thread.
func threadClock() clock { return cpuClock(unix.CLOCK_THREAD_CPUTIME_ID) }

func cpuClock(id int32) clock {
	return func() time.Duration {
		var now unix.Timespec
		_ = unix.ClockGettime(id, &now) // both clocks always exist
		return time.Duration(now.Nano())
	}
}
