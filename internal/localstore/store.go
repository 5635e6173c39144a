// Package localstore keeps a script's localStorage in a home. The script reads and writes a copy of its own, and a
// goroutine here brings the home up to date.
package localstore

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/storage"
)

const (
	// rest is the least time between two writes, so that a slider's every step does not reach the disk.
	rest = 100 * time.Millisecond
	// retry is the time after which a write that failed is tried again.
	retry = 2 * time.Second
	// patience is how long a script waits for the first read, and Close for the last write.
	patience = 5 * time.Second
)

// Store is the localStorage of one UI, through all of its scripts. It is safe for concurrent use.
type Store struct {
	home   home
	report func(message string)

	loaded, wake, closing, done chan struct{}

	mu    sync.Mutex
	items items
	// unsaved holds the identities of the items that were set or removed since the last write that succeeded.
	unsaved map[string]bool
	// abandoned says that a script has started without the home's items, and so must not replace them.
	abandoned bool
	writing   bool
}

// Open begins to read a home, and returns at once. report, which any goroutine may call, hears of what goes wrong.
func Open(place storage.Home, report func(message string)) *Store {
	s := &Store{
		home: home{place, report}, report: report, unsaved: map[string]bool{},
		loaded: make(chan struct{}), closing: make(chan struct{}), done: make(chan struct{}), wake: make(chan struct{}, 1),
	}
	go s.run()
	return s
}

// Items waits for the first read, and returns the items as a JSON object.
func (s *Store) Items() string {
	select {
	case <-s.loaded:
	case <-time.After(patience):
		s.begin(nil, fmt.Errorf("its home gave no answer in %v", patience))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.items.object()
}

// begin takes the outcome of the first read, unless there has been one. It reports whether changes may be written.
func (s *Store) begin(stored items, err error) (writable bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.items == nil {
		s.items, s.abandoned = items{}, err != nil
		maps.Copy(s.items, stored)
		if err != nil {
			s.report(fmt.Sprintf("localStorage cannot be read, so it starts empty, and nothing is saved in this run: %v", err))
		}
		close(s.loaded)
	}
	return !s.abandoned
}

// Change sets an item, or removes it if the value is empty. Both are JSON strings. It does not wait for the home.
func (s *Store) Change(key, value string) error {
	if !isString(key) || value != "" && !isString(value) {
		return errors.New("localStorage holds only strings")
	}
	id := identity(key)
	s.mu.Lock()
	defer s.mu.Unlock()
	if value == "" {
		delete(s.items, id)
	} else {
		s.items[id] = item{key, value}
	}
	if !s.abandoned {
		s.unsaved[id] = true
	}
	s.signal()
	return nil
}

func isString(text string) bool { return strings.HasPrefix(text, `"`) && json.Valid([]byte(text)) }

// Close ends the store. It waits only if a change is still unsaved, since the process is likely to end next.
func (s *Store) Close() {
	close(s.closing)
	s.mu.Lock()
	saved := len(s.unsaved) == 0 && !s.writing
	s.mu.Unlock()
	if saved {
		return
	}
	select {
	case <-s.done:
	case <-time.After(patience):
		s.report(fmt.Sprintf("localStorage's last changes may be lost: its home did not take them in %v", patience))
	}
}

func (s *Store) run() {
	defer close(s.done)
	if !s.begin(s.home.load()) {
		return
	}
	defer s.save()
	for {
		select {
		case <-s.wake:
		case <-s.closing:
			return
		}
		pause := rest
		if !s.save() {
			pause = retry
			s.signal()
		}
		select {
		case <-time.After(pause):
		case <-s.closing:
			return
		}
	}
}

func (s *Store) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// save writes what is unsaved, and reports whether that went well.
func (s *Store) save() bool {
	s.mu.Lock()
	changed, current := s.unsaved, maps.Clone(s.items)
	s.unsaved, s.writing = map[string]bool{}, len(changed) > 0
	s.mu.Unlock()
	if len(changed) == 0 {
		return true
	}
	err := s.home.update(current, changed)
	if err != nil {
		s.report(fmt.Sprintf("localStorage cannot be saved; what was saved before is whole, and koromo will try again: %v", err))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writing = false
	if err != nil {
		maps.Copy(s.unsaved, changed)
	}
	return err == nil
}
