package tests

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A type with more methods than this has more than one job.
const mostMethods = 60

func TestNoTypeHasTooManyMethods(t *testing.T) {
	t.Parallel()
	receiver := regexp.MustCompile(`(?m)^func \((?:\w+ )?\*?(\w+)`)
	counts := map[string]int{}
	for path, source := range repositoryFiles(t, ".go") {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, match := range receiver.FindAllStringSubmatch(source, -1) {
			counts[filepath.Base(filepath.Dir(path))+"."+match[1]]++
		}
	}
	equal(t, "the count finds a node's methods", counts["tree.Node"] > 30, true)
	for name, count := range counts {
		if count > mostMethods {
			t.Errorf("%s has %d methods, and the limit is %d", name, count, mostMethods)
		}
	}
}
