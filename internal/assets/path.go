package assets

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/suggest"
)

const regionPrefix = "xywh="

var (
	sheetName = regexp.MustCompile(`(?is)^(.*?\.json)(?:#(.*))?$`)
	// atlasName needs a frame's name, since SetImage and a picture's file may use these endings too.
	atlasName = regexp.MustCompile(`(?is)^(.*?\.(?:atlas|atlas\.txt|xml))#(.*)$`)
	// foreignPath matches the start of a URL or of a Windows drive.
	foreignPath = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z0-9+.-]*://|[A-Za-z]:/|data:)`)
)

// parseImageName splits a name into its file and what follows the #. Elsewhere a # is part of the file's name.
func parseImageName(name string) (key fileKey, part string, err error) {
	if match := sheetName.FindStringSubmatch(name); match != nil {
		name, part, key.kind = match[1], match[2], kindSheet
	} else if at := strings.LastIndex(name, "#"+regionPrefix); at >= 0 {
		name, part = name[:at], name[at+1:]
	} else if match := atlasName.FindStringSubmatch(name); match != nil {
		name, part, key.kind = match[1], match[2], kindSheet
	}
	key.path, err = cleanPath(name)
	return key, part, err
}

func forwardSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// cleanPath turns a path as typed into one that an fs.FS takes.
func cleanPath(name string) (string, error) {
	name = forwardSlashes(name)
	if foreignPath.MatchString(name) {
		return "", errors.New("assets come only from the asset folder: give a path within it")
	}
	name = path.Clean(strings.TrimLeft(name, "/"))
	switch {
	case name == ".":
		return "", errors.New("the path names no file")
	case name == ".." || strings.HasPrefix(name, "../"):
		return "", errors.New("the path leaves the asset folder")
	}
	return name, nil
}

// view returns all of a picture, or the part that "xywh=x,y,w,h" names. That of a GIF is of its first frame.
func (c content) view(part string) (v view, err error) {
	v.frame = wholeFrame(c.texture)
	if c.animation != nil {
		v = animatedView(c.animation)
	}
	v.warning = c.warning
	if part != "" {
		v.animation = nil
		v.frame, err = regionFrame(v.frame, part)
	}
	return v, err
}

func regionFrame(whole Frame, part string) (Frame, error) {
	var numbers []int
	fields := strings.Split(strings.TrimPrefix(part, regionPrefix), ",")
	for _, field := range fields {
		if n, err := strconv.ParseUint(strings.TrimSpace(field), 10, 30); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(fields) != 4 || len(numbers) != 4 || numbers[2] == 0 || numbers[3] == 0 {
		return Frame{}, errors.New("a region is four whole numbers with a width and a height above zero, as in #xywh=0,0,16,16")
	}
	corner, size := image.Pt(numbers[0], numbers[1]), image.Pt(numbers[2], numbers[3])
	return sheetEntry{Frame: Frame{Region: image.Rectangle{corner, corner.Add(size)}, Size: size}}.within(whole.Texture, whole.Region)
}

// missing explains that a file does not exist, and names one that differs only by letter case or is spelled nearly so.
func missing(fsys fs.FS, name string) error {
	found := "."
	for want := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(fsys, found) // A folder that cannot be listed has nothing to suggest.
		names := make([]string, len(entries))
		for i, entry := range entries {
			names[i] = entry.Name()
		}
		if !slices.Contains(names, want) {
			var ok bool
			if want, ok = suggest.Nearest(want, names); !ok {
				return fs.ErrNotExist
			}
		}
		found = path.Join(found, want)
	}
	switch {
	case found == name:
		return fs.ErrNotExist
	case strings.EqualFold(found, name):
		return fmt.Errorf("%w; did you mean %q? Letter case counts", fs.ErrNotExist, found)
	}
	return fmt.Errorf("%w; did you mean %q?", fs.ErrNotExist, found)
}
