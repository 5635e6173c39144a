package assets

import (
	"container/list"
	"slices"

	"github.com/koromo-ui/koromo/internal/svg"
)

const (
	// handleBytes is what an image costs beside its pixels, so that failed names and regions are counted too.
	handleBytes = 512
	// frameBytes is what one entry of a parsed sheet costs, beside its name.
	frameBytes = 256
	// maxIdleImages keeps the list of a file's handles short enough to search.
	maxIdleImages = 16384
	// gracePolls is how long an image outlasts a call of Store.Image. Without it, a caller that asks in each frame
	// whether a large image has loaded would start the load again for ever.
	gracePolls = 8
)

// idleImages is the images that nothing holds, and the memory that freeing them all would return.
type idleImages struct {
	// order has the least recently used *Image first.
	order list.List
	bytes int
	polls int
}

// Hold is like [Store.Image], but the image is not freed until each Hold has had its [Store.Release].
func (s *Store) Hold(name string) *Image {
	img := s.image(name)
	s.addHolds(img, 1)
	return img
}

// Release undoes one [Store.Hold]. It does nothing for a nil image, or one that is not held.
func (s *Store) Release(img *Image) {
	if img != nil && img.holds > 0 {
		s.addHolds(img, -1)
	}
}

func (s *Store) addHolds(img *Image, n int) {
	img.holds += n
	for _, f := range []*file{img.sheet, img.picture} {
		if f != nil {
			f.holds += n
			s.recount(f)
		}
	}
	s.markUsed(img)
}

// markUsed makes an image the last to be freed, or takes it off the list if it cannot be freed.
func (s *Store) markUsed(img *Image) {
	switch idle := img.holds == 0 && !img.permanent; {
	case !idle:
		s.unlist(img)
	case img.idle == nil:
		img.idle = s.idle.order.PushBack(img)
		s.idle.bytes += img.cost()
	default:
		s.idle.order.MoveToBack(img.idle)
	}
}

func (s *Store) unlist(img *Image) {
	if img.idle != nil {
		s.idle.order.Remove(img.idle)
		s.idle.bytes -= img.cost()
		img.idle = nil
	}
}

// recount brings a file's share of the idle bytes up to date.
func (s *Store) recount(f *file) {
	s.idle.bytes -= f.idleBytes
	f.idleBytes = 0
	if f.holds == 0 && !f.permanent && len(f.images) > 0 {
		f.idleBytes = f.bytes
	}
	s.idle.bytes += f.idleBytes
}

// cost counts the name twice, since an error repeats it.
func (i *Image) cost() int { return handleBytes + 2*len(i.path) }

func (c content) cost() int {
	bytes := 0
	if c.texture != nil {
		size := c.texture.Image.Bounds().Size()
		bytes += 4 * size.X * size.Y
		if picture, isVector := c.texture.Image.(*svg.Picture); isVector {
			bytes += picture.Bytes
		}
	}
	if c.animation != nil {
		bytes += frameBytes * len(c.animation.cycle)
	}
	if c.sheet != nil {
		for _, name := range c.sheet.names {
			bytes += frameBytes + len(name)
		}
	}
	return bytes
}

// trim frees the least recently used images until the rest fit the budget.
func (s *Store) trim() {
	budget := s.loader.reader.limits.MaxIdleBytes
	if budget == 0 {
		return
	}
	s.idle.polls++
	next := s.idle.order.Front()
	for next != nil && (s.idle.bytes > budget || s.idle.order.Len() > maxIdleImages) {
		img := next.Value.(*Image)
		next = next.Next()
		if s.idle.polls > img.keptUntil {
			s.free(img)
		}
	}
	s.unreported.Images = slices.DeleteFunc(s.unreported.Images, func(img *Image) bool { return img.state == Loading })
}

// free forgets an image, and with it each file that no other image follows.
func (s *Store) free(img *Image) {
	s.unlist(img)
	s.follow(img, &img.sheet, nil)
	s.follow(img, &img.picture, nil)
	delete(s.images, img.path)
	img.state, img.err, img.view = Loading, nil, view{}
}
