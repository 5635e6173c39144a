package bundler

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/koromo-ui/koromo/internal/npmpkg"
	"github.com/koromo-ui/koromo/internal/outdir"
)

const (
	modulesName = "node_modules"
	// backupName is a folder that holds the project as it was, for as long as an installation is unfinished.
	backupName = ".koromo-backup"
	// noModulesName is a file in the backup which says that there was no node_modules.
	noModulesName = "no-modules"
	// receiptName is the file in node_modules that npm writes last.
	receiptName = ".package-lock.json"
)

// wholeOrNothing runs an installation, and puts the project back if that fails. npm works on a copy of node_modules,
// so the original comes back untouched, even after a crash: see restoreBackup. The caller holds the lock.
func wholeOrNothing(root string, install func() error) error {
	restoreFiles, err := rememberFiles(root, "package.json", "package-lock.json", npmpkg.TarballName)
	if err != nil {
		return err
	}
	err = makeBackup(root)
	if err == nil {
		err = install()
	}
	if err == nil {
		return discard(root, backupName)
	}
	if exists(filepath.Join(root, backupName, noModulesName)) {
		// This has failed even if it has a receipt, as when the project's own script fails.
		err = errors.Join(err, discard(root, modulesName))
	}
	return errors.Join(err, restoreBackup(root), restoreFiles())
}

func rememberFiles(root string, names ...string) (restore func() error, err error) {
	before := map[string][]byte{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err == nil {
			before[name] = data
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return func() (failure error) {
		for _, name := range names {
			path := filepath.Join(root, name)
			now, err := os.ReadFile(path)
			switch old, existed := before[name]; {
			case !existed && err == nil:
				failure = errors.Join(failure, os.Remove(path))
			case existed && !bytes.Equal(now, old):
				failure = errors.Join(failure, outdir.WriteFile(path, old))
			}
		}
		return failure
	}, nil
}

func makeBackup(root string) error {
	backup, modules := filepath.Join(root, backupName), filepath.Join(root, modulesName)
	if err := os.Mkdir(backup, 0o777); err != nil {
		return err
	}
	if packed, err := os.ReadFile(filepath.Join(root, npmpkg.TarballName)); err == nil {
		if err := outdir.WriteFile(filepath.Join(backup, npmpkg.TarballName), packed); err != nil {
			return err
		}
	}
	if _, err := os.Lstat(modules); errors.Is(err, fs.ErrNotExist) {
		return os.WriteFile(filepath.Join(backup, noModulesName), nil, 0o666)
	}
	// A mount point cannot be moved, so npm has to work on that in place.
	if os.Rename(modules, filepath.Join(backup, modulesName)) != nil {
		return nil
	}
	// The copy keeps what npm would, such as a patched package. Without it, npm fetches everything.
	if os.CopyFS(modules, os.DirFS(filepath.Join(backup, modulesName))) != nil {
		return os.RemoveAll(modules)
	}
	return nil
}

// restoreBackup undoes an unfinished installation, if there is one. It leaves package.json and the lockfile, which
// someone may have edited since a crash. The old tarball has the installation run again, which sets those right.
func restoreBackup(root string) error {
	backup, modules := filepath.Join(root, backupName), filepath.Join(root, modulesName)
	var err error
	if _, missing := os.Lstat(filepath.Join(backup, modulesName)); missing == nil {
		if err = discard(root, modulesName); err == nil {
			err = os.Rename(filepath.Join(backup, modulesName), modules)
		}
	} else if exists(filepath.Join(backup, noModulesName)) && !exists(filepath.Join(modules, receiptName)) {
		// Half an installation would pass for a whole one. One with a receipt may be the user's own repair.
		err = discard(root, modulesName)
	}
	if packed, missing := os.ReadFile(filepath.Join(backup, npmpkg.TarballName)); missing == nil && err == nil {
		err = outdir.WriteFile(filepath.Join(root, npmpkg.TarballName), packed)
	}
	if err != nil {
		return fmt.Errorf("dev: cannot put back the packages from %s: %w", backup, err)
	}
	return discard(root, backupName)
}

// discard takes a folder away in one step, by moving it into the lock's, which is deleted with the lock.
func discard(root, name string) error {
	trash, err := os.MkdirTemp(filepath.Join(root, lockName), "trash")
	if err != nil { // as on a full disk
		return os.RemoveAll(filepath.Join(root, name))
	}
	if err := os.Rename(filepath.Join(root, name), filepath.Join(trash, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
