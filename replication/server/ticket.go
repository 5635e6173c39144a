package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"time"
)

const minSecretBytes = 16

var errShortSecret = errors.New("the ticket secret is shorter than 16 bytes")

// Ticket admits one subscriber to one shard until it expires. Its holder can read it.
type Ticket struct {
	Shard      string `json:"shard"`
	Subscriber string `json:"sid"`
	// Expires is in Unix seconds.
	Expires int64           `json:"exp"`
	UserID  string          `json:"user_id"`
	Claims  json.RawMessage `json:"claims"`
}

// Sign returns the ticket for a client's credentials. The secret must have at least 16 bytes.
func (t Ticket) Sign(secret []byte) (string, error) {
	if len(secret) < minSecretBytes {
		return "", errShortSecret
	}
	payload, err := json.Marshal(t)
	if err != nil {
		return "", err
	}
	return signed(base64.RawURLEncoding.EncodeToString(payload), secret), nil
}

func signed(payload string, secret []byte) string {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte("v1." + payload))
	return "v1." + payload + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// Tickets returns an Authorize function that admits the holders of tickets. Their identity is the [Ticket].
func Tickets(secret []byte) func(Request) (any, error) {
	return func(r Request) (any, error) {
		payload, _, _ := strings.Cut(strings.TrimPrefix(r.Ticket, "v1."), ".")
		switch {
		case len(secret) < minSecretBytes:
			return nil, errShortSecret
		case r.Ticket == "":
			return nil, errors.New("no ticket was given")
		case !hmac.Equal([]byte(r.Ticket), []byte(signed(payload, secret))):
			return nil, errors.New("the ticket's signature is wrong")
		}
		var t Ticket
		data, err := base64.RawURLEncoding.DecodeString(payload)
		switch {
		case err != nil || json.Unmarshal(data, &t) != nil:
			return nil, errors.New("the ticket does not decode")
		case t.Shard != r.Shard || t.Subscriber != r.Subscriber:
			return nil, errors.New("the ticket is for another shard or subscriber")
		case t.Expires <= time.Now().Unix():
			return nil, errors.New("the ticket has expired")
		}
		return t, nil
	}
}
