package main

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// decoder turns one message into the value to print, and says whether the message was accepted.
type decoder func(message []byte) (result any, accepted bool)

// decoders makes a decoder for each format. One may keep state from line to line.
func decoders() map[string]decoder {
	return map[string]decoder{
		"brrp":        decodeBRRP,
		"commands":    decodeCommands,
		"replication": newReplicationDecoder(),
	}
}

func declareDecode(flags *flag.FlagSet) func(console, []string) error {
	known := strings.Join(slices.Sorted(maps.Keys(decoders())), ", ")
	format := flags.String("format", "", "one of "+known)
	return func(c console, names []string) error {
		decode := decoders()[strings.ToLower(*format)]
		if decode == nil || len(names) > 0 {
			return wrongCall("give -format as one of " + known + ", and the messages on standard input")
		}
		return decodeLines(c, decode)
	}
}

func decodeLines(c console, decode decoder) (outcome error) {
	lines := textLines(c.in)
	for number := 1; lines.Scan(); number++ {
		// An empty line is an empty message.
		message, err := hex.DecodeString(strings.Join(strings.Fields(lines.Text()), ""))
		var result any = map[string]string{"error": "BadHex"}
		accepted := false
		if err == nil {
			result, accepted = decode(message)
		} else {
			fmt.Fprintf(c.err, "line %d: %v\n", number, err)
		}
		if !accepted {
			outcome = errReported
		}
		if err := printJSON(c.out, result); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line holds more than the limit of %d bytes a message", ui.Limits{}.WithDefaults().FrameBytes)
	}
	if lines.Err() != nil {
		return lines.Err()
	}
	return outcome
}

func textLines(text io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, 2*ui.Limits{}.WithDefaults().FrameBytes+len("\r\n"))
	return lines
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func decodeBRRP(message []byte) (any, bool) {
	frame, err := brrp.Decode(message)
	if refusal, refused := errors.AsType[*brrp.Error](err); refused {
		return map[string]any{"error": refusal.Kind, "offset": refusal.Offset}, false
	}
	return struct {
		Root string    `json:"root"`
		Ops  []brrp.Op `json:"ops"`
	}{frame.Root, append([]brrp.Op{}, frame.Ops...)}, true
}
