package imported

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// textsMarker starts a comment that holds a JSON object of texts, up to the end of its line. Built bundles hold it.
const textsMarker = "//! koromo-texts:"

// TextsComment returns a line that carries named texts in a script. An engine never reads it, so a large text costs
// nothing until the script asks the host for it.
func TextsComment(texts map[string]string) string {
	data, _ := json.Marshal(texts) // Strings cannot fail.
	return textsMarker + string(data) + "\n"
}

// Texts holds the texts of one comment.
type Texts string

// CutTexts takes the texts out of a script. Every other line and column stays where it was.
func CutTexts(code string) (string, Texts) {
	before, rest, found := strings.Cut(code, textsMarker+"{")
	if !found || before != "" && !strings.HasSuffix(before, "\n") {
		return code, ""
	}
	line, after, _ := strings.Cut(rest, "\n")
	return before + "\n" + after, Texts("{" + line)
}

// Get returns a text, or "" if none has the name.
func (t Texts) Get(name string) string { return gjson.Get(string(t), gjson.Escape(name)).String() }
