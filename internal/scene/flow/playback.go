package flow

import (
	"math"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// playbacks steps the animated images of the displayed nodes.
type playbacks struct {
	running []*tree.Playback
	// due is the earliest time at which one of them changes its frame.
	due time.Duration
}

func writeImageState(n *tree.Node) *tree.ImageState {
	extras := n.WriteExtras()
	if extras.Images == nil {
		extras.Images = new(tree.ImageState)
	}
	return extras.Images
}

// sync starts the animations that n has begun to show, and stops those that it no longer shows.
func (p *playbacks) sync(n *tree.Node) {
	extras := n.ReadExtras()
	held := []*assets.Image{extras.Image, extras.Background, extras.Mask}
	if state := extras.Images; state != nil {
		state.Playbacks = slices.DeleteFunc(state.Playbacks, func(playback *tree.Playback) bool {
			stale := !slices.Contains(held, playback.Image) || playback.Image.Animation() != playback.Animation
			if stale {
				// It stays listed until its frame would have changed, and must keep no pixels in memory meanwhile.
				*playback = tree.Playback{}
			}
			return stale
		})
	}
	for _, image := range held {
		if image != nil && image.Animation() != nil && tree.PlaybackOf(n, image) == nil {
			p.start(n, image)
		}
	}
}

func (p *playbacks) start(n *tree.Node, image *assets.Image) {
	animation := image.Animation()
	playback := &tree.Playback{Node: n, Image: image, Animation: animation, Start: n.Forest().Now(), Moment: animation.At(0)}
	state := writeImageState(n)
	state.Playbacks = append(state.Playbacks, playback)
	p.running = append(p.running, playback)
	p.due = min(p.due, playback.Start+playback.Moment.Until)
}

// advance does nothing between frames.
func (p *playbacks) advance(now time.Duration) {
	if now < p.due {
		return
	}
	p.due = math.MaxInt64
	p.running = slices.DeleteFunc(p.running, func(playback *tree.Playback) bool {
		if playback.Node == nil {
			return true
		}
		stepPlayback(playback, now)
		if !playback.Moment.Ended {
			p.due = min(p.due, playback.Start+playback.Moment.Until)
		}
		return playback.Moment.Ended
	})
}

// momentOf returns what a playback shows at a time. With reduced motion, a loop rests on its first frame.
func momentOf(playback *tree.Playback, now time.Duration) assets.Moment {
	if playback.Node.Forest().ReducedMotion && playback.Animation.Loops() {
		return assets.Moment{Image: playback.Animation.At(0).Image, Until: math.MaxInt64 - playback.Start}
	}
	return playback.Animation.At(now - playback.Start)
}

func stepPlayback(playback *tree.Playback, now time.Duration) {
	n, before := playback.Node, playback.Moment.Image
	playback.Moment = momentOf(playback, now)
	// An image that is out of view was not painted, so its frames pass with no paint.
	if playback.Moment.Image != before && playback.Painted {
		playback.Painted = false
		n.Root.NeedsPaint = true
	}
	if playback.Moment.Ended {
		n.Emit(tree.Event{Kind: tree.EventAnimationEnd, Text: playback.Image.Path()})
	}
}
