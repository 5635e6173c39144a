// Command api checks that api.txt records today's Go API, and that this API is compatible with the release's.
// It is a module of its own, so that a game's go.mod does not gain its dependencies.
//
//	go -C tools/api run . [-update]
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	root := flag.String("root", "../..", "the folder of the module to check")
	update := flag.Bool("update", false, "rewrite api.txt")
	flag.Parse()
	if err := check(*root, *update); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func check(root string, update bool) error {
	today, err := record(root)
	if err != nil {
		return err
	}
	path := filepath.Join(root, "api.txt")
	if update {
		if err := os.WriteFile(path, []byte(today), 0o666); err != nil {
			return err
		}
	}
	recorded, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	released, err := os.ReadFile(filepath.Join(root, "testdata/released/api.txt"))
	if err != nil {
		return err
	}
	breaks, err := incompatibilities(root, string(released), today)
	if err != nil {
		return err
	}
	if len(breaks) > 0 {
		return fmt.Errorf("these changes would break a program written for the release:\n%s", strings.Join(breaks, "\n"))
	}
	if strings.ReplaceAll(string(recorded), "\r\n", "\n") != today {
		return errors.New("the Go API differs from api.txt; run `make api` and review the difference")
	}
	return nil
}
