package replication

import (
	"encoding/hex"
	"errors"
	"maps"
	"slices"
)

// Report is a table after a frame, in the form that `koromo decode -format replication` prints as JSON.
type Report struct {
	// Error is empty unless the frame was refused.
	Error Reason `json:"error,omitempty"`
	// Table is in order of id.
	Table []Row `json:"table"`
}

// Row is one entity of a [Report], with its components in hex.
type Row struct {
	ID         ID               `json:"id"`
	Q          Point            `json:"q"`
	Components map[uint8]string `json:"components"`
}

// Report applies a frame and describes the outcome. The report is whole even when there is an error.
func (t *Table) Report(frame []byte) (Report, error) {
	_, err := t.Apply(frame)
	report := Report{Table: t.Rows()}
	if refusal, ok := errors.AsType[*Error](err); ok {
		report.Error = refusal.Reason
	}
	return report, err
}

// Rows returns a copy of the table, in order of id.
func (t *Table) Rows() []Row {
	rows := make([]Row, 0, len(t.entities))
	for _, id := range slices.Sorted(maps.Keys(t.entities)) {
		e := t.entities[id]
		row := Row{id, e.at, make(map[uint8]string, len(e.components))}
		for _, c := range e.components {
			row.Components[c.ID] = hex.EncodeToString(c.Data)
		}
		rows = append(rows, row)
	}
	return rows
}
