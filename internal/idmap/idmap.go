// Package idmap is a map for node ids. Clients count their ids upwards, so neighbours share a page, which makes it
// smaller and faster than a Go map. Scattered ids cost a page each.
package idmap

import (
	"iter"
	"maps"
	"slices"
)

const pageSize = 16

// Map holds a value for each id. A zero V stands for none. The zero Map is empty.
type Map[V comparable] struct {
	pages map[uint64]*[pageSize]V
	// last is the page that was last written, and lastNumber its key.
	last       *[pageSize]V
	lastNumber uint64
}

func (m *Map[V]) page(id uint64) *[pageSize]V {
	if m.last != nil && m.lastNumber == id/pageSize {
		return m.last
	}
	return m.pages[id/pageSize]
}

// Get returns an id's value, or zero.
func (m *Map[V]) Get(id uint64) (value V) {
	if page := m.page(id); page != nil {
		return page[id%pageSize]
	}
	return value
}

// Set gives an id a value, which must not be zero.
func (m *Map[V]) Set(id uint64, value V) {
	page := m.page(id)
	if page == nil {
		if m.pages == nil {
			m.pages = map[uint64]*[pageSize]V{}
		}
		page = new([pageSize]V)
		m.pages[id/pageSize] = page
	}
	page[id%pageSize], m.last, m.lastNumber = value, page, id/pageSize
}

// Delete forgets an id.
func (m *Map[V]) Delete(id uint64) {
	page := m.page(id)
	if page == nil {
		return
	}
	page[id%pageSize], m.last, m.lastNumber = *new(V), page, id/pageSize
	if *page == [pageSize]V{} {
		delete(m.pages, id/pageSize)
		m.last = nil
	}
}

// IDs iterates over the ids in rising order. It skips those that are deleted meanwhile.
func (m *Map[V]) IDs() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		var none V
		for _, number := range slices.Sorted(maps.Keys(m.pages)) {
			for i := range uint64(pageSize) {
				if id := number*pageSize + i; m.Get(id) != none && !yield(id) {
					return
				}
			}
		}
	}
}
