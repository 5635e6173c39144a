package session

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

// request is the body of every message from the prelude that is not a frame.
type request struct {
	Root, Name, Text      string
	Stack, ComponentStack string
	ID, CallID            uint64
}

// receive is the host function. A reply that starts with "!" is an error for the prelude to throw.
func (r *runner) receive(kind, text string) string {
	reply, err := r.dispatch(kind, text)
	if err != nil {
		return "!" + err.Error()
	}
	return reply
}

func (r *runner) dispatch(kind, text string) (reply string, err error) {
	switch kind {
	case "due":
		r.due, err = strconv.ParseFloat(text, 64)
		return "", err
	case "progress":
		// Each message of a backlog has the limit to itself: a script that is only slow is not stuck.
		r.watchdog.start()
		return "", nil
	case "bytes":
		return r.frameOfBytes(text)
	case "pack":
		return r.frameOfText(text)
	case "plural", "number":
		return localize(kind, text)
	case "text":
		// The space keeps a text that starts with "!" from being taken for an error.
		return " " + r.sources.texts.Get(text), nil
	case "stopwatch":
		return strconv.FormatInt(time.Since(r.started).Microseconds(), 10), nil
	case "zone":
		return localZone(), nil
	case "random":
		return randomHex(text)
	case "store":
		key, value, _ := strings.Cut(text, "\n")
		r.waitForHost(func() { err = r.Storage.Change(key, value) })
		return "", err
	}
	var req request
	if err := json.Unmarshal([]byte(text), &req); err != nil {
		return "", err
	}
	r.waitForHost(func() { reply = r.serveRequest(kind, req) })
	return reply, nil
}

func (r *runner) serveRequest(kind string, req request) (reply string) {
	switch kind {
	case "call":
		r.Host.Call(req.Name, req.Text, req.CallID)
	case "command":
		r.Host.Command(req.Root, req.ID, req.Name, req.Text, req.CallID)
	case "entity":
		if entity, ok := r.Host.EntityID(req.ID); ok {
			return strconv.FormatUint(entity, 10)
		}
		return "null"
	case "console":
		r.Host.Console(req.Name, r.sources.mapPlaces(req.Text))
	case "fault", "notice":
		fault := r.sources.fault(req.Text, req.Stack, req.ComponentStack)
		fault.Notice = kind == "notice"
		r.Host.Fault(fault)
	}
	return ""
}

func (r *runner) frameOfBytes(encoded string) (string, error) {
	if err := r.checkSize(base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(encoded, "=")))); err != nil {
		return "", err
	}
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return "", err
	}
	frame, err := brrp.Decode(data)
	if err != nil {
		return "", err
	}
	return r.send(frame, data), nil
}

func (r *runner) frameOfText(text string) (string, error) {
	frame, err := unpack(text, r.MaxFrameBytes)
	if err != nil {
		return "", err
	}
	data, err := brrp.Encode(frame)
	if err != nil {
		return "", err
	}
	if err := r.checkSize(len(data)); err != nil {
		return "", err
	}
	return r.send(frame, data), nil
}

func (r *runner) checkSize(size int) error {
	if size > r.MaxFrameBytes {
		return frameTooLarge(r.MaxFrameBytes)
	}
	return nil
}

func frameTooLarge(limit int) error {
	return fmt.Errorf("the frame was refused: it is larger than Limits.FrameBytes, %d", limit)
}

// send passes a frame on, and replies with the highest id that it creates.
func (r *runner) send(frame brrp.Frame, data []byte) string {
	var highest uint64
	for i := range frame.Ops {
		if op := &frame.Ops[i]; op.Code == brrp.CreateNode || op.Code == brrp.CreateText {
			highest = max(highest, op.ID)
		}
	}
	r.waitForHost(func() { r.Host.Frame(frame, data) })
	if highest == 0 {
		return ""
	}
	return strconv.FormatUint(highest, 10)
}

func randomHex(count string) (string, error) {
	const most = 65536 // as in a browser
	n, err := strconv.ParseUint(count, 10, 32)
	if err != nil || n > most {
		return "", fmt.Errorf("getRandomValues fills at most %d bytes, not %s", most, count)
	}
	data := make([]byte, n)
	_, err = rand.Read(data)
	return hex.EncodeToString(data), err
}
