package assets

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// maxSheetParts bounds a sheet's pictures, frames, slices and tags. Each takes hundreds of bytes, and a file may give
// one in two.
const maxSheetParts = 250_000

func checkSheetParts(count int) error {
	if count > maxSheetParts {
		return fmt.Errorf("it has more than the limit of %d pictures, frames, slices and tags", maxSheetParts)
	}
	return nil
}

// checkJSONParts passes a sheet of real frames however many it has, since games have shipped with no such limit.
func checkJSONParts(data []byte) error {
	const (
		listLevels    = 3
		shortestFrame = len(`{"frame":{"w":1,"h":1}}`)
	)
	count := countJSONParts(gjson.ParseBytes(data), listLevels)
	if count <= len(data)/shortestFrame {
		return nil
	}
	return checkSheetParts(count)
}

// countJSONParts counts the items of the lists that sheetJSON would hold, down to a number of levels.
func countJSONParts(object gjson.Result, levels int) (count int) {
	if levels == 0 || !object.IsObject() {
		return 0
	}
	for key, value := range object.ForEach {
		// encoding/json matches keys in any case.
		named := func(name string) bool { return strings.EqualFold(key.Str, name) }
		switch {
		case named("meta"):
			count += countJSONParts(value, levels-1)
		case named("frames"), named("frameTags"), named("keys"):
			for range value.ForEach {
				count++
			}
		case named("textures"), named("slices"):
			for _, item := range value.ForEach {
				count += max(1, countJSONParts(item, levels-1))
			}
		}
	}
	return count
}
