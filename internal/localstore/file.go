package localstore

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// version is that of the file, which docs/storage.md describes. Every later release must read every earlier version.
const version = 1

var errNewer = errors.New("a newer version of the game wrote it")

// item holds a key and its value as JSON strings. They are never decoded, since a JavaScript string may hold half of a
// surrogate pair, which Go would replace.
type item struct{ key, value string }

// items holds each item under its identity.
type items map[string]item

// identity is the same for all the ways in which JSON can write a key.
func identity(key string) string {
	var text string
	if json.Unmarshal([]byte(key), &text) != nil || strings.ContainsRune(text, utf8.RuneError) {
		return "\xff" + key
	}
	return text
}

// object writes the items as a JSON object, one to a line.
func (all items) object() string {
	lines := make([]string, 0, len(all))
	for _, id := range slices.Sorted(maps.Keys(all)) {
		lines = append(lines, "\n    "+all[id].key+": "+all[id].value)
	}
	return "{" + strings.Join(lines, ",") + "\n  }"
}

func encode(all items) []byte {
	return fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"items\": %s\n}\n", version, all.object())
}

// decode reads a file. Any error but errNewer means that it is damaged.
func decode(data []byte) (items, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) {
		return nil, errors.New("it is not UTF-8")
	}
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		if syntax, placed := errors.AsType[*json.SyntaxError](err); placed {
			return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(data[:max(syntax.Offset-1, 0)], []byte("\n")), err)
		}
		return nil, err
	}
	file := gjson.ParseBytes(data)
	switch found := file.Get("version"); {
	case found.Num > version:
		return nil, fmt.Errorf("%w: its version is %s, and this one reads %d", errNewer, found.Raw, version)
	case found.Num != version:
		return nil, fmt.Errorf(`it has no "version": %d`, version)
	case !file.Get("items").IsObject():
		return nil, errors.New(`it has no object "items"`)
	}
	all := items{}
	for key, value := range file.Get("items").ForEach {
		if value.Type != gjson.String {
			return nil, fmt.Errorf("the item %.80s is not a string", key.Raw)
		}
		all[identity(key.Raw)] = item{key.Raw, value.Raw}
	}
	return all, nil
}
