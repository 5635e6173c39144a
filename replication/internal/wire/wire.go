// Package wire holds what the server and the client agree on beyond the protocol.
package wire

// MaxMessageBytes is the largest message that a client takes by default.
const MaxMessageBytes = 16 << 20
