package bundler

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const (
	// lockName is a folder that exists while packages are being installed. Its owner keeps touching it, so one that
	// has gone untouched for lockLife was left by a process that died.
	lockName = ".koromo-install"
	lockLife = 10 * time.Second
)

// Install fetches the npm packages of the project that dir lies in, if it has no node_modules, and says so to log,
// which may be nil. It runs `npm ci`, or `npm install` where there is no lockfile. Outside any npm project it does
// nothing. Several processes may call it at once.
//
// It also keeps the npm package koromo at this module's version: in a project that koromo init has made it replaces
// koromo.tgz and installs that, and in another it returns an error that says what to run.
//
// An installation that fails leaves the project as it was. One whose process dies is undone by the next call.
func Install(dir string, log io.Writer) error { return InstallContext(context.Background(), dir, log) }

// InstallContext is [Install], which the context can stop and undo.
func InstallContext(ctx context.Context, dir string, log io.Writer) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	root, found := packageRoot(dir)
	if !found {
		return nil
	}
	modules, lockDir := filepath.Join(root, modulesName), filepath.Join(root, lockName)
	unfinished := exists(lockDir) || exists(filepath.Join(root, backupName))
	if exists(modules) && !unfinished && mismatch(root) == nil && !hasStaleTarball(root) {
		return nil
	}
	unlock, abandoned, err := lock(ctx, lockDir)
	if err != nil {
		return fmt.Errorf("dev: cannot install the npm packages: %w", err)
	}
	defer unlock()
	if log == nil {
		log = io.Discard
	}
	if err := restoreBackup(root); err != nil {
		return err
	}
	halfDone := abandoned && !exists(filepath.Join(modules, receiptName))
	if (!exists(modules) || halfDone) && !hasStaleTarball(root) {
		verb := "install"
		if exists(filepath.Join(root, "package-lock.json")) {
			verb = "ci"
		}
		fetch := func() error { return runNPM(ctx, root, log, "to fetch the UI's packages", verb) }
		if err := wholeOrNothing(root, fetch); err != nil {
			return err
		}
	}
	return matchModule(ctx, root, log)
}

// packageRoot is the folder of the nearest package.json, or of the workspace that it belongs to.
func packageRoot(dir string) (string, bool) {
	root, found := findUp(dir, "package.json")
	if !found || exists(filepath.Join(root, "package-lock.json")) || exists(filepath.Join(root, "node_modules")) {
		return root, found
	}
	if outer, found := findUp(filepath.Dir(root), "package.json"); found && hasWorkspace(outer, root) {
		return outer, true
	}
	return root, true
}

func hasWorkspace(outer, member string) bool {
	var manifest struct{ Workspaces []string }
	readManifest(outer, &manifest)
	name, _ := filepath.Rel(outer, member)
	return slices.ContainsFunc(manifest.Workspaces, func(pattern string) bool {
		matches, _ := filepath.Match(filepath.Clean(pattern), name)
		return matches
	})
}

func runNPM(ctx context.Context, root string, log io.Writer, purpose, verb string, packages ...string) error {
	npm, err := exec.LookPath("npm")
	if err != nil {
		return fmt.Errorf("dev: the UI's packages in %s are not installed, and npm is not on the PATH; "+
			"install Node.js 20 or later from https://nodejs.org and run this again", root)
	}
	fmt.Fprintf(log, "koromo: running `npm %s` in %s, %s. This happens once.\n", verb, root, purpose)
	command := exec.CommandContext(ctx, npm, append([]string{verb, "--no-audit", "--no-fund"}, packages...)...)
	command.Dir = root
	command.WaitDelay = time.Second // A package's script may outlive npm, and keep its output open.
	if output, err := command.CombinedOutput(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("dev: `npm %s` failed in %s: %w\n%s", verb, root, err, output)
	}
	return os.MkdirAll(filepath.Join(root, modulesName), 0o777) // npm makes none for a project with no dependencies
}

// lock waits for the lock, and reports whether its last owner died holding it.
func lock(ctx context.Context, path string) (unlock func(), abandoned bool, err error) {
	for {
		if err = os.Mkdir(path, 0o777); err == nil {
			break
		}
		if !errors.Is(err, fs.ErrExist) {
			return nil, false, err
		}
		// Of those who find the lock stale, the one who makes this folder inherits it.
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > lockLife {
			if abandoned = os.Mkdir(filepath.Join(path, fmt.Sprint(info.ModTime().UnixNano())), 0o777) == nil; abandoned {
				break
			}
		}
		if ctx.Err() != nil {
			return nil, false, context.Cause(ctx)
		}
		time.Sleep(50 * time.Millisecond)
	}
	release, released := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(released)
		for {
			select {
			case now := <-time.After(lockLife / 10):
				_ = os.Chtimes(path, now, now)
			case <-release:
				_ = os.RemoveAll(path)
				return
			}
		}
	}()
	return func() { close(release); <-released }, abandoned, nil
}
