package shard

import (
	"bytes"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/replication/internal/vectors"
)

type vectorFile struct {
	Messages []struct {
		Header
		Name         string
		Hex, Payload vectors.Hex
		Value        json.RawMessage
		Rejection    *Rejection
	} `json:"shard_messages"`
	TooShort []vectors.Hex `json:"shard_too_short"`
	Inputs   []struct {
		Envelope[json.RawMessage]
		Codec Codec `json:"shard_codec"`
		Text  string
		Hex   vectors.Hex
	}
}

func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

func TestMessages(t *testing.T) {
	var v vectorFile
	vectors.Read(t, &v)
	checkMessages(t, v, 19)
}

func TestUpstreamMessages(t *testing.T) {
	var v vectorFile
	vectors.ReadShared(t, "vectors.json", &v)
	checkMessages(t, v, 23)
}

func checkMessages(t *testing.T, v vectorFile, count int) {
	if len(v.Messages) != count || len(v.TooShort) != 3 {
		t.Errorf("%d messages, and %d short ones", len(v.Messages), len(v.TooShort))
	}
	for _, c := range v.Messages {
		h, payload, err := Parse(c.Hex)
		if err != nil || h != c.Header || !bytes.Equal(payload, c.Payload) || !bytes.Equal(h.Append(nil), c.Hex[:HeaderSize]) {
			t.Errorf("%s: got %+v, %x, %v", c.Name, h, payload, err)
		}
		format := Format{Codec: h.Codec}
		var value json.RawMessage
		if err := format.Unmarshal(payload, &value); c.Value != nil && !sameJSON(value, c.Value) || h.Codec > MessagePack && err == nil {
			t.Errorf("%s: got %s, %v", c.Name, value, err)
		}
		if got, err := format.DecodeRejection(payload); c.Rejection != nil && (err != nil || !reflect.DeepEqual(&got, c.Rejection)) {
			t.Errorf("%s: got %+v, %v", c.Name, got, err)
		}
	}
	for _, message := range v.TooShort {
		if _, _, err := Parse(message); err == nil {
			t.Errorf("%x was accepted", message)
		}
	}
}

func TestInputs(t *testing.T) {
	var v vectorFile
	if vectors.Read(t, &v); len(v.Inputs) != 13 {
		t.Errorf("%d inputs", len(v.Inputs))
	}
	for _, c := range v.Inputs {
		ours, binary, err := EncodeInput(c.Codec, c.Input, *c.ClientSeq)
		if err != nil || binary != (c.Hex != nil) {
			t.Errorf("%s: binary is %t, %v", c.Input, binary, err)
		}
		for _, message := range [][]byte{ours, append(c.Hex, c.Text...)} {
			got, err := DecodeInput[json.RawMessage](Format{Codec: c.Codec}, message, binary)
			if err != nil || !sameJSON(got.Input, c.Input) || *got.ClientSeq != *c.ClientSeq {
				t.Errorf("%x: got %s, %v", message, got.Input, err)
			}
		}
	}
}

func TestBadInputsKeepTheirNumber(t *testing.T) {
	for message, numbered := range map[string]bool{
		`{"input":"x","client_seq":4}`: true, `{"client_seq":4}`: true, `{"input":300,"client_seq":4}`: true,
		`{"input":1,"client_seq":-4}`: false, `{`: false, `null`: false,
	} {
		if e, err := DecodeInput[int8](Format{}, []byte(message), false); err == nil || numbered != (e.ClientSeq != nil) {
			t.Errorf("%s: got %+v, %v", message, e, err)
		}
	}
}

func TestMessagePackMeansWhatJSONDoes(t *testing.T) {
	type value struct {
		Aim   float32        `json:"aim"`
		Big   uint64         `json:"big"`
		Blob  []byte         `json:"blob"`
		Slots map[int]string `json:"slots"`
	}
	format, want := Format{Codec: MessagePack}, value{1.5, 1<<64 - 1, []byte{0xff}, map[int]string{3: "a"}}
	ours, err := format.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	foreign := "\x84\xa3aim\xcb\x3f\xf8\x00\x00\x00\x00\x00\x00\xa3big\xcf\xff\xff\xff\xff\xff\xff\xff\xff\xa4blob\xc4\x01\xff\xa5slots\x81\x03\xa1a"
	for _, data := range [][]byte{ours, []byte(foreign)} {
		var got value
		if err := format.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%x: got %+v, %v", data, got, err)
		}
	}
}

func TestBadMessagePack(t *testing.T) {
	for data, message := range map[string]string{
		"": "EOF", "\xdd\x7f\xff\xff\xff\x01": "at byte 6: EOF", "\xdf\x7f\xff\xff\xff": "EOF", "\xc6\x7f\xff\xff\xff": "EOF",
		"\x01\x01": "bytes remain", "\x81\x90\x01": "no JSON form", "\xc1": "unknown code", strings.Repeat("\x91", 1<<20): "limit of 256",
	} {
		if err := (Format{Codec: MessagePack}).Unmarshal([]byte(data), new(any)); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%.9x: got %v, want %q", data, err, message)
		}
	}
}

// Whatever MessagePack is accepted is valid JSON, which survives the way there and back.
func FuzzMessage(f *testing.F) {
	var v vectorFile
	vectors.Read(f, &v)
	for _, c := range v.Messages {
		f.Add([]byte(c.Hex))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		h, payload, err := Parse(message)
		if err != nil {
			return
		}
		if !bytes.Equal(append(h.Append(nil), payload...), message) {
			t.Errorf("the header is %+v", h)
		}
		if text, err := unpack(payload); err == nil {
			packed, err := pack(text)
			if again, _ := unpack(packed); !sameJSON(text, again) {
				t.Errorf("%s became %s (%v)", text, again, err)
			}
		}
	})
}

func TestCredentialsTravelEitherWay(t *testing.T) {
	want := Credentials{Token: "a b+c/=,é", Ticket: "v1.x_-.y"}
	protocols := want.Subprotocols()
	if protocols[0] != "bearer.a%20b%2Bc%2F%3D%2C%C3%A9" {
		t.Errorf("got %q", protocols)
	}
	if got, echo := ReadCredentials(want.Header()); got != want || echo != "" {
		t.Errorf("from headers: %+v, %q", got, echo)
	}
	for _, offered := range [][]string{protocols, {"chat, " + protocols[1] + ", " + protocols[0]}} {
		if got, echo := ReadCredentials(http.Header{"Sec-Websocket-Protocol": offered}); got != want || echo != protocols[0] {
			t.Errorf("from %q: %+v, %q", offered, got, echo)
		}
	}
}
