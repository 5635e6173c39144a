package reactbridge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/koromo-ui/koromo/internal/style"
)

// maxCachedStyleBytes bounds the JSON of the styles that are remembered.
const maxCachedStyleBytes = 1 << 20

// styleCache parses each style's JSON once, so that equal nodes share a sheet.
type styleCache struct {
	parser style.Parser
	parsed map[string]parsedStyle
	bytes  int
}

type parsedStyle struct {
	sheet  *style.Sheet
	faults []fault
}

func (c *styleCache) parse(json string) parsedStyle {
	parsed, cached := c.parsed[json]
	if cached {
		return parsed
	}
	var errs []error
	parsed.sheet, errs = c.parser.Parse([]byte(json))
	for _, err := range errs {
		parsed.faults = append(parsed.faults, styleFault(err))
	}
	if c.parsed == nil || c.bytes+len(json) > maxCachedStyleBytes {
		c.parsed = map[string]parsedStyle{}
		c.bytes = 0
	}
	c.parsed[strings.Clone(json)] = parsed
	c.bytes += len(json)
	return parsed
}

func styleFault(err error) fault {
	if keyed, ok := errors.AsType[*style.Error](err); ok && keyed.Key != "" {
		return fault{property: "style." + keyed.Key, message: keyed.Value + ": " + keyed.Err.Error()}
	}
	return fault{property: "style", message: err.Error()}
}

// rootSheet lays a root's own style, which is JSON or empty, over the one that fills the viewport.
func rootSheet(id, own string) (*style.Sheet, error) {
	if own == "" {
		return style.FillParent(), nil
	}
	sheet, faults := style.Parse([]byte(own))
	if len(faults) > 0 {
		return nil, fmt.Errorf("the style of the root %q: %w", id, errors.Join(faults...))
	}
	return style.Merge(style.FillParent(), sheet), nil
}
