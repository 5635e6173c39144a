package scene

import (
	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// placeholderSide is the natural size of an image that failed, so that it shows.
const placeholderSide = 32

func (n *Node) isImage() bool { return n.kind == Image || n.kind == InlineImage }

func (n *Node) setImage(source string) {
	if n.isImage() && n.content != source {
		n.content = source
		n.syncImages()
		n.markPlace()
	}
}

// syncImages makes n hold the images that it shows now, which is none unless it is displayed.
func (n *Node) syncImages() {
	var source, backdrop string
	if n.is(displayed) {
		if backdrop = n.shown.BackgroundImage; n.isImage() {
			source = n.content
		}
	}
	old := n.rare()
	if pathOf(old.image) != source || pathOf(old.backdrop) != backdrop {
		s, x := n.scene(), n.more()
		s.releaseImage(n, x.image)
		s.releaseImage(n, x.backdrop)
		x.image, x.backdrop = s.holdImage(n, source), s.holdImage(n, backdrop)
		n.reportImages()
	}
	if n.isImage() && n.is(displayed) {
		n.fitImage()
	}
}

func pathOf(image *assets.Image) string {
	if image == nil {
		return ""
	}
	return image.Path()
}

func (s *Scene) holdImage(n *Node, name string) *assets.Image {
	if name == "" {
		return nil
	}
	image := s.Assets.Hold(name)
	if s.images[image] == nil {
		s.images[image] = map[*Node]struct{}{}
	}
	s.images[image][n] = struct{}{}
	return image
}

func (s *Scene) releaseImage(n *Node, image *assets.Image) {
	s.Assets.Release(image)
	if delete(s.images[image], n); len(s.images[image]) == 0 {
		delete(s.images, image)
	}
}

func (n *Node) reportImages() {
	if image := n.extras.image; image != nil && image.State() == assets.Failed {
		n.Report(ui.Warning, "src", image.Err().Error())
	}
	if image := n.extras.backdrop; image != nil && image.State() == assets.Failed {
		n.Report(ui.Warning, "style.backgroundImage", image.Err().Error())
	}
}

// fitImage gives layout the image's natural size.
func (n *Node) fitImage() {
	var natural geom.Vec
	if image := n.rare().image; image != nil && n.shown.Image.Fit != style.FitStretch {
		if natural = vecOf(image.Size()); image.State() == assets.Failed {
			natural = geom.Vec{X: placeholderSide, Y: placeholderSide}
		}
	}
	if stated := n.rare().stated; stated.X > 0 && stated.Y > 0 {
		natural = stated
	}
	if natural == n.rare().natural {
		return
	}
	if n.more().natural = natural; natural == (geom.Vec{}) {
		n.box.SetMeasurer(nil)
	} else {
		n.box.SetMeasurer(layout.NaturalSize(natural))
	}
	n.markText()
}

func (s *Scene) pollAssets() {
	changes := s.Assets.Poll()
	for _, font := range changes.Fonts {
		s.addFont(font)
	}
	for _, image := range changes.Images {
		for n := range s.images[image] {
			n.reportImages()
			n.syncImages()
			n.markPlace()
		}
	}
}
