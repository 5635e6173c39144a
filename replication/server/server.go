package server

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

const (
	stoppedReason = "the shard has stopped"
	internalError = websocket.StatusInternalError
)

// Server is a shard whose inputs are of type I. Listen, ServeHTTP and Close are safe on any goroutine.
// The other methods, and the app, belong to the one that ticks.
type Server[I any] struct {
	config Config[I]
	app    *ecs.App
	step   time.Duration
	web    http.Server
	// work wakes a server that ticks on input, and stopped is closed by Close.
	work, stopped chan struct{}
	handlers      sync.WaitGroup

	mu          sync.Mutex
	tick        uint64
	subscribers map[string]*Subscriber
	connections []*connection
	changes     []rosterChange
	inputs      []input[I]
	perAddress  map[string]int

	// Only the tick uses these.
	catalog            *catalog
	grid               *grid
	differ             differ
	seen               []sighting
	buffer             []byte
	idleTicks          int
	snapshotsFailing   bool
	reportedUnsendable bool
}

// New returns a server that steps app, or an error that names each fault of the configuration.
func New[I any](app *ecs.App, config Config[I]) (*Server[I], error) {
	if err := config.setDefaults(); err != nil {
		return nil, err
	}
	if config.OnError == nil {
		config.OnError = func(err error) { log.Print(err) }
	}
	s := &Server[I]{
		config: config, app: app, step: time.Second / time.Duration(config.TickRate),
		work: make(chan struct{}, 1), stopped: make(chan struct{}),
		subscribers: map[string]*Subscriber{}, perAddress: map[string]int{},
		catalog: newCatalog(app.World(), config.Components, config.OnError), differ: differ{budget: config.UpdateBudget},
	}
	if config.Interest != nil {
		s.grid = &grid{Interest: *config.Interest, cells: map[[2]int32]*[]int32{}}
	}
	routes := http.NewServeMux()
	routes.Handle("/shard", s)
	routes.Handle("/{$}", s)
	s.web = http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10}
	return s, nil
}

// Listen serves on "HOST:PORT" in the background, with no TLS, and returns the URL for clients. An empty address
// means port 4321, and no host means loopback: to let other machines in, name one, such as "0.0.0.0:4321".
func (s *Server[I]) Listen(address string) (url string, err error) {
	host, port, err := net.SplitHostPort(cmp.Or(address, ":4321"))
	if err != nil {
		return "", fmt.Errorf("server: %w", err)
	}
	if s.isStopped() {
		return "", errors.New("server: " + stoppedReason)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return "", fmt.Errorf("server: %w", err)
	}
	go func() {
		if err := s.web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Printf("server: no longer listening on %v: %v", listener.Addr(), err)
		}
	}()
	return "ws://" + listener.Addr().String() + "/shard", nil
}

// ID returns the id by which clients know an entity, for one component to refer to another entity. It is never 0.
func (s *Server[I]) ID(e ecs.Entity) replication.ID { return s.catalog.record(e).id }

// SetPrecision changes the precision from the next frame, which is a full one for everybody.
func (s *Server[I]) SetPrecision(precision float32) error {
	if !positive(precision) {
		return fmt.Errorf("server: a precision of %v is not finite and above zero", precision)
	}
	s.config.Precision = precision
	return nil
}

func (s *Server[I]) isStopped() bool {
	select {
	case <-s.stopped:
		return true
	default:
		return false
	}
}

// Close stops the shard, rejects the inputs that wait and closes each connection. It gives clients a second to hear
// of it. Leave does not run, and the app stays open.
func (s *Server[I]) Close() {
	s.mu.Lock()
	if !s.isStopped() {
		close(s.stopped)
	}
	inputs, connections := s.inputs, append([]*connection(nil), s.connections...)
	s.inputs = nil
	s.mu.Unlock()
	_ = s.web.Close() // The only error is that of a listener which had failed already.
	for _, in := range inputs {
		s.reject(in, shard.Stopped, stoppedReason)
	}
	for _, c := range connections {
		c.outbox.end(websocket.StatusNormalClosure, stoppedReason)
	}
	s.handlers.Wait()
}
