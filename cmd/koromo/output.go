package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/koromo-ui/koromo/internal/outdir"
)

// interruptible lets a command tidy up after Ctrl+C. A second one ends it at once.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// follow carries out a plan for the folder dir, whose files have been staged.
func follow(ctx context.Context, c console, folder *outdir.Folder, dir string, plan outdir.Plan) error {
	if len(plan.Conflicts) > 0 {
		return notOurs(dir, plan.Conflicts)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if len(plan.Doubtful) > 0 {
		copies, err := folder.CopyOut(plan.Doubtful)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.err, "koromo: replacing %s. Nothing shows who wrote that, so there is a copy in %s.\n", listed(dir, plan.Doubtful), copies)
	}
	return folder.Swap(plan.Remove, plan.Add)
}

func notOurs(dir string, names []string) error {
	return wrongCall(fmt.Sprintf("koromo did not write %s, or it has been changed since; remove it, or name another folder with -o", listed(dir, names)))
}

// listed names the first few of some files.
func listed(dir string, names []string) string {
	const shown = 3
	var paths []string
	for _, name := range names[:min(len(names), shown)] {
		paths = append(paths, filepath.Join(dir, name))
	}
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(paths, ", "), len(names)-shown)
	}
	return strings.Join(paths, ", ")
}

// realPath follows the links in a path, as far as it exists.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil || filepath.Dir(path) == path {
		return resolved, err
	}
	parent, err := realPath(filepath.Dir(path))
	return filepath.Join(parent, filepath.Base(path)), err
}

func within(dir, path string) bool {
	rest, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rest)
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
