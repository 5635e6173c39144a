package shard

import (
	"net/http"
	"net/url"
	"strings"
)

const (
	ticketHeader = "X-Pylon-Shard-Ticket"
	bearerPrefix = "bearer."
	ticketPrefix = "ticket."
)

// Credentials are what a client shows to a server. Each may be empty. They never travel in the URL.
type Credentials struct {
	// Token is a session token, and Ticket admits one subscriber to one shard.
	Token, Ticket string
}

// Header returns the credentials as request headers.
func (c Credentials) Header() http.Header {
	header := http.Header{}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	if c.Ticket != "" {
		header.Set(ticketHeader, c.Ticket)
	}
	return header
}

// Subprotocols returns the credentials as a browser must send them, since it cannot set headers.
func (c Credentials) Subprotocols() (protocols []string) {
	offer := func(prefix, value string) {
		if value != "" {
			protocols = append(protocols, prefix+strings.ReplaceAll(url.QueryEscape(value), "+", "%20"))
		}
	}
	offer(bearerPrefix, c.Token)
	offer(ticketPrefix, c.Ticket)
	return protocols
}

// ReadCredentials takes a request's credentials from its headers, or else from its subprotocols.
// It also returns the subprotocol that the server must echo, if any.
func ReadCredentials(header http.Header) (c Credentials, echo string) {
	for protocol := range strings.SplitSeq(strings.Join(header.Values("Sec-WebSocket-Protocol"), ","), ",") {
		protocol = strings.TrimSpace(protocol)
		// A value that does not unescape is empty, which is no credential.
		if value, ok := strings.CutPrefix(protocol, bearerPrefix); ok {
			c.Token, _ = url.PathUnescape(value)
			echo = protocol
		} else if value, ok := strings.CutPrefix(protocol, ticketPrefix); ok {
			c.Ticket, _ = url.PathUnescape(value)
			if echo == "" {
				echo = protocol
			}
		}
	}
	if scheme, token, _ := strings.Cut(header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.Token = strings.TrimSpace(token)
	}
	if ticket := header.Get(ticketHeader); ticket != "" {
		c.Ticket = ticket
	}
	return c, echo
}
