package bundler

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/koromo-ui/koromo/internal/npmpkg"
	"github.com/koromo-ui/koromo/internal/outdir"
)

// keepsTarball reports whether a project takes koromo from the file that koromo init writes.
func keepsTarball(root string) bool {
	var manifest struct{ Dependencies map[string]string }
	readManifest(root, &manifest)
	return manifest.Dependencies["koromo"] == npmpkg.Spec
}

func readManifest(dir string, manifest any) {
	data, _ := os.ReadFile(filepath.Join(dir, "package.json"))
	_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), manifest) // npm reports a broken manifest
}

// mismatch says how the installed package koromo differs from this module's. A link is to sources that someone is
// working on, and is taken as it is.
func mismatch(root string) error {
	installed := filepath.Join(root, "node_modules", "koromo")
	if info, err := os.Lstat(installed); (err != nil || !info.IsDir()) && !keepsTarball(root) {
		return nil
	}
	return npmpkg.Check(os.DirFS(installed))
}

// hasStaleTarball reports whether npm would install another version of koromo than this module's, or none.
func hasStaleTarball(root string) bool {
	packed, _ := os.ReadFile(filepath.Join(root, npmpkg.TarballName))
	return keepsTarball(root) && npmpkg.CheckTarball(packed) != nil
}

// matchModule installs this module's package koromo in place of another version.
func matchModule(ctx context.Context, root string, log io.Writer) error {
	difference := mismatch(root)
	switch {
	case difference == nil && !hasStaleTarball(root):
		return nil
	case !keepsTarball(root):
		return fmt.Errorf("dev: the npm package koromo in %s is not the Go module's version (%w); run "+
			"`npm pkg set dependencies.koromo=%s` there, and koromo will keep the two alike", root, difference, npmpkg.Spec)
	}
	packed, err := npmpkg.Tarball()
	if err != nil {
		return err
	}
	return wholeOrNothing(root, func() error {
		if err := outdir.WriteFile(filepath.Join(root, npmpkg.TarballName), packed); err != nil {
			return err
		}
		// npm would keep a package whose version number is the same.
		if err := os.RemoveAll(filepath.Join(root, modulesName, "koromo")); err != nil {
			return err
		}
		return runNPM(ctx, root, log, "to match the Go module's version of koromo", "install", "koromo@"+npmpkg.Spec, "react@"+npmpkg.ReactRange())
	})
}
