package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/koromo-ui/koromo/replication/internal/wire"
	"github.com/koromo-ui/koromo/replication/shard"
)

// Options says where to connect and how. URL and Shard are required.
type Options struct {
	// URL is the endpoint, such as "ws://127.0.0.1:4321/shard". With no path, that is "/shard".
	URL   string
	Shard string
	// Subscriber is the id to join as. Empty means "anon".
	Subscriber  string
	Credentials shard.Credentials
	// Renew, if set, gives the credentials of each attempt instead, as tickets expire. It runs on another goroutine.
	Renew func(context.Context) (shard.Credentials, error)
	// Serializer reads the snapshots and rejections of a shard whose codec is bincode or the game's own.
	Serializer shard.Serializer

	// MinBackoff is the wait before reconnecting, which doubles up to MaxBackoff. Zero means 500 ms and 10 s.
	MinBackoff, MaxBackoff time.Duration
	// Timeout ends a connection whose dial or write takes that long, whose queue stays full, or on which nothing at all
	// arrives in that time after a ping. Zero means 10 s.
	Timeout time.Duration
	// MaxMessageBytes limits one message. Reading also pauses while that much waits for Poll. Zero means 16 MiB.
	MaxMessageBytes int
	// MaxPending limits the inputs that are not yet acknowledged. Zero means 1,024.
	MaxPending int
}

func (o *Options) setDefaults() error {
	if min(o.MinBackoff, o.MaxBackoff, o.Timeout) < 0 || min(o.MaxMessageBytes, o.MaxPending) < 0 {
		return errors.New("client: a wait or a limit in Options is negative")
	}
	o.MinBackoff = cmp.Or(o.MinBackoff, 500*time.Millisecond)
	o.MaxBackoff = max(cmp.Or(o.MaxBackoff, 10*time.Second), o.MinBackoff)
	o.Timeout = cmp.Or(o.Timeout, 10*time.Second)
	o.MaxMessageBytes = cmp.Or(o.MaxMessageBytes, wire.MaxMessageBytes)
	o.MaxPending = cmp.Or(o.MaxPending, 1024)
	return nil
}

func (o *Options) endpoint() (string, error) {
	u, err := url.Parse(o.URL)
	switch {
	case err == nil && u.User != nil:
		return "", errors.New("client: credentials never go in the URL: use Options.Credentials")
	case err != nil || u.Scheme != "ws" && u.Scheme != "wss" || u.Host == "":
		return "", fmt.Errorf("client: the URL %q is not of the form ws://HOST:PORT/shard or wss://HOST/shard", o.URL)
	case o.Shard == "":
		return "", errors.New("client: Options.Shard is empty")
	}
	query := u.Query()
	query.Set("shard", o.Shard)
	query.Set("sid", cmp.Or(o.Subscriber, "anon"))
	query.Set("v", "2")
	u.Path, u.RawQuery, u.Fragment = cmp.Or(u.Path, "/shard"), query.Encode(), ""
	return u.String(), nil
}
