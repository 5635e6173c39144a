// Command gen writes the TypeScript types of styles and the reference tables of docs/style.md
// from the table of keys. Its argument is the repository's root.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
)

const (
	typesPath = "js/src/style.gen.ts"
	pagePath  = "docs/style.md"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen ROOT")
	}
	root := os.Args[1]
	files, err := generate(root)
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(root, path), []byte(content), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns what each file should hold, by its path from the root.
func generate(root string) (map[string]string, error) {
	old, err := os.ReadFile(filepath.Join(root, pagePath))
	if err != nil {
		return nil, err
	}
	page, err := withReference(string(old))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", pagePath, err)
	}
	types, err := typeScript()
	return map[string]string{typesPath: types, pagePath: page}, err
}
