package assets

import "errors"

// Preload holds a list of images, so that they load now and stay loaded. It belongs to its store's goroutine.
type Preload struct {
	store  *Store
	images []*Image
}

// Progress is how far a list of images has come.
type Progress struct {
	// Loaded and Failed count the names that are no longer loading.
	Loaded, Failed, Total int
}

// Done reports whether every image has loaded or failed.
func (p Progress) Done() bool { return p.Loaded+p.Failed == p.Total }

// Fraction runs from 0 to 1, which it reaches when the list is done.
func (p Progress) Fraction() float64 {
	if p.Total == 0 {
		return 1
	}
	return float64(p.Loaded+p.Failed) / float64(p.Total)
}

// Preload starts to load images, and holds them until [Preload.Release].
func (s *Store) Preload(names ...string) *Preload {
	p := &Preload{store: s}
	for _, name := range names {
		p.images = append(p.images, s.Hold(name))
	}
	return p
}

// Progress counts the images as of the store's last Poll or Wait.
func (p *Preload) Progress() Progress {
	progress := Progress{Total: len(p.images)}
	for _, img := range p.images {
		switch img.state {
		case Ready:
			progress.Loaded++
		case Failed:
			progress.Failed++
		}
	}
	return progress
}

// Err joins the errors of the images that have failed so far.
func (p *Preload) Err() error {
	var all []error
	for _, img := range p.images {
		all = append(all, img.err)
	}
	return errors.Join(all...)
}

// Release lets the budget free the images again, and leaves the list empty.
func (p *Preload) Release() {
	for _, img := range p.images {
		p.store.Release(img)
	}
	p.images = nil
}
