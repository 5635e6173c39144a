package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// repositoryFiles reads the files with some endings, by path.
func repositoryFiles(t *testing.T, endings ...string) map[string]string {
	files := map[string]string{}
	must(t, filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && slices.Contains([]string{"node_modules", "testdata", "dist", ".git"}, entry.Name()) {
			return fs.SkipDir
		}
		if slices.Contains(endings, filepath.Ext(path)) {
			data, err := os.ReadFile(path)
			files[path] = string(data)
			return err
		}
		return nil
	}))
	return files
}

// A sample is compiled by being part of a file that is: its lines are there, in order, however they are formatted.
func TestTheManualsSamplesAreInCompiledFiles(t *testing.T) {
	t.Parallel()
	noise := regexp.MustCompile(`(^|\s)//.*|[\s,;]|\{" "\}`)
	squeeze := func(text string) string { return noise.ReplaceAllString(text, "") }
	sources := repositoryFiles(t, ".go", ".ts", ".tsx", ".tmpl")
	for path, text := range sources {
		if sources[path] = squeeze(text); strings.Contains(path, ".test.") {
			delete(sources, path) // tsc does not check these
		}
	}
	samples := 0
	for page, text := range repositoryFiles(t, ".md") {
		for _, block := range regexp.MustCompile("(?s)```(?:go|tsx?)\r?\n(.*?)```").FindAllStringSubmatch(text, -1) {
			samples++
			lines, best := strings.Split(block[1], "\n"), 0
			for i := range lines {
				lines[i] = squeeze(lines[i])
			}
			for _, rest := range sources {
				matched := 0
				for ; matched < len(lines) && strings.Contains(rest, lines[matched]); matched++ {
					_, rest, _ = strings.Cut(rest, lines[matched])
				}
				best = max(best, matched)
			}
			if best < len(lines) {
				t.Errorf("%s: no example has this line after the ones before it: %s", page, strings.Split(block[1], "\n")[best])
			}
		}
	}
	equal(t, "there are samples", samples > 20, true)
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages := repositoryFiles(t, ".md")
	for page, text := range pages {
		text = regexp.MustCompile("(?s)```.*?```|`[^`]*`").ReplaceAllString(text, "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(text, -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			headings := regexp.MustCompile(`[^\w#\n-]`).ReplaceAllString(strings.ToLower(replace(pages[target], " ", "-")), "")
			if _, err := os.Stat(target); err != nil || link[2] != "" && !strings.Contains(headings, "#-"+link[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", page, link[0])
			}
		}
	}
}
