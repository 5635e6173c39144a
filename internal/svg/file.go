package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxFileBytes bounds a file, also once its entities have been expanded.
	MaxFileBytes = 8 << 20
	namespace    = "http://www.w3.org/2000/svg"
)

// Parse reads an SVG file.
func Parse(data []byte) (*Drawing, error) {
	// Whatever encoding a file names, all that is drawn is written in ASCII.
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	r := fileReader{data: data, decoder: xml.NewDecoder(bytes.NewReader(data))}
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := r.read(); err != nil {
		return nil, err
	}
	rules, ignored := parseRules(r.styles.String())
	if err := rules.apply(r.root, nil); err != nil {
		return nil, err
	}
	drawing, err := New(r.root)
	if err != nil {
		return nil, err
	}
	for _, rule := range ignored {
		drawing.warn("the style rule %.60q is ignored", rule)
	}
	return drawing, nil
}

type fileReader struct {
	data    []byte
	decoder *xml.Decoder

	root     *Element
	open     []*Element
	elements int
	// styles gathers the text of the <style> elements.
	styles strings.Builder
}

func (r *fileReader) read() error {
	for r.root == nil || len(r.open) > 0 {
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return errors.New("it has no <svg> element")
		}
		switch token := token.(type) {
		case xml.Directive:
			err = r.declareEntities(string(token))
		case xml.StartElement:
			err = r.start(token)
		case xml.EndElement:
			r.open = r.open[:len(r.open)-1]
		case xml.CharData:
			if len(r.open) > 0 && r.open[len(r.open)-1].Tag == "style" {
				r.styles.Write(token)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// declareEntities takes the plain entities that Illustrator names its namespaces and styles by. One that names a file
// stays unknown, and none is expanded inside another.
func (r *fileReader) declareEntities(doctype string) error {
	if r.decoder.Entity != nil {
		return nil // A file has one DOCTYPE.
	}
	r.decoder.Entity = map[string]string{}
	longest := 0
	for _, match := range regexp.MustCompile(`<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')`).FindAllStringSubmatch(doctype, -1) {
		r.decoder.Entity[match[1]] = match[2] + match[3]
		longest = max(longest, len(match[2]+match[3]))
	}
	if longest*bytes.Count(r.data, []byte("&")) > MaxFileBytes {
		return fmt.Errorf("its entities could expand past the limit of %d MiB", MaxFileBytes>>20)
	}
	return nil
}

func (r *fileReader) start(token xml.StartElement) error {
	r.elements++
	foreign := token.Name.Space != "" && token.Name.Space != namespace
	switch {
	case r.root == nil && (foreign || token.Name.Local != "svg"):
		return fmt.Errorf("its first element is <%.40s>, not SVG's <svg>", token.Name.Local)
	case r.elements > maxElements:
		return fmt.Errorf("it has more than the limit of %d elements", maxElements)
	case len(r.open) > maxDepth:
		return errTooDeep()
	}
	e := &Element{Tag: token.Name.Local, attributes: map[string]string{}}
	for _, attribute := range token.Attr {
		// Editors keep their own notes in namespaces. Of those, only xlink:href means anything to a drawing.
		if attribute.Name.Space == "" || attribute.Name.Local == "href" {
			e.attributes[attribute.Name.Local] = attribute.Value
		}
	}
	if r.root == nil {
		r.root = e
	} else if parent := r.open[len(r.open)-1]; !foreign && !isEditorsData(parent, e) {
		parent.Children = append(parent.Children, e)
	}
	r.open = append(r.open, e)
	return nil
}

// isEditorsData reports whether an element is the part of a <switch> that Illustrator writes for itself alone.
func isEditorsData(parent, e *Element) bool {
	return parent.Tag == "switch" && e.Has("requiredExtensions")
}
