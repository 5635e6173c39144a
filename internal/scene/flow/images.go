package flow

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/ui"
)

// placeholderSide is the natural size of an image that failed, so that it shows.
const placeholderSide = 32

// images keeps the pictures of the displayed nodes loaded.
type images struct {
	store     *assets.Store
	holders   map[*assets.Image]map[*tree.Node]struct{}
	playbacks playbacks
}

func newImages(store *assets.Store) images {
	return images{store: store, holders: map[*assets.Image]map[*tree.Node]struct{}{}}
}

// sync makes n hold the images that it shows now, which is none unless it is displayed.
func (m *images) sync(n *tree.Node) {
	var source, background, mask string
	if n.Is(tree.Displayed) {
		background, mask = n.Style.BackgroundImage, n.Style.Effects.MaskImage
		if n.IsImage() {
			source = n.Content
		}
	}
	if held := n.ReadExtras(); pathOf(held.Image) != source || pathOf(held.Background) != background || pathOf(held.Mask) != mask {
		extras := n.WriteExtras()
		m.release(n, extras.Image)
		m.release(n, extras.Background)
		m.release(n, extras.Mask)
		extras.Image = m.hold(n, source)
		extras.Background = m.hold(n, background)
		extras.Mask = m.hold(n, mask)
		m.playbacks.sync(n)
		reportImages(n)
	}
	if n.IsImage() && n.Is(tree.Displayed) {
		setNaturalSize(n)
	}
}

// changed follows an image that has loaded, failed or been replaced.
func (m *images) changed(image *assets.Image, mayPause func()) {
	// The order is that of the load events.
	byID := func(a, b *tree.Node) int { return cmp.Compare(a.ID, b.ID) }
	for _, n := range slices.SortedFunc(maps.Keys(m.holders[image]), byID) {
		mayPause()
		m.sync(n)
		m.playbacks.sync(n)
		reportImages(n)
		n.MarkPlace()
	}
}

// adopt takes over the images that staged nodes hold. Those that play begin now.
func (m *images) adopt(staged *images, now time.Duration) {
	for image, holders := range staged.holders {
		if m.holders[image] == nil {
			m.holders[image] = holders
		} else {
			maps.Copy(m.holders[image], holders)
		}
	}
	for _, playback := range staged.playbacks.running {
		playback.Start = now
		m.playbacks.running = append(m.playbacks.running, playback)
		m.playbacks.due = 0
	}
}

func pathOf(image *assets.Image) string {
	if image == nil {
		return ""
	}
	return image.Path()
}

func (m *images) hold(n *tree.Node, name string) *assets.Image {
	if name == "" {
		return nil
	}
	image := m.store.Hold(name)
	if m.holders[image] == nil {
		m.holders[image] = map[*tree.Node]struct{}{}
	}
	m.holders[image][n] = struct{}{}
	return image
}

func (m *images) release(n *tree.Node, image *assets.Image) {
	m.store.Release(image)
	delete(m.holders[image], n)
	if len(m.holders[image]) == 0 {
		delete(m.holders, image)
	}
}

func reportImages(n *tree.Node) {
	if handled := emitLoad(n); !handled {
		reportImage(n, "src", n.Extras.Image)
	}
	reportImage(n, "style.backgroundImage", n.Extras.Background)
	reportImage(n, "style.maskImage", n.Extras.Mask)
}

// emitLoad sends a load or an error event once for each src, and reports whether a handler takes care of a failure.
func emitLoad(n *tree.Node) (handled bool) {
	image := n.Extras.Image
	if !n.Hears(tree.EventLoad) && !n.Hears(tree.EventError) {
		return false
	}
	state := writeImageState(n)
	if state.Reported.Name != n.Content {
		state.Reported = tree.LoadResult{}
	}
	if image == nil || image.State() == assets.Loading {
		return false
	}
	event := tree.Event{Kind: tree.EventLoad, At: geom.FromPoint(image.Size())}
	if image.State() == assets.Failed {
		event = tree.Event{Kind: tree.EventError, Text: image.Err().Error()}
	}
	if result := (tree.LoadResult{Name: image.Path(), Size: image.Size()}); result != state.Reported {
		state.Reported = result
		n.Emit(event)
	}
	return event.Kind == tree.EventError && n.Hears(tree.EventError)
}

func reportImage(n *tree.Node, property string, image *assets.Image) {
	if image == nil || image.State() == assets.Loading {
		return
	}
	if image.Warning() != "" {
		n.Notice(property, fmt.Sprintf("image %q: %s", image.Path(), image.Warning()))
	}
	if image.State() == assets.Failed {
		n.Report(ui.Warning, property, image.Err().Error())
	} else if file, isVector := image.Frame().Texture.Image.(*svg.Picture); isVector {
		for _, warning := range file.Warnings {
			n.Report(ui.Warning, property, fmt.Sprintf("image %q: %s", image.Path(), warning))
		}
	}
}

func naturalSize(n *tree.Node) geom.Vec {
	extras := n.ReadExtras()
	switch {
	case n.Kind == tree.Vector && extras.Vector.Drawing != nil:
		return extras.Vector.Drawing.Size()
	case extras.StatedSize.X > 0 && extras.StatedSize.Y > 0:
		return extras.StatedSize
	case extras.Image == nil || n.Style.Image.Fit == style.FitStretch:
		return geom.Vec{}
	case extras.Image.State() == assets.Failed:
		return geom.Vec{X: placeholderSide, Y: placeholderSide}
	}
	return geom.FromPoint(extras.Image.Size())
}

func setNaturalSize(n *tree.Node) {
	size := naturalSize(n)
	if size == n.ReadExtras().NaturalSize {
		return
	}
	n.WriteExtras().NaturalSize = size
	if size == (geom.Vec{}) {
		n.Box.SetMeasurer(nil)
	} else {
		n.Box.SetMeasurer(layout.NaturalSize(size))
	}
	n.MarkText()
}
