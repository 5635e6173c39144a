// Package brrp reads and writes BRRP v1, the binary form of one React commit. docs/protocol.md describes the bytes.
package brrp
