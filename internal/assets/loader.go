package assets

import (
	"errors"
	"runtime"
	"sync"
)

var errClosed = errors.New("the asset store is closed")

// job is one reading of a file. A worker owns its content until the job is done.
type job struct {
	fileKey
	content
}

// loader runs jobs on a few goroutines, which exist only while there is work.
type loader struct {
	reader     reader
	maxWorkers int
	running    sync.WaitGroup

	mu       sync.Mutex
	progress sync.Cond
	waiting  []*job
	done     []*job
	workers  int
	closed   bool
}

func (l *loader) init(r reader) {
	l.reader = r
	// One core is left to the game.
	l.maxWorkers = min(max(runtime.GOMAXPROCS(0)-1, 1), 4)
	l.progress.L = &l.mu
}

func (l *loader) start(key fileKey) *job {
	j := &job{fileKey: key}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		j.err = errClosed
		l.done = append(l.done, j)
		return j
	}
	l.waiting = append(l.waiting, j)
	if l.workers < l.maxWorkers {
		l.workers++
		l.running.Go(l.work)
	}
	return j
}

func (l *loader) work() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.waiting) > 0 {
		j := l.waiting[0]
		l.waiting[0], l.waiting = nil, l.waiting[1:]
		l.mu.Unlock()
		j.content = l.reader.read(j.fileKey)
		l.mu.Lock()
		l.done = append(l.done, j)
		l.progress.Broadcast()
	}
	l.workers--
}

// take returns the jobs that have finished since it was last called.
func (l *loader) take() []*job {
	l.mu.Lock()
	defer l.mu.Unlock()
	done := l.done
	l.done = nil
	return done
}

// wait blocks until there is a job to take, or returns false if none will come.
func (l *loader) wait() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.done) == 0 && l.workers > 0 {
		l.progress.Wait()
	}
	return len(l.done) > 0
}

func (l *loader) close() {
	l.mu.Lock()
	for _, j := range l.waiting {
		j.err = errClosed
	}
	l.done, l.waiting, l.closed = append(l.done, l.waiting...), nil, true
	l.mu.Unlock()
	l.running.Wait()
}
