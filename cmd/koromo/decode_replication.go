package main

import "github.com/koromo-ui/koromo/replication"

// newReplicationDecoder keeps one table across the lines.
func newReplicationDecoder() decoder {
	var table replication.Table
	return func(message []byte) (any, bool) {
		report, err := table.Report(message)
		return report, err == nil
	}
}
