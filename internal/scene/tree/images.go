package tree

import (
	"image"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
)

// ImageState is for a node whose images play, or that listens for its image's load. flow writes it.
type ImageState struct {
	Playbacks []*Playback
	// Reported is what the last load or error event was about.
	Reported LoadResult
}

// LoadResult is how the load of a name has ended. A failure has no size.
type LoadResult struct {
	Name string
	Size image.Point
}

// Playback is one node's place in an animated image.
type Playback struct {
	// Node is nil once the playback has been stopped.
	Node      *Node
	Image     *assets.Image
	Animation *assets.Animation
	Start     time.Duration
	Moment    assets.Moment
	// Painted says that the moment has been painted, and so that the next must be. draw sets it.
	Painted bool
}

// PlaybackOf returns a node's playback of one of its images, or nil.
func PlaybackOf(n *Node, image *assets.Image) *Playback {
	if state := n.ReadExtras().Images; state != nil {
		for _, playback := range state.Playbacks {
			if playback.Image == image {
				return playback
			}
		}
	}
	return nil
}
