package assets

import internal "github.com/koromo-ui/koromo/internal/assets"

// Preload holds a list of a UI's images, so that they load now and stay loaded. reactbridge.Preload makes one.
// It belongs to the game's goroutine.
type Preload internal.Preload

func (p *Preload) list() *internal.Preload { return (*internal.Preload)(p) }

// Progress counts the images as of the UI's last step.
func (p *Preload) Progress() Progress { return Progress(p.list().Progress()) }

// Err joins the errors of the images that have failed so far.
func (p *Preload) Err() error { return p.list().Err() }

// Release lets the UI free the images again, and leaves the list empty.
func (p *Preload) Release() { p.list().Release() }

// Progress is how far a list of images has come.
type Progress struct {
	// Loaded and Failed count the names that are no longer loading.
	Loaded, Failed, Total int
}

// Done reports whether every image has loaded or failed.
func (p Progress) Done() bool { return internal.Progress(p).Done() }

// Fraction runs from 0 to 1, which it reaches when the list is done.
func (p Progress) Fraction() float64 { return internal.Progress(p).Fraction() }
