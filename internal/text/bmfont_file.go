package text

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// bmRecord is one line of a BMFont file in text, or one element of one in XML. Its names are in lower case.
type bmRecord struct {
	tag    string
	line   int
	fields map[string]string
}

// numbers reads fields, each of which must lie within a 16-bit range unless it names a character. One that is absent is 0.
func (r bmRecord) numbers(into map[string]*int) error {
	for name, number := range into {
		written, has := r.fields[name]
		if !has {
			continue
		}
		limit := float64(1<<15 - 1)
		if name == "id" || name == "first" || name == "second" {
			limit = 0x10FFFF
		}
		value, err := strconv.ParseFloat(written, 64)
		if err != nil || !(value >= -limit && value <= limit) {
			return fmt.Errorf("line %d: %s is %.20q, which is not a number within ±%.0f", r.line, name, written, limit)
		}
		*number = int(value)
	}
	return nil
}

// IsBMFont reports whether a file starts as a BMFont does, in any of its forms.
func IsBMFont(data []byte) bool {
	start, _ := decodeText(data[:min(len(data), 256)])
	return regexp.MustCompile(`^(?i)\s*(<|info\s|BMF)`).Match(start)
}

func decodeText(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return decoded, err
}

// readBMRecords passes each record of a file to a function.
func readBMRecords(data []byte, take func(bmRecord) error) error {
	if bytes.HasPrefix(data, []byte("BMF")) {
		return errors.New("BMFont's binary form is not supported: export it as text or XML")
	}
	data, err := decodeText(data)
	if err != nil {
		return err
	}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
		return readBMElements(data, take)
	}
	field := regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		number++
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		record := bmRecord{tag: strings.ToLower(words[0]), line: number, fields: map[string]string{}}
		for _, match := range field.FindAllStringSubmatch(line, -1) {
			record.fields[strings.ToLower(match[1])] = match[2] + match[3]
		}
		if err := take(record); err != nil {
			return err
		}
	}
	return nil
}

func readBMElements(data []byte, take func(bmRecord) error) error {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		element, starts := token.(xml.StartElement)
		if !starts {
			continue
		}
		record := bmRecord{tag: strings.ToLower(element.Name.Local), fields: map[string]string{}}
		record.line, _ = decoder.InputPos()
		for _, attribute := range element.Attr {
			record.fields[strings.ToLower(attribute.Name.Local)] = attribute.Value
		}
		if err := take(record); err != nil {
			return err
		}
	}
}
