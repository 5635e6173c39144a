package server

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/replication/shard"
)

// Request is a connection that asks to join. None of it has been checked.
type Request struct {
	Shard, Subscriber string
	shard.Credentials
	// HTTP has the address, the headers and a context.
	HTTP *http.Request
}

// ServeHTTP takes one WebSocket connection, at any path, and returns when it ends.
func (s *Server[I]) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !originAllowed(r, s.config.Origins) {
		http.Error(w, "this origin is not in the server's Origins", http.StatusForbidden)
		return
	}
	address, _, _ := net.SplitHostPort(r.RemoteAddr) // Sockets with no IP address count as one.
	defer s.countAddress(address, -1)
	if s.countAddress(address, 1) > s.config.Limits.ConnectionsPerAddress {
		http.Error(w, "too many connections from this address", http.StatusTooManyRequests)
		return
	}
	credentials, protocol := shard.ReadCredentials(r.Header)
	socket, err := accept(w, r, protocol, &s.config.Limits)
	if err != nil {
		return // The client has had an HTTP error.
	}
	defer socket.release()

	query := r.URL.Query()
	c, refusal := s.admit(Request{query.Get("shard"), cmp.Or(query.Get("sid"), "anon"), credentials, r}, query.Get("v") != "2")
	if refusal != nil {
		_ = socket.Close(refusal.Code, refusal.Reason) // There is nobody else to tell.
		return
	}
	defer s.handlers.Done()
	defer s.detach(c)
	socket.serve(c.outbox, func(data []byte, binary bool) { s.receive(c, data, binary) })
}

func (s *Server[I]) admit(r Request, legacy bool) (*connection, *websocket.CloseError) {
	refuse := func(code websocket.StatusCode, reason string) (*connection, *websocket.CloseError) {
		return nil, &websocket.CloseError{Code: code, Reason: reason}
	}
	switch {
	case r.Shard != s.config.Shard:
		return refuse(websocket.StatusPolicyViolation, "no such shard")
	case s.config.Authorize == nil:
		return refuse(websocket.StatusPolicyViolation, "unauthorized: the server has no Authorize function, so it admits nobody")
	}
	identity, err := s.config.Authorize(r)
	switch {
	case err != nil:
		return refuse(websocket.StatusPolicyViolation, "unauthorized: "+err.Error())
	case legacy && s.config.Snapshot == nil:
		return refuse(websocket.StatusProtocolError, "replication needs version 2 of the protocol: add v=2 to the URL")
	}
	return s.attach(r.Subscriber, identity, legacy)
}

func (s *Server[I]) countAddress(address string, change int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := s.perAddress[address] + change
	if s.perAddress[address] = count; count == 0 {
		delete(s.perAddress, address)
	}
	return count
}

// originAllowed does not trust every origin that equals the Host header: any site can point its own name at this address.
func originAllowed(r *http.Request, patterns []string) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	if origin == "" {
		return true
	}
	u, err := url.Parse(origin)
	if err == nil && strings.EqualFold(u.Host, r.Host) && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()) != nil) {
		return true
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), origin) // New has checked the patterns.
		return matched
	})
}
