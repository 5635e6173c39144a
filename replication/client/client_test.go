package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
	"github.com/koromo-ui/koromo/replication/shard"
)

// rig is a client, the server's end of its connection, and all that its handlers have heard.
type rig struct {
	*Client
	t     *testing.T
	shard *loopback.Shard
	peer  *loopback.Peer
	heard []string
}

func newRig(t *testing.T, options Options) *rig {
	r := &rig{t: t, shard: loopback.NewShard(t)}
	options.URL, options.Shard, options.MinBackoff = r.shard.URL, "zone 1", time.Millisecond
	var err error
	if r.Client, err = New(options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	r.accept()
	return r
}

func (r *rig) accept() {
	r.peer = r.shard.Accept(r.poll)
	r.until(Syncing)
}

func (r *rig) poll() {
	note := func(format string, args ...any) { r.heard = append(r.heard, fmt.Sprintf(format, args...)) }
	r.Poll(Handlers{
		Frame:     func(*replication.Frame) { note("frame %d", r.Tick()) },
		Rejection: func(rejection shard.Rejection) { note("rejection %s", rejection.Code) },
		Error:     func(err error) { note("error: %v", err) },
		Lost:      func(err error) { note("lost: %v", err) },
		Snapshot: func(s Snapshot) error {
			var n int
			err := s.Decode(&n)
			if err == nil {
				note("snapshot %d", n)
			}
			return err
		},
	})
}

func (r *rig) until(state State) {
	r.t.Helper()
	loopback.Until(r.t, string(state), func() bool {
		r.poll()
		return r.Status().State == state
	})
}

// hear waits for as many calls as it has patterns, each of which must be part of its call.
func (r *rig) hear(patterns ...string) {
	r.t.Helper()
	loopback.Until(r.t, fmt.Sprint(patterns), func() bool {
		r.poll()
		return len(r.heard) >= len(patterns)
	})
	if !slices.EqualFunc(r.heard, patterns, strings.Contains) {
		r.t.Fatalf("heard %q, want %q", r.heard, patterns)
	}
	r.heard = nil
}

func (r *rig) send(input any, wantKind websocket.MessageType, want string) {
	r.t.Helper()
	if _, err := r.Send(input); err != nil {
		r.t.Fatal(err)
	}
	if kind, data, err := r.peer.Read(loopback.Context(r.t)); kind != wantKind || string(data) != want {
		r.t.Fatalf("the server read %v %q (%v), want %q", kind, data, err, want)
	}
}

var oneEntity = replication.Frame{Full: true, Spawns: []replication.Spawn{{ID: 1}}}

func TestCredentialsStayOutOfTheURL(t *testing.T) {
	attempts := 0
	r := newRig(t, Options{Subscriber: "a&b", Renew: func(context.Context) (shard.Credentials, error) {
		attempts++
		return shard.Credentials{Token: "secret", Ticket: fmt.Sprint("ticket", attempts)}, nil
	}})
	for _, ticket := range []string{"ticket1", "ticket2"} {
		request := r.peer.Request
		if got := request.URL.String(); got != "/shard?shard=zone+1&sid=a%26b&v=2" {
			t.Errorf("the URL is %s", got)
		}
		if request.Header.Get("Authorization") != "Bearer secret" || request.Header.Get("X-Pylon-Shard-Ticket") != ticket {
			t.Errorf("the headers are %v", request.Header)
		}
		_ = r.peer.CloseNow()
		r.accept()
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	web := httptest.NewServer(http.RedirectHandler(strings.Replace(loopback.NewShard(t).URL, "ws", "http", 1), http.StatusFound))
	defer web.Close()
	c, err := New(Options{URL: strings.Replace(web.URL, "http", "ws", 1), Shard: "a"})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	r := &rig{Client: c, t: t}
	if r.hear("302"); c.Status().BackoffMS != 500 {
		t.Errorf("got %+v", c.Status())
	}
}

func TestBadOptions(t *testing.T) {
	for message, options := range map[string]Options{
		"not of the form": {URL: "localhost:1", Shard: "a"}, "never go in the URL": {URL: "ws://me:secret@localhost:1", Shard: "a"},
		"Shard is empty": {URL: "ws://localhost:1"}, "negative": {URL: "ws://localhost:1", Shard: "a", MaxPending: -1},
	} {
		if _, err := New(options); err == nil || !strings.Contains(err.Error(), message) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

func TestOddMessagesAreSkippedOrReported(t *testing.T) {
	r := newRig(t, Options{})
	ctx := loopback.Context(t)
	if err := errors.Join(r.peer.Write(ctx, websocket.MessageText, []byte("hello")), r.peer.Write(ctx, websocket.MessageBinary, []byte{1, 0})); err != nil {
		t.Fatal(err)
	}
	r.peer.Send(shard.Header{Kind: 200}, nil)
	r.peer.Send(shard.Header{Kind: 200}, nil)
	r.peer.Send(shard.Header{Kind: shard.KindSnapshot}, []byte("{"))
	r.peer.Send(shard.Header{Kind: shard.KindSnapshot, Codec: shard.Bincode}, nil)
	r.peer.Send(shard.Header{Kind: shard.KindRejection}, []byte("["))
	if r.hear("shorter than its header", "kind 200", "unexpected end of JSON", "needs a Serializer", "a rejection of tick 0"); r.Status().State != Syncing {
		t.Errorf("got %+v", r.Status())
	}
	r.peer.Send(shard.Header{Kind: shard.KindSnapshot, Codec: shard.MessagePack}, []byte{42})
	if r.hear("snapshot 42"); r.Status() != (Status{State: Live}) {
		t.Errorf("got %+v", r.Status())
	}
}

func TestPendingInputs(t *testing.T) {
	r := newRig(t, Options{MaxPending: 4})
	for i, input := range []string{"a", "b", "c", "d"} {
		r.send(input, websocket.MessageText, fmt.Sprintf(`{"input":%q,"client_seq":%d}`, input, i+1))
	}
	if _, err := r.Send("e"); !errors.Is(err, ErrBacklog) {
		t.Errorf("got %v", err)
	}
	r.peer.SendFrame(1, 1, oneEntity)
	r.peer.Send(shard.Header{Kind: shard.KindRejection, Codec: shard.MessagePack, Ack: 3}, []byte("\x81\xaaclient_seq\x03"))
	if r.hear("frame 1", "rejection invalid"); !slices.Equal(r.Pending(), []Input{{2, "b"}, {4, "d"}}) || r.Ack() != 1 {
		t.Errorf("pending: %v, with ack %d", r.Pending(), r.Ack())
	}
	if _, err := r.Send(func() {}); err == nil {
		t.Error("a function was sent")
	}
	r.send("e", websocket.MessageBinary, "\x82\xaaclient_seq\x05\xa5input\xa1e")

	_ = r.peer.CloseNow()
	r.until(Reconnecting)
	if _, err := r.Send("f"); !errors.Is(err, ErrNotConnected) || len(r.Pending()) != 0 || r.Ack() != 0 || r.Table().Len() != 1 {
		t.Errorf("while apart: %v, with %v pending and %d entities", err, r.Pending(), r.Table().Len())
	}
	r.accept()
	r.send("g", websocket.MessageText, `{"input":"g","client_seq":6}`)
}

func TestBackoffResetsOnlyOnAHandledFrame(t *testing.T) {
	r := newRig(t, Options{MaxBackoff: 8 * time.Millisecond})
	for i, want := range []int64{1, 2, 4, 8, 8} {
		r.peer.SendFrame(1, 0, replication.Frame{Updates: []replication.Update{{ID: 9}}})
		if r.hear("unknown_entity", "lost"); r.Status().BackoffMS != want || r.Status().Failures != i+1 {
			t.Errorf("failure %d: %+v", i+1, r.Status())
		}
		r.accept()
	}
	// The frame counts even if the connection has gone before Poll sees it.
	r.peer.SendFrame(1, 0, oneEntity)
	_ = r.peer.Close(websocket.StatusTryAgainLater, "too slow")
	if r.hear("frame 1", "lost"); r.Status() != (Status{Reconnecting, 1, 1, 1013, "too slow"}) {
		t.Errorf("got %+v", r.Status())
	}
}

func TestARefusedFrameEndsTheStream(t *testing.T) {
	for _, codec := range []shard.Codec{shard.Replication, shard.JSON} {
		r := newRig(t, Options{})
		r.peer.SendFrame(1, 0, oneEntity)
		r.hear("frame 1")
		r.peer.Send(shard.Header{Kind: shard.KindFrame, Codec: codec, Tick: 2}, []byte{1, 0, 0})
		r.peer.SendFrame(3, 0, oneEntity)
		if r.hear("frame refused", "lost"); r.Table().Len() != 0 {
			t.Error("the table was not emptied")
		}
		if _, _, err := r.peer.Read(loopback.Context(t)); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
			t.Errorf("the server read %v", err)
		}
	}
}

func TestTheInboxIsBounded(t *testing.T) {
	for size, most := range map[int]int{1: maxQueuedMessages, 4000: 3} {
		r := newRig(t, Options{MaxMessageBytes: 10_000})
		for range most + 5 {
			r.peer.Send(shard.Header{Kind: shard.KindSnapshot}, []byte(strings.Repeat(" ", size)+"7"))
		}
		loopback.Until(t, "a full inbox", func() bool { return len(r.link.inbox) >= most })
		if r.poll(); len(r.heard) != most {
			t.Errorf("one Poll handled %d messages, want %d", len(r.heard), most)
		}
		r.hear(slices.Repeat([]string{"snapshot 7"}, most+5)...)
		r.peer.Send(shard.Header{}, make([]byte, 10_000))
		r.hear("MaxMessageBytes", "lost")
	}
}

func TestALinkThatIsNotPolledGivesUp(t *testing.T) {
	l := &link{options: &Options{Timeout: time.Millisecond, MaxMessageBytes: 9}, ctx: t.Context(), inbox: make(chan []byte, 1)}
	if first, second := l.put(nil), l.put(nil); first != nil || !errors.Is(second, errNotPolled) {
		t.Errorf("got %v and %v", first, second)
	}
}

// The peer never reads, so it answers no ping.
func TestADeadServerIsNoticed(t *testing.T) {
	newRig(t, Options{Timeout: 500 * time.Millisecond}).hear("not answered a ping")
}

func TestAServerThatStillSendsIsNotTakenForDead(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Timeout: time.Second})
	// The peer never reads, so it answers no ping.
	message, err := r.peer.Writer(loopback.Context(t), websocket.MessageBinary)
	write := func(data []byte) {
		if err == nil {
			_, err = message.Write(data)
		}
	}
	write(shard.Header{Kind: shard.KindSnapshot}.Append(nil))
	for range 100 {
		write([]byte(strings.Repeat(" ", 8<<10)))
		time.Sleep(20 * time.Millisecond)
	}
	write([]byte("7"))
	if err := errors.Join(err, message.Close()); err != nil {
		t.Fatal(err)
	}
	r.hear("snapshot 7")
}

func TestAWorldTooLargeToJoinIsReported(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{MaxMessageBytes: 100})
	r.peer.Send(shard.Header{Kind: shard.KindSnapshot}, make([]byte, 101))
	r.hear("error: client: the server sent more than Options.MaxMessageBytes (100)", "lost: ")
	if status := r.Status(); !strings.Contains(status.Error, "MaxMessageBytes") {
		t.Errorf("got %+v", status)
	}
}

func TestClosingInAHandler(t *testing.T) {
	r := newRig(t, Options{})
	r.peer.SendFrame(1, 0, oneEntity)
	r.peer.SendFrame(2, 0, oneEntity)
	loopback.Until(t, "both frames", func() bool { return len(r.link.inbox) == 2 })
	r.Poll(Handlers{Frame: func(*replication.Frame) { r.Close() }})
	if r.poll(); r.Status().State != Closed || r.Tick() != 1 || len(r.heard) != 0 {
		t.Errorf("got %+v at tick %d, and heard %q", r.Status(), r.Tick(), r.heard)
	}
}
