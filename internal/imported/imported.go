// Package imported carries the images that a script imports, and its large texts, from the bundler to the game.
//
// Each travels in a comment of the script. So it reaches the game with the script from any source and whatever the
// asset folder is, and takes no room in the script's heap.
package imported

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"iter"
	"path"
	"regexp"
	"strings"
)

const (
	// marker comes before an image's name, a colon and its bytes in base64, which a space ends.
	marker = "koromo-imported-image:"
	folder = "imported/"
)

// unsafeInName matches what would need quoting in a comment, a string or a url().
var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// Module returns JavaScript whose default export is the name of an image. The name changes with the bytes.
func Module(fileName string, data []byte) string {
	extension := path.Ext(fileName)
	stem := unsafeInName.ReplaceAllString(strings.TrimSuffix(fileName, extension), "_")
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s%s-%x%s", folder, stem, sum[:6], extension)
	// esbuild keeps a comment that starts with an exclamation mark, even when it minifies.
	return fmt.Sprintf("/*! %s%s:%s */\nexport default %q;\n", marker, name, base64.StdEncoding.EncodeToString(data), name)
}

// Images yields the name and the bytes of each image in a script.
func Images(code string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for {
			_, rest, found := strings.Cut(code, marker+folder)
			if !found {
				return
			}
			var entry string
			entry, code, _ = strings.Cut(rest, " ")
			name, encoded, _ := strings.Cut(entry, ":")
			data, err := base64.StdEncoding.DecodeString(encoded)
			if err == nil && !yield(folder+name, data) {
				return
			}
		}
	}
}
