//go:build !unix && !windows

package outdir

// lock has no other process to keep out.
func lock(string) (unlock func(), err error) { return func() {}, nil }
