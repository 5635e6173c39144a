package bundler

import (
	"path/filepath"
	"regexp"
	"strings"
)

// matchGlob returns the files that an import with a variable in its path may load, by the path that loads each. esbuild
// has bundled them, but gives only the pattern, such as "./loc/**/*.json". All names are from the entry's folder, dir.
func matchGlob(dir, importer, pattern string, files []string) map[string]string {
	fixed, _, _ := strings.Cut(pattern, "*")
	prefix := fixed[:strings.LastIndex(fixed, "/")+1]
	folder, err := realPath(filepath.Join(dir, filepath.Dir(importer), prefix))
	if err != nil {
		return nil // There is no such folder, and so no file.
	}
	wildcards := strings.NewReplacer(`\*\*/`, `(.*/)?`, `\*`, `[^/]*`)
	matcher, err := regexp.Compile("^" + wildcards.Replace(regexp.QuoteMeta(pattern[len(prefix):])) + "$")
	if err != nil {
		return nil
	}
	matches := map[string]string{}
	for _, file := range files {
		rest, err := filepath.Rel(folder, filepath.Join(dir, file))
		if err == nil && filepath.IsLocal(rest) && matcher.MatchString(filepath.ToSlash(rest)) {
			matches[prefix+filepath.ToSlash(rest)] = file
		}
	}
	return matches
}
